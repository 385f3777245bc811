export { ProtobufDescriptionSchema } from './describe/schema.ts';
export { ProtobufCoverageSchema, ProtobufRequestSchema, RecordProtobufSchema } from './facts/schema.ts';
export { ProtobufViewSchema } from './view/schema.ts';
