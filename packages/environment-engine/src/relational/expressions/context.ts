import { getMember, type JsonValue } from '@rea/evidence-core';
import type { Expression } from '../model/expression-schema.ts';

import type { EntityType } from '../model/type-schema.ts';
import type { Page } from '../queries/page.ts';
import type { Request } from '../request/request.ts';
import type { Row, World } from '../state/world.ts';
import type { Selection } from './selection.ts';

export type Value = JsonValue | undefined;
export type ExpressionOf<Name extends Expression['kind']> = Extract<Expression, { kind: Name }>;

/** What is needed to read rows. */
export interface Reader {
  types: Readonly<Record<string, EntityType>>;
  world: World;
  /** Why the answer is a guess. Whatever meets something unsettled adds to it. */
  doubts: string[];
}

/** The values that a write makes up. */
export interface Generator {
  now: number;
  /** How many counted calls there have been, with this one. */
  serial: number;
  random(): number;
  next(rule: ExpressionOf<'next'>, row: Row): number;
}

export interface Context extends Reader {
  origin: string;
  request: Request;
  scope: readonly Row[];
  generator: Generator;
  row?: Row | undefined;
  /** The row that embeds the current one. */
  holder?: Row | undefined;
  page?: Page | undefined;
  selection?: Selection | undefined;
  /** How many rows deep an embedding is. */
  depth?: number;
  /** Where given, the random values of one example are one value, as a call's id is wherever its answer repeats it. */
  madeOnce?: Map<string, string>;
}

export function typeNamed({ types }: Pick<Reader, 'types'>, name: string): EntityType {
  const type = getMember(types, name);
  if (!type) throw new RangeError(`The model has no type ${name}`);
  return type;
}
