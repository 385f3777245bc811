import { CAPTURE_ARGUMENT, type CommandParameter, type OperationRow } from '../contract/row.ts';

const ORIGIN: CommandParameter = {
  usage: '--origin <url>',
  description: 'the recorded origin to stand in for (default: the one with the most JSON)',
  key: 'origin',
};
const HOST: CommandParameter = {
  usage: '--host <address>',
  description: 'the address to listen on (default: 127.0.0.1)',
  key: 'host',
};
const CORS: CommandParameter = {
  usage: '--cors [origin]',
  description: 'let pages on this origin call the twin, or on any origin if none is given',
  key: 'cors',
  repeats: true,
};
const REPLAY_ONLY: CommandParameter = {
  usage: '--replay-only',
  description: 'answer from recordings alone, and refuse every write',
  key: 'replay_only',
};
const NO_GUESSES: CommandParameter = {
  usage: '--no-guesses',
  description: 'refuse what the recording does not settle',
  key: 'guesses',
  value: false,
};

export const twinRows: OperationRow[] = [
  {
    command: {
      name: 'serve',
      summary: 'Serve a stateful twin of the recorded application',
      parameters: [
        { usage: '<source>', description: 'a capture, or the folder of a bundle', key: 'source_path', type: 'path' },
        {
          usage: '--port <port>',
          description: "for the application's routes (default: 4010; 0 takes any free port)",
          key: 'port',
          type: 'integer',
        },
        {
          usage: '--mcp-port <port>',
          description: 'also serve MCP tools and AgentEnv on this port (default: MCP_PORT)',
          key: 'mcp_port',
          type: 'integer',
        },
        HOST,
        ORIGIN,
        {
          usage: '--state <file>',
          description: 'start from this exported state, and reset to it',
          key: 'state_path',
          type: 'path',
        },
        CORS,
        REPLAY_ONLY,
        NO_GUESSES,
      ],
      examples: ['rea serve session.har', 'rea serve shop-twin/ --port 3000 --mcp-port 3001 --cors'],
    },
    load: async () => (await import('./serve.ts')).serve,
  },
  {
    tool: 'check_twin',
    command: {
      name: 'check',
      summary: 'Score the twin of one capture against another capture',
      parameters: [
        { ...CAPTURE_ARGUMENT, description: 'the capture to learn from, or the folder of a bundle' },
        { usage: '<another>', description: 'the capture whose calls are sent', key: 'probe_path', type: 'path' },
        {
          usage: '--continues',
          description: "the second went on from the first's end, so send the first's calls before it",
          key: 'continues',
        },
        ORIGIN,
        REPLAY_ONLY,
        NO_GUESSES,
      ],
      examples: ['rea check monday.har tuesday.har'],
    },
    load: async () => (await import('./check.ts')).check,
  },
  {
    tool: 'export_environment_bundle',
    command: {
      name: 'environment-build',
      summary: 'Write a twin as a folder to commit, edit and serve anywhere',
      parameters: [
        { ...CAPTURE_ARGUMENT, description: "a HAR, SAZ or mitmproxy file, or a scenario's Evidence" },
        {
          usage: '[directory]',
          description: 'the folder to create (default: NAME-twin)',
          key: 'directory',
          type: 'path',
        },
        { usage: '--name <name>', description: "the twin's name (default: from its origin)", key: 'name' },
        ORIGIN,
        {
          usage: '--template-rule <rule>',
          description: 'fold paths into routes only by the format rules and this one',
          key: 'template_rules',
          repeats: true,
        },
        {
          usage: '--format-rules-only',
          description: 'fold only numbers, UUIDs, hashes and dates',
          key: 'template_rules',
          value: [],
        },
        {
          usage: '--sensitive-value <text>',
          description: 'also remove this literal value',
          key: 'sensitive_values',
          repeats: true,
        },
        { usage: '--dry-run', description: 'say what it would serve, and write nothing', key: 'dry_run' },
      ],
      examples: ['rea environment-build session.har shop-twin', 'rea environment-build session.har --dry-run'],
    },
    load: async () => (await import('./environment-build.ts')).environmentBuild,
  },
  {
    command: {
      name: 'environment-serve',
      summary: "Serve an environment manifest's tools to agents, over MCP and AgentEnv",
      parameters: [
        { usage: '<manifest>', description: 'an environment-manifest view', key: 'manifest_path', type: 'path' },
        {
          usage: '--evidence <file>',
          description: 'the Evidence that the manifest was made from (required)',
          key: 'evidence_path',
          type: 'path',
        },
        {
          usage: '--port <port>',
          description: 'the port to listen on (default: MCP_PORT, or 4011)',
          key: 'port',
          type: 'integer',
        },
        { ...HOST, description: 'the address to listen on (default: MCP_HOST, or 127.0.0.1)' },
        CORS,
        REPLAY_ONLY,
      ],
      examples: ['rea environment-serve manifest.json --evidence capture.json --port 4011'],
    },
    load: async () => (await import('./environment-serve.ts')).environmentServe,
  },
];
