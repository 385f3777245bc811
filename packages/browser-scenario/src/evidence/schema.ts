import {
  CountSchema,
  CredentialFactsSchema,
  EvidenceSchema,
  Nullable,
  OneOf,
  TextListSchema,
} from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';
import { KeepSchema } from '../scenario/schema.ts';

/** A null value is a credential, or was not selected. */
const HeaderSchema = Type.Object({
  name: Type.String(),
  value: Nullable(Type.String()),
  ...CredentialFactsSchema.properties,
});

const MissingBodySchema = Type.Object({
  state: OneOf(['none', 'not-selected', 'unavailable', 'too-large', 'redacted']),
});
export type MissingBody = Static<typeof MissingBodySchema>;

/** Content codings are undone. Only `text` can hold markers: other bytes that held a secret are `redacted` whole. */
const BodySchema = Type.Union([
  Type.Object({ state: Type.Literal('retained'), form: OneOf(['text', 'base64']), data: Type.String() }),
  MissingBodySchema,
]);
export type KeptBody = Static<typeof BodySchema>;

const MessageSchema = Type.Object({ headers: Type.Array(HeaderSchema), body: BodySchema });

const TransactionSchema = Type.Object({
  /** The step during which it began. Opening the start URL is step 0. */
  step: CountSchema,
  resource_type: Type.String(),
  started: Type.String(),
  duration_ms: Nullable(Type.Number()),
  request: Type.Object({
    method: Type.String(),
    url: Type.String(),
    /** Whether a marker hides what was asked for: any in `url`, but that of a session token in its query. */
    url_redacted: Type.Boolean(),
    ...MessageSchema.properties,
  }),
  response: Nullable(Type.Object({ status: Type.Integer(), status_text: Type.String(), ...MessageSchema.properties })),
  failure: Nullable(Type.String()),
  messages: Type.Array(
    Type.Object({
      direction: OneOf(['sent', 'received']),
      opcode: Type.Integer(),
      time_ms: Type.Number(),
      body: BodySchema,
    }),
  ),
});
export type Transaction = Static<typeof TransactionSchema>;

export const ScenarioResultSchema = Type.Object({
  browser_version: Type.String(),
  keep: KeepSchema,
  total_steps: CountSchema,
  /** The step that failed or was interrupted, or null when the scenario ran to its end. */
  stopped_at_step: Nullable(CountSchema),
  blocked: Type.Array(Type.Object({ origin: Type.String(), requests: CountSchema })),
  transactions: Type.Array(TransactionSchema),
  limitations: TextListSchema,
});
export type ScenarioResult = Static<typeof ScenarioResultSchema>;

export const ScenarioEvidenceSchema = Type.Object(
  {
    ...EvidenceSchema.properties,
    operation: Type.Literal('capture_browser_scenario'),
    normalized_result: ScenarioResultSchema,
  },
  { additionalProperties: false },
);
