import { getMember, isJsonObject, type JsonObject, type JsonValue, setMember } from '@rea/evidence-core';
import type { Expression } from '../model/expression-schema.ts';
import { fieldsNamed, squash } from '../names/names.ts';
import { VOCABULARY } from '../names/vocabulary.ts';
import type { Row } from '../state/world.ts';
import { referring } from './cells.ts';
import { type Context, type ExpressionOf, typeNamed, type Value } from './context.ts';
import { embed, evaluate } from './evaluate.ts';
import { isOmitted } from './omissions.ts';
import { reachesInside, respelled, type Selection } from './selection.ts';

/** A member as a selection wants it: a reference whose members are named becomes the row it refers to. */
function selectedMember(member: Expression, wanted: Selection | undefined, context: Context): Value {
  const selection = reachesInside(wanted) ? wanted : undefined;
  // A member that only selections brought is there now that one names it.
  const shown = member.kind === 'if' && !member.else ? member.then : member;
  const [field] = shown.kind === 'field' && shown.path.length === 1 ? shown.path : [];
  const isReference = context.row && field && getMember(typeNamed(context, context.row.type).references, field);
  if (selection && isReference) return embed({ field, view: 'main' }, { ...context, selection });
  const value = evaluate(member, { ...context, selection });
  if (!selection || selection.all || member.kind !== 'field' || !isJsonObject(value)) return value;
  const { named } = respelled(selection, Object.keys(value));
  return Object.fromEntries(Object.entries(value).filter(([name]) => named.has(name)));
}

/** A member that no answer showed. One that is named for a type which refers to the row is guessed to list those rows. */
function neverShown(name: string, wanted: Selection, row: Row, context: Context): Value {
  context.doubts.push(`no answer showed ${name} of a ${row.type}`);
  const [type, child] =
    Object.entries(context.types).find(([, { collection }]) => squash(collection) === squash(name)) ?? [];
  const [via, ...others] = Object.entries(child?.references ?? {}).filter(([, { type: to }]) => to === row.type);
  if (!wanted.expanded || type === undefined || !via || others.length > 0) return undefined;
  // The request's terms are about the outer rows.
  const inner = {
    ...context,
    request: { ...context.request, terms: [] },
    selection: reachesInside(wanted) ? wanted : undefined,
  };
  return referring(context, type, via[0], row).map(
    (one) => evaluate({ kind: 'row', view: 'main' }, { ...inner, row: one }) ?? null,
  );
}

/** A row with the members that the same selection brought in the recording. */
export function recordedObject(
  { members, omits }: ExpressionOf<'object'>,
  selection: Selection,
  context: Context,
): JsonObject {
  const { named, recorded } = respelled(selection, Object.keys(members));
  const entries = [...new Set([...Object.keys(members), ...(recorded?.members ?? [])])].flatMap(
    (name): [string, JsonValue][] => {
      const shown = getMember(members, name) ?? { kind: 'field', path: [name] };
      const isOccasional = shown.kind === 'if' && !shown.else;
      const isByOtherTerm = isOccasional && shown.term !== recorded?.term;
      if (!isByOtherTerm && !recorded?.members.includes(name)) return [];
      const member = isOccasional && !isByOtherTerm ? shown.then : shown;
      // The view has the form that the recording showed, so a bare reference in it stays bare.
      const isBare = member.kind === 'field' && Object.hasOwn(members, name);
      const value = selectedMember(member, isBare ? undefined : named.get(name), context);
      return value === undefined || isOmitted(omits, value) ? [] : [[name, value]];
    },
  );
  return Object.fromEntries(entries);
}

/** A row with the members that a selection names. */
export function selectedObject(
  { members, omits }: ExpressionOf<'object'>,
  asked: Selection,
  context: Context,
): JsonObject {
  const { fields = [], references = {} } = context.row ? typeNamed(context, context.row.type) : {};
  const selection = respelled(asked, [...Object.keys(members), ...fields]);
  const object: JsonObject = {};
  const put = (name: string, value: Value): void =>
    void (value !== undefined && !isOmitted(omits, value) && setMember(object, name, value));
  let wraps = false;
  for (const [name, member] of Object.entries(members)) {
    if (selection.omitted?.includes(name)) continue;
    const wanted = selection.named.get(name);
    const wrapper = !wanted && member.kind === 'object' && VOCABULARY.wrappers.has(squash(name));
    wraps ||= wrapper;
    if (wrapper) put(name, evaluate(member, { ...context, selection: { ...selection, isWrapped: true } }));
    else if (!wanted && member.kind === 'if' && !member.else)
      put(name, evaluate(member, { ...context, selection: undefined }));
    else if (wanted || selection.all) put(name, selectedMember(member, wanted, context));
  }
  if (wraps || selection.isWrapped || !context.row) return object;
  for (const [name, wanted] of selection.named) {
    if (Object.hasOwn(members, name)) continue;
    const field = wanted.expanded
      ? fieldsNamed(name, Object.keys(references))[0]
      : fields.find((held) => held === name);
    if (field !== undefined) put(name, selectedMember({ kind: 'field', path: [field] }, wanted, context));
    else if (!wanted.isAbsent) put(name, neverShown(name, wanted, context.row, context));
  }
  return object;
}
