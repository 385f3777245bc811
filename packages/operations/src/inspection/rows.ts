import { CAPTURE_ARGUMENT, type OperationRow } from '../contract/row.ts';

export const inspectionRows: OperationRow[] = [
  {
    tool: 'inspect_web_network_capture',
    command: {
      name: 'inspect-web-network-capture',
      alias: 'inspect',
      summary: 'Turn a capture into Evidence, with its credentials excluded',
      parameters: [
        CAPTURE_ARGUMENT,
        { usage: '[format]', description: 'har, saz, mitmproxy or qlog (default: detected)', key: 'format' },
        {
          usage: '--record <ordinal>',
          description: 'return this record, and decode its protobuf (repeatable)',
          key: 'record_ordinals',
          type: 'integer',
          repeats: true,
        },
        {
          usage: '--sensitive-value <text>',
          description: 'exclude every field that holds this text (repeatable)',
          key: 'sensitive_values',
          repeats: true,
        },
        { usage: '--detail <detail>', description: 'complete (default) or summary', key: 'detail' },
        { usage: '--strict', description: 'admit no deviation from HAR 1.2', key: 'validation', value: 'strict' },
        {
          usage: '--tolerant',
          description: 'admit every deviation from HAR 1.2',
          key: 'validation',
          value: 'tolerant',
        },
        {
          usage: '--evidence-output <file>',
          alias: '--evidence_output',
          description: 'write the complete Evidence to this file',
          key: 'evidence_output',
          type: 'path',
        },
        {
          usage: '--capture-timeout-ms <ms>',
          alias: '--capture_timeout_ms',
          description: "the decoder's time limit (default: 30000)",
          key: 'capture_timeout_ms',
          type: 'integer',
        },
        {
          usage: '--protobuf-schema <file>',
          description: 'a descriptor set, from protoc --include_imports --descriptor_set_out',
          key: 'protobuf.schema.descriptor_set_path',
          type: 'path',
        },
        {
          usage: '--protobuf-message <type>',
          description: 'the fully qualified type of the messages',
          key: 'protobuf.schema.message_type',
        },
        {
          usage: '--protobuf-body-pointer <pointer>',
          description: 'decode only this body (repeatable)',
          key: 'protobuf.body_pointers',
          repeats: true,
        },
        {
          usage: '--protobuf-framing <framing>',
          description: 'raw, grpc, grpc-web or grpc-web-text (default: from the content type)',
          key: 'protobuf.framing',
        },
      ],
      examples: [
        'rea inspect session.har',
        'rea inspect session.har --record 2 --record 0 --json',
        'rea inspect session.saz --sensitive-value hunter2 --evidence-output evidence.json',
      ],
    },
    load: async () => (await import('./inspect.ts')).inspect,
  },
  {
    tool: 'inspect_analysis_view',
    command: {
      name: 'inspect-analysis-view',
      summary: 'Page saved Evidence, or derive a view from it',
      parameters: [
        {
          usage: '<request>',
          description: '{source, view} as JSON text, a file, or - for standard input',
          key: 'request',
        },
      ],
      examples: [
        `rea inspect-analysis-view '{"source":{"kind":"evidence-file","path":"evidence.json"},"view":{"kind":"api-surface"}}'`,
      ],
    },
    load: async () => (await import('../views/inspect-view.ts')).inspectView,
  },
];
