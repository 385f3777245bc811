export { type Miss, missesOf } from './compare.ts';
export { type Dialect, TRAITS } from './dialect.ts';
export { generateApplication, type GeneratedApplication } from './generate.ts';
