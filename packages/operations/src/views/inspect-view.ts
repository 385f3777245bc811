import { Budget, type Evidence, type JsonObject, throwIfCancelled } from '@rea/evidence-core';
import { throwIfCancelledMeanwhile } from '@rea/evidence-core/internal';
import { checkShape, CLOSED } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { type Context, defineOperation } from '../contract/operation.ts';
import { outline } from '../presentation/outline.ts';
import { admit } from './admission.ts';
import { parentCapture, parentRecording } from './parents.ts';
import { readRequest } from './read-request.ts';
import { resolveSource, SourceSchema } from './source.ts';
import type { ViewRow } from './row.ts';
import { VIEWS } from './table.ts';
import { viewEvidence } from './view-evidence.ts';

const ViewSchema = Type.Unsafe<{ kind: string }>(Type.Union(VIEWS.map(({ schema }) => schema)));
const InputSchema = Type.Object({ source: SourceSchema, view: ViewSchema }, CLOSED);

const OVER_BUDGET =
  'Name the Evidence as an evidence-file source, or inspect fewer records. `rea api` and `rea serve` stream a capture of any size.';

async function project({ source, view }: Static<typeof InputSchema>, context: Context): Promise<Evidence> {
  const row = VIEWS.find(({ schema }) => schema.properties.kind?.const === view.kind) as ViewRow;
  const budget = new Budget(`The ${view.kind} view`, OVER_BUDGET);
  if (row.reads !== 'capture' && source.kind === 'inline') admit(source.evidence, budget, { withText: true });
  const parent = await resolveSource(source, context);
  throwIfCancelled(context.signal);
  if (row.reads === 'capture')
    return viewEvidence(parent, view, await (await row.load())(parentCapture(parent), view as never, budget));
  admit(parent.normalized_result, budget, { withText: false });
  const recording = await parentRecording(parent, { responseBodies: row.reads === 'bodies' });
  const projection = await (await row.load())(recording, view as never, budget);
  await throwIfCancelledMeanwhile(context.signal);
  return viewEvidence(parent, view, projection);
}

export const inspectView = defineOperation({
  description:
    'Pages or derives a view from the Evidence of an inspected capture, without opening the capture again. Start ' +
    'with a capture preview or the api-surface, keep limit small, and pass coverage.next_offset as offset until ' +
    'coverage.exhausted. The environment views infer the tools, entities and write effects of the application.',
  readOnly: true,
  input: InputSchema,
  commandInput: Type.Object({ request: Type.String() }, CLOSED),
  run: async (input, context) => context.session.retain(await project(input, context)),
  async command({ request }: { request: string }, context, terminal) {
    const remedy = 'Correct the request. docs/evidence.md lists the sources and views.';
    const input = checkShape(InputSchema, await readRequest(request, context.signal), 'The request', remedy);
    const evidence = await project(input, context);
    if (terminal.json) await terminal.writeJson(evidence);
    else await terminal.write(`${outline(evidence.normalized_result as JsonObject, terminal.style)}\n`);
    return 0;
  },
});
