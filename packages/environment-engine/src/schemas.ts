export { AnswerSchema, CallSchema, ExportedStateSchema, TwinOperationSchema } from './contract/schema.ts';
export * from './plans/schemas.ts';
export * from './relational/schemas.ts';
