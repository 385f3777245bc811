import { CAPTURE_ARGUMENT, type CommandParameter, type OperationRow } from '../contract/row.ts';

const HTTP_CAPTURE: CommandParameter = { ...CAPTURE_ARGUMENT, description: 'a HAR, SAZ or mitmproxy file' };

const SENSITIVE_VALUE: CommandParameter = {
  usage: '--sensitive-value <value>',
  description: 'also remove this value, in every spelling (repeatable)',
  key: 'sensitive_values',
  repeats: true,
};

export const sharingRows: OperationRow[] = [
  {
    tool: 'map_api',
    command: {
      name: 'api',
      summary: 'List the endpoints of a capture, or write them as OpenAPI',
      parameters: [
        HTTP_CAPTURE,
        {
          usage: '--openapi <file>',
          description: 'also write OpenAPI 3.1: YAML for .yaml or .yml, else JSON',
          key: 'openapi_path',
          type: 'path',
        },
        { usage: '--origin <url>', description: 'only the calls to this origin', key: 'origin' },
        {
          usage: '--all',
          description: 'list pages and assets too, grouped only by the ids in their paths',
          key: 'all',
        },
        SENSITIVE_VALUE,
      ],
      examples: ['rea api session.har', 'rea api session.har --openapi api.yaml'],
    },
    load: async () => (await import('./api.ts')).api,
  },
  {
    tool: 'sanitize_capture',
    command: {
      name: 'sanitize',
      summary: 'Write a HAR without secrets, to attach to a ticket',
      parameters: [
        HTTP_CAPTURE,
        { usage: '-o, --output <file>', description: 'the HAR to write', key: 'output_path', type: 'path' },
        SENSITIVE_VALUE,
        {
          usage: '--keep-unsearched',
          description: 'keep the bodies that cannot be searched, such as images',
          key: 'keep_unsearched',
        },
        { usage: '--check', description: 'write nothing, and exit 1 if the capture holds a secret', key: 'check' },
      ],
      examples: [
        'rea sanitize session.har -o safe.har',
        'rea sanitize flows.mitm -o safe.har --sensitive-value acme-internal',
        'rea sanitize safe.har --check',
      ],
    },
    load: async () => (await import('./sanitize.ts')).sanitize,
  },
  {
    tool: 'draw_report',
    command: {
      name: 'report',
      summary: 'Draw a capture as one HTML page, without its secrets',
      parameters: [
        CAPTURE_ARGUMENT,
        { usage: '-o, --output <file>', description: 'the page to write', key: 'output_path', type: 'path' },
        {
          usage: '--origin <url>',
          description: 'the origin whose entities to learn (default: the busiest API)',
          key: 'origin',
        },
        SENSITIVE_VALUE,
      ],
      examples: ['rea report session.har -o report.html', 'rea report server.qlog -o streams.html'],
    },
    load: async () => (await import('./report.ts')).report,
  },
];
