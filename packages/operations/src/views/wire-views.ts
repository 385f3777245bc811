import type { ViewRow } from './row.ts';

export const WIRE_VIEWS: ViewRow[] = [];
