import { ApiSurfaceAccumulator } from '@rea/api-surface';
import { streamExchanges } from '@rea/capture-formats';
import { pageOf } from '@rea/evidence-core';
import { CLOSED, PageRequestSchema } from '@rea/evidence-core/schemas';
import { Type } from '@sinclair/typebox';
import { CapturePathSchema } from '../contract/inputs.ts';
import { type Context, defineOperation } from '../contract/operation.ts';
import type { Terminal } from '../contract/terminal.ts';
import { clipped, table } from '../presentation/layout.ts';

async function listEndpoints(path: string, { signal }: Context): Promise<ReturnType<ApiSurfaceAccumulator['result']>> {
  const surface = new ApiSurfaceAccumulator({ samples: 5, queryNames: true });
  for await (const exchange of streamExchanges(path, { signal })) surface.add(exchange);
  return surface.result({ limit: Infinity });
}

export const api = defineOperation({
  description: 'Lists the endpoints of a capture of any size, a page at a time.',
  readOnly: true,
  input: Type.Object({ capture_path: CapturePathSchema, ...PageRequestSchema.properties }, CLOSED),
  async run({ capture_path, ...page }, context) {
    return pageOf((await listEndpoints(capture_path, context)).groups, page, 50);
  },
  async command({ capture_path }: { capture_path: string }, context: Context, terminal: Terminal) {
    const surface = await listEndpoints(capture_path, context);
    const rows = surface.groups.map((group) => [
      group.method,
      clipped(group.origin + group.path_template, 100),
      group.record_count,
      group.statuses.join(' '),
    ]);
    await (terminal.json
      ? terminal.writeJson(surface)
      : terminal.write(`${table(rows, terminal.style, ['method', 'endpoint', 'calls', 'statuses'])}\n`));
    return 0;
  },
});
