import { browsingRows } from './browsing/rows.ts';
import type { OperationRow } from './contract/row.ts';
import { inspectionRows } from './inspection/rows.ts';
import { scenarioRows } from './scenario/rows.ts';
import { sessionRows } from './session/rows.ts';
import { sharingRows } from './sharing/rows.ts';
import { twinRows } from './twin/rows.ts';

/** Every command and every MCP tool, in the order that help lists them. */
export const OPERATIONS: readonly OperationRow[] = [
  ...browsingRows,
  ...sharingRows,
  ...twinRows,
  ...scenarioRows,
  ...inspectionRows,
  ...sessionRows,
];
