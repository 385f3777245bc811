export { checkInflation } from './inflation.ts';
export { isIntegerLiteral } from './numbers.ts';
export { type ParsedJson, parseJson } from './parse.ts';
export { sniffMember } from './sniff.ts';
export { type JsonContainer, type JsonItem, type JsonSplit, splitJson } from './split.ts';
export { type EncodedInput, openText, type TextOptions, type TextStream } from './text.ts';
