// What rea's own packages share. It is no part of the public interface.
export { asBurst, listenForBursts } from './bursts.ts';
export { excludeSidecarsWithin, sortSidecars } from './capture/sidecars.ts';
export { throwIfCancelledMeanwhile } from './errors/pending-cancellation.ts';
export { digested } from './files/digested.ts';
export { temporaryBeside } from './files/write-atomically.ts';
export { jsonFragments } from './json/fragments.ts';
export { asList, asObject, asText } from './json/narrow.ts';
export { parsedJson, parseSavedJson } from './json/text.ts';
export { textToParse } from './strict-json/simd.ts';
export { opening } from './text/opening.ts';
export { percentEncoded } from './text/percent.ts';
