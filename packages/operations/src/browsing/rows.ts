import { CAPTURE_ARGUMENT, type OperationRow } from '../contract/row.ts';

export const browsingRows: OperationRow[] = [
  {
    tool: 'list_records',
    command: {
      name: 'list',
      summary: 'List the records of a capture of any size',
      parameters: [
        CAPTURE_ARGUMENT,
        { usage: '--method <methods>', description: 'only these methods, as in POST,PUT', key: 'method' },
        { usage: '--status <statuses>', description: 'only these statuses, as in 404 or 4xx,5xx', key: 'status' },
        { usage: '--host <host>', description: 'only this host and its subdomains', key: 'host' },
        { usage: '--url <text>', description: 'only URLs that hold this text', key: 'url' },
        { usage: '--type <text>', description: 'only content types that hold this text, as in json', key: 'type' },
        {
          usage: '--search <text>',
          description: 'only records with this text in a URL, header, body or message',
          key: 'search',
        },
        { usage: '--limit <rows>', description: 'stop after this many rows', key: 'limit', type: 'integer' },
        { usage: '--ndjson', description: 'print one JSON object a line', key: 'ndjson' },
      ],
      examples: ['rea list session.har --status 4xx,5xx', 'rea list flows.mitm --search "out of stock" --ndjson'],
    },
    load: async () => (await import('./list.ts')).list,
  },
  {
    tool: 'show_record',
    command: {
      name: 'show',
      summary: 'Show one exchange, with its bodies decoded',
      parameters: [
        CAPTURE_ARGUMENT,
        { usage: '<ordinal>', description: "the record's number, from `rea list`", key: 'ordinal', type: 'integer' },
        { usage: '--body <side>', description: "write only the request or response body's bytes", key: 'body' },
        { usage: '--curl', description: 'print the request as a curl command for a POSIX shell', key: 'curl' },
        {
          usage: '--protobuf-schema <file>',
          description: 'a descriptor set, from protoc --include_imports --descriptor_set_out',
          key: 'protobuf_schema',
          type: 'path',
        },
        {
          usage: '--request-message <type>',
          description: "the request's protobuf type (default: from the gRPC method)",
          key: 'request_message',
        },
        {
          usage: '--response-message <type>',
          description: "the response's protobuf type (default: from the gRPC method)",
          key: 'response_message',
        },
      ],
      examples: [
        'rea show session.har 3',
        'rea show session.saz 3 --body response > logo.png',
        'rea show grpc.mitm 0 --protobuf-schema api.pb',
      ],
    },
    load: async () => (await import('./show.ts')).show,
  },
];
