import type { RelationalModel } from '@rea/environment-engine';
import { RelationalModelSchema } from '@rea/environment-engine/schemas';
import {
  CLOSED,
  CountSchema,
  JsonValueSchema,
  Nullable,
  Sha256Schema,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, type TObject, Type } from '@sinclair/typebox';
import { TwinCoverageSchema } from '../dispatch/schema.ts';
import { RecordedHeadSchema } from '../recordings/schema.ts';

export const BUNDLE_VERSION = 1;
export const BODIES_FOLDER = 'bodies';

/** Each document names its schema, for editors, and its version. */
const HEADING = { $schema: Type.Optional(Type.String()), version: Type.Literal(BUNDLE_VERSION) };

const SourceSchema = Type.Object(
  { sha256: Sha256Schema, bytes: CountSchema },
  { ...CLOSED, description: 'The sanitized capture that the bundle was built from.' },
);

const ManifestSchema = Type.Object(
  {
    ...HEADING,
    format: Type.Literal('rea-bundle'),
    name: Type.String({ minLength: 1 }),
    origin: Type.String({ description: 'Links to this origin are pointed at the twin.' }),
    front_end_origins: TextListSchema,
    source: SourceSchema,
    template_rules: Nullable(TextListSchema),
    learned_rows: Type.Record(Type.String(), Sha256Schema, {
      description: "A digest of each type's rows as they were learned. It tells which types have been edited.",
    }),
    limitations: TextListSchema,
  },
  CLOSED,
);

const { format, version, name, origin, limitations, state, ...RULES } = RelationalModelSchema.properties;

const BodySchema = Type.Union(
  [
    Type.Object({ json: JsonValueSchema }, CLOSED),
    Type.Object({ text: Type.String() }, CLOSED),
    Type.Object({ file: Type.String({ pattern: `^${BODIES_FOLDER}/\\w[\\w.-]*$` }) }, CLOSED),
    Type.Null(),
  ],
  { description: 'Null when the capture did not keep it. Such a call is refused.' },
);
export type StoredBody = Static<typeof BodySchema>;

const RecordingsSchema = Type.Object(
  { ...HEADING, calls: Type.Array(Type.Object({ ...RecordedHeadSchema.properties, body: BodySchema }, CLOSED)) },
  CLOSED,
);

type Heading = Static<TObject<typeof HEADING>>;

/** The documents of a bundle. Each is stored as `<name>.json`, and its schema as `schemas/<name>.schema.json`. */
export interface Documents {
  manifest: Static<typeof ManifestSchema>;
  model: Heading & Omit<RelationalModel, 'format' | 'version' | 'name' | 'origin' | 'limitations' | 'state'>;
  state: Heading & Pick<RelationalModel, 'state'>;
  recordings: Static<typeof RecordingsSchema>;
}

export const DOCUMENT_SCHEMAS: Record<keyof Documents, TObject> = {
  manifest: ManifestSchema,
  model: Type.Object({ ...HEADING, ...RULES }, CLOSED),
  state: Type.Object({ ...HEADING, state }, CLOSED),
  recordings: RecordingsSchema,
};

export const BundleReportSchema = Type.Object({
  /** Null after a dry run. */
  directory: Nullable(Type.String()),
  source: SourceSchema,
  files: CountSchema,
  bytes: CountSchema,
  secrets_removed: CountSchema,
  coverage: TwinCoverageSchema,
});
export type BundleReport = Static<typeof BundleReportSchema>;
