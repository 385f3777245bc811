import { LIMITS } from '../budgets.ts';
import type { NumericLiteral } from '../capture/schema.ts';
import { childPointer } from '../json/pointer.ts';
import { type JsonObject, type JsonValue, setMember } from '../json/value.ts';
import { END, JsonCursor, type Reading } from './cursor.ts';
import type { ParsedJson } from './parse.ts';
import type { TextStream } from './text.ts';

export interface JsonItem extends ParsedJson {
  pointer: string;
  /** Where its text starts, and how long that is. */
  offset: number;
  bytes: number;
}

/** The document, with null in place of each array that was split. */
export interface JsonContainer extends ParsedJson {
  /** The pointers of those arrays. Where the path met something else, that value stays in the container. */
  arrays: string[];
}

export interface JsonSplit {
  /** In document order. It throws a `ReaError` at the first fault. */
  items: AsyncIterable<JsonItem>;
  /** Valid once `items` is exhausted. */
  container(): JsonContainer;
}

/** It yields runs of items, each to be read to its end, so that an item does not pass through every level of the path. */
type Splitting<Result> = Generator<Iterable<JsonItem> | undefined, Result>;

const VALUE_START = /[[{"\dtfn-]/;

/** Walks down a path, and reads whatever lies beside it whole. */
class Splitter {
  readonly container: JsonContainer = { value: null, numeric_literals: [], arrays: [] };
  #containerBytes = 0;

  constructor(
    readonly cursor: JsonCursor,
    readonly path: readonly string[],
    readonly unwanted: string | undefined,
  ) {}

  *document(): Splitting<void> {
    const first = yield* this.cursor.peek();
    if (!VALUE_START.test(first)) throw this.cursor.error(first === END ? 'empty' : 'not-json', '');
    this.container.value = yield* this.#onPath('', 0);
    if ((yield* this.cursor.peek()) !== END) throw this.cursor.error('trailing', '');
  }

  *#onPath(pointer: string, depth: number): Splitting<JsonValue> {
    const step = this.path[depth];
    const opening = step === undefined || step === '*' ? '[' : '{';
    if (!(yield* this.cursor.take(opening))) return yield* this.#whole(pointer, depth);
    if (step === undefined) return yield* this.#items(pointer, depth + 1);
    return yield* step === '*' ? this.#array(pointer, depth + 1) : this.#object(pointer, depth + 1, step);
  }

  *#items(parent: string, depth: number): Splitting<null> {
    const { cursor } = this;
    this.container.arrays.push(parent);
    if (yield* cursor.take(']')) return null;
    const levels = LIMITS.nesting - depth;
    let index = 0;

    function* runFrom(first: ParsedJson, firstOffset: number): Generator<JsonItem> {
      let next: ReturnType<JsonCursor['nextAtHand']> = { parsed: first, offset: firstOffset };
      for (; next; next = cursor.nextAtHand(levels)) {
        const { value, numeric_literals } = next.parsed;
        const { offset } = next;
        yield { value, numeric_literals, pointer: `${parent}/${index++}`, offset, bytes: cursor.offset - offset };
      }
    }

    do {
      yield* cursor.peek();
      const { offset } = cursor;
      yield runFrom(yield* cursor.value(`${parent}/${index}`, levels, this.unwanted), offset);
    } while (yield* cursor.take(','));
    yield* cursor.expect(']', parent);
    return null;
  }

  *#array(pointer: string, depth: number): Splitting<JsonValue[]> {
    const array: JsonValue[] = [];
    if (yield* this.cursor.take(']')) return array;
    do {
      this.#keep(pointer.length, pointer);
      array.push(yield* this.#onPath(childPointer(pointer, array.length), depth));
    } while (yield* this.cursor.take(','));
    yield* this.cursor.expect(']', pointer);
    return array;
  }

  *#object(pointer: string, depth: number, step: string): Splitting<JsonObject> {
    const { cursor } = this;
    const object: JsonObject = {};
    if (yield* cursor.take('}')) return object;
    do {
      yield* cursor.peek();
      const { offset } = cursor;
      const name = yield* cursor.name(pointer);
      const child = childPointer(pointer, name);
      if (Object.hasOwn(object, name)) throw cursor.error('duplicate', child, offset);
      this.#keep(name.length, pointer);
      setMember(object, name, yield* name === step ? this.#onPath(child, depth) : this.#whole(child, depth));
    } while (yield* cursor.take(','));
    yield* cursor.expect('}', pointer);
    return object;
  }

  *#whole(pointer: string, depth: number): Reading<JsonValue> {
    yield* this.cursor.peek();
    const { offset } = this.cursor;
    const { value, numeric_literals } = yield* this.cursor.value(pointer, LIMITS.nesting - depth);
    this.#keep(this.cursor.offset - offset, pointer);
    const rebase = (literal: NumericLiteral): NumericLiteral => ({ ...literal, pointer: pointer + literal.pointer });
    for (const literal of numeric_literals) this.container.numeric_literals.push(rebase(literal));
    return value;
  }

  /** The container is held whole, so it has the limit of one record. */
  #keep(bytes: number, pointer: string): void {
    if ((this.#containerBytes += bytes) > LIMITS.recordBytes) throw this.cursor.error('too-large', pointer);
  }
}

/**
 * Streams the items of the arrays at `path`, such as `['log', 'entries']`. A step of `*` is every item of an array.
 * In an item, the text of a member named `unwanted` is checked but may come back empty.
 */
export function splitJson(text: TextStream, path: readonly string[], unwanted?: string): JsonSplit {
  const cursor = new JsonCursor(text);
  const splitter = new Splitter(cursor, path, unwanted);

  async function* items(): AsyncGenerator<JsonItem> {
    try {
      for (const run of splitter.document()) {
        if (run) for (const item of run) yield item;
        else await cursor.refill();
      }
    } finally {
      await cursor.close();
    }
  }

  return { items: items(), container: () => splitter.container };
}
