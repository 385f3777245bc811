export { readSaz, sazFormat, streamSaz } from './format.ts';
