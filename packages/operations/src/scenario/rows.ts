import type { OperationRow } from '../contract/row.ts';

export const scenarioRows: OperationRow[] = [
  {
    tool: 'capture_browser_scenario',
    command: {
      name: 'capture-browser-scenario',
      summary: 'Record a scripted browser visit, with markers in place of its secrets',
      parameters: [
        {
          usage: '<scenario>',
          description: 'a JSON file with a start_url and steps: goto, click, fill, select, press, wait_for',
          key: 'scenario_path',
          type: 'path',
        },
        {
          usage: '-o, --evidence-output <file>',
          alias: '--output',
          description:
            'where to write the Evidence (default: NAME.evidence.json beside the scenario, or stdout with --json)',
          key: 'evidence_output',
          type: 'path',
        },
      ],
      examples: [
        `echo '{"start_url":"http://localhost:3000","steps":[{"action":"fill","selector":"#password","secret":"APP_PASSWORD"},{"action":"press","key":"Enter"}]}' > login.json`,
        'APP_PASSWORD=... rea capture-browser-scenario login.json -o visit.json',
      ],
    },
    load: async () => (await import('./capture.ts')).capture,
  },
];
