// What @rea/environment-state shares with the manifest, so that both read a path alike. It is no public interface.
export { jsonTypeOf } from './body-shape.ts';
export { subjectOf, uniqueNames } from './naming.ts';
export { groupBy } from './route.ts';
export { isJsonLike, isVersion, isWriteMethod, singular } from './vocabulary.ts';
