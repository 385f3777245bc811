import type { OperationRow } from '../contract/row.ts';

export const scenarioRows: OperationRow[] = [];
