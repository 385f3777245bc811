import type { ItemView } from '@rea/environment-engine/plans/learning';
import { valueAt } from '@rea/evidence-core';
import { latestPerLine, succeeded } from '../timeline/entries.ts';
import { fieldsShownBy } from '../types/entities.ts';
import { deletedFlagOf, findsNothing } from '../types/source.ts';
import { ordinalsOf, type ViewInput } from './check.ts';

export function itemView({ history, known, source, lines }: ViewInput): ItemView {
  const { tool, pointer, usual, projected, projectedKeys } = source;
  const reads = history.timeline.of(tool);
  const shown = fieldsShownBy(usual);
  const later = fieldsShownBy(known.later.filter(({ read }) => read.tool === tool));
  const [deleted_flag] = reads
    .filter(succeeded)
    .flatMap(({ answer }) => deletedFlagOf(valueAt(answer.value, pointer)) ?? []);
  const notFound = reads.filter((read) => findsNothing(read) && read.answer.usable);
  const not_found_ordinal = (notFound.find(({ status }) => status === 404) ?? notFound[0])?.ordinal;
  const added = [
    ...later.filter((field) => known.laterFields.includes(field)),
    ...(deleted_flag ? [deleted_flag] : []),
  ];
  const checked = ordinalsOf(lines);
  return {
    tool: tool.name,
    shape: 'item',
    type: known.type.name,
    pointer,
    fields: [...new Set([...shown, ...added])],
    required_fields: shown.filter((field) => usual.every(({ rows }) => Object.hasOwn(rows?.[0]?.fields ?? {}, field))),
    envelope_ordinal: checked[0] ?? 0,
    per_response_members: history.mintedMembers(tool),
    checked_record_ordinals: checked,
    projected_record_ordinals: ordinalsOf(latestPerLine(projected, ({ read }) => read)),
    projected_query_keys: projectedKeys,
    ...(not_found_ordinal !== undefined && { not_found_ordinal }),
    ...(deleted_flag && { deleted_flag }),
  };
}
