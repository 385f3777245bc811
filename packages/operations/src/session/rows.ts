import type { OperationRow } from '../contract/row.ts';

export const sessionRows: OperationRow[] = [
  { tool: 'export_evidence', load: async () => (await import('./export-evidence.ts')).exportEvidence },
  { tool: 'update_analysis_settings', load: async () => (await import('./update-settings.ts')).updateSettings },
];
