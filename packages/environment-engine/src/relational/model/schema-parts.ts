import { CLOSED } from '@rea/evidence-core/schemas';
import { type TLiteral, type TObject, type TProperties, Type } from '@sinclair/typebox';

/** One variant of a union, told from the others by its `kind`. */
export function Kind<const Name extends string, Members extends TProperties>(
  kind: Name,
  members: Members,
): TObject<{ kind: TLiteral<Name> } & Members> {
  return Type.Object({ kind: Type.Literal(kind), ...members }, CLOSED);
}

export const Flag = Type.Optional(Type.Boolean());
export const OptionalText = Type.Optional(Type.String());

export const DecimalsSchema = Type.Integer({ minimum: 1, maximum: 20 });
