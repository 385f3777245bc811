import { CLOSED, OneOf, PageRequestSchema } from '@rea/evidence-core/schemas';
import { type Static, Type } from '@sinclair/typebox';

export const QlogViewSchema = Type.Object(
  {
    kind: Type.Literal('qlog'),
    facet: OneOf(
      ['traces', 'streams', 'contributions', 'ranges', 'final-sizes', 'loss-declarations', 'incomplete-records'],
      'Start with traces. streams, loss-declarations and incomplete-records need trace_index; contributions, ranges and final-sizes need stream_id and direction too.',
    ),
    trace_index: Type.Optional(Type.Integer({ minimum: 0, description: 'From the traces facet.' })),
    stream_id: Type.Optional(
      Type.String({ pattern: '^(?:0|[1-9][0-9]{0,18})$', description: 'In decimal, as the streams facet gives it.' }),
    ),
    direction: Type.Optional(OneOf(['sent', 'received'], 'As seen by the endpoint that wrote the trace.')),
    ...PageRequestSchema.properties,
  },
  { ...CLOSED, description: "Pages a qlog capture's QUIC stream and loss facts. The default limit is 64." },
);
export type QlogView = Static<typeof QlogViewSchema>;
