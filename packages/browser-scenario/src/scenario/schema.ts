import { CLOSED, OneOf } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

const selector = Type.String({
  minLength: 1,
  description: 'A Playwright selector: CSS, `text=Save` or `role=button[name="Save"]`. It must match one element.',
});

const VariableNameSchema = Type.String({
  pattern: '^[A-Za-z_][A-Za-z0-9_]{0,63}$',
  description: 'The name of an environment variable.',
});

const timeout_ms = Type.Optional(
  Type.Integer({ minimum: 1, maximum: 600_000, description: 'How long a step may take. The default is 10000.' }),
);

const StepSchema = Type.Union([
  Type.Object(
    {
      action: Type.Literal('goto'),
      url: Type.String({ description: 'Absolute, or relative to start_url.' }),
      timeout_ms,
    },
    CLOSED,
  ),
  Type.Object({ action: Type.Literal('click'), selector, timeout_ms }, CLOSED),
  Type.Object(
    {
      action: Type.Literal('fill'),
      selector,
      value: Type.Optional(Type.String({ description: 'The text to enter. Give this or `secret`.' })),
      secret: Type.Optional(VariableNameSchema),
      timeout_ms,
    },
    CLOSED,
  ),
  Type.Object(
    {
      action: Type.Literal('select'),
      selector,
      value: Type.String({ description: "The option's value or label." }),
      timeout_ms,
    },
    CLOSED,
  ),
  Type.Object(
    {
      action: Type.Literal('press'),
      key: Type.String({ minLength: 1, description: 'Such as `Enter` or `Control+a`.' }),
      selector: Type.Optional(selector),
      timeout_ms,
    },
    CLOSED,
  ),
  Type.Object(
    {
      action: Type.Literal('wait_for'),
      selector: Type.String({ minLength: 1, description: 'A Playwright selector. It may match several elements.' }),
      state: Type.Optional(OneOf(['visible', 'hidden'], 'Wait until a match shows (the default), or none does.')),
      timeout_ms,
    },
    CLOSED,
  ),
]);
export type Step = Static<typeof StepSchema>;

export const KeepSchema = Type.Object(
  {
    request_bodies: Type.Boolean({ description: 'The default is true.' }),
    response_bodies: OneOf(
      ['all', 'api', 'none'],
      '`api` keeps the answers to fetch and XHR calls, and WebSocket messages. The default, `all`, adds pages and assets.',
    ),
    header_values: Type.Union([Type.Boolean(), Type.Array(Type.String())], {
      description: 'All (the default), none, or those of the named headers. Credentials are never kept.',
    }),
  },
  CLOSED,
);
export type Keep = Static<typeof KeepSchema>;

export const ScenarioSchema = Type.Object(
  {
    version: Type.Optional(Type.Literal(1)),
    start_url: Type.String({ description: 'The http or https page to open first.' }),
    allowed_origins: Type.Optional(
      Type.Array(Type.String(), {
        description: 'Origins that the browser may reach besides that of start_url. All others are blocked.',
      }),
    ),
    secrets: Type.Optional(
      Type.Array(VariableNameSchema, {
        description: 'Variables whose values are replaced by markers, besides those that a fill step names.',
      }),
    ),
    steps: Type.Array(StepSchema, { maxItems: 1000 }),
    keep: Type.Optional(Type.Partial(KeepSchema, CLOSED)),
    timeout_ms,
    settle_ms: Type.Optional(
      Type.Integer({
        minimum: 0,
        maximum: 60_000,
        description: 'How long the network must be quiet before the next step. The default is 100.',
      }),
    ),
  },
  CLOSED,
);
export type Scenario = Static<typeof ScenarioSchema>;
