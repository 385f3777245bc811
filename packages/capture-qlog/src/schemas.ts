export { QlogFactsSchema } from './facts/schema.ts';
export { QlogViewSchema } from './view/schema.ts';
