import type { RelationalModel } from '@rea/environment-engine';
import { byCodePoint } from '@rea/evidence-core';
import { type Blueprint, coverageOf } from '../dispatch/blueprint.ts';
import { routeKey } from '../recordings/call-keys.ts';
import type { RecordedCall } from '../recordings/schema.ts';
import { storeBody } from './bodies.ts';
import { rowDigests } from './learned-rows.ts';
import { bundleReadme } from './readme.ts';
import { BODIES_FOLDER, BUNDLE_VERSION, DOCUMENT_SCHEMAS, type Documents } from './schema.ts';
import { editorSchema } from './editor-schema.ts';

export type Provenance = Pick<Documents['manifest'], 'source' | 'template_rules'>;

function indented(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

/** The recordings of one route keep their order, which says which is earliest. */
function byRoute(a: RecordedCall, b: RecordedCall): number {
  const pathOf = ({ path }: RecordedCall): string => routeKey({ method: '', path });
  return byCodePoint(pathOf(a), pathOf(b)) || byCodePoint(a.method, b.method);
}

/** The files of a bundle, by path. They hold no time and no local path, so equal input gives equal bytes. */
export function encodeBundle(
  blueprint: Blueprint,
  model: RelationalModel,
  provenance: Provenance,
): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const { format, version: modelVersion, name, origin, limitations, state, ...rules } = model;
  const version = BUNDLE_VERSION;
  const calls = blueprint.recordings.toSorted(byRoute).map((call) => ({ ...call, body: storeBody(call, files) }));
  const documents: Documents = {
    manifest: {
      version,
      format: 'rea-bundle',
      name,
      origin,
      front_end_origins: blueprint.frontEndOrigins,
      ...provenance,
      learned_rows: rowDigests(model),
      limitations: blueprint.limitations,
    },
    model: { version, ...rules },
    state: { version, state },
    recordings: { version, calls },
  };
  for (const document of Object.keys(documents) as (keyof Documents)[]) {
    const $schema = `schemas/${document}.schema.json`;
    files.set(`${document}.json`, indented({ $schema, ...documents[document] }));
    files.set($schema, indented(editorSchema(DOCUMENT_SCHEMAS[document])));
  }
  files.set('README.md', Buffer.from(bundleReadme(coverageOf(blueprint, {}))));
  files.set('.gitattributes', Buffer.from(`${BODIES_FOLDER}/** -text\n`));
  return files;
}
