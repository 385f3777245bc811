export { invokeCommand, invokeTool } from './contract/invoke.ts';
export type { Context, Operation } from './contract/operation.ts';
export type { Command, CommandParameter, OperationRow } from './contract/row.ts';
export type { Style, Terminal } from './contract/terminal.ts';
export { jsonPieces } from './presentation/json-pieces.ts';
export { Session } from './session/session.ts';
export { OPERATIONS } from './table.ts';
