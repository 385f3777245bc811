import { MIB } from '../budgets.ts';
import { ReaError } from '../errors/rea-error.ts';
import { JsonCursor, type Reading } from './cursor.ts';
import { type EncodedInput, openText } from './text.ts';

const SNIFFED_BYTES = 4 * MIB;

function* findMember(cursor: JsonCursor, wanted: readonly string[]): Reading<string | undefined> {
  if (!(yield* cursor.take('{'))) return undefined;
  do {
    const name = yield* cursor.name('');
    if (wanted.includes(name)) return name;
    yield* cursor.peek();
    if (!(yield* cursor.skip(SNIFFED_BYTES))) return undefined;
  } while (yield* cursor.take(','));
  return undefined;
}

/** The first of the `wanted` names that the top-level object has within its first 4 MiB. Bad content has none. */
export async function sniffMember(input: EncodedInput, wanted: readonly string[]): Promise<string | undefined> {
  let cursor: JsonCursor | undefined;
  try {
    cursor = new JsonCursor(await openText(input, { inflatedBytes: 4 * SNIFFED_BYTES }));
    const search = findMember(cursor, wanted);
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      if (cursor.offset > SNIFFED_BYTES) return undefined;
      await cursor.refill();
    }
  } catch (error) {
    if (error instanceof ReaError && ['invalid_request', 'resource_constraint'].includes(error.code)) return undefined;
    throw error;
  } finally {
    await cursor?.close();
  }
}
