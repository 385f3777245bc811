import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const TEAMS = ['sales', 'support', 'travel'];
const TOPICS = ['Refunds', 'Deliveries', 'Bookings', 'Prices', 'Passwords', 'Visas', 'Discounts', 'Repairs'];

/** It calls no model. */
const GRAPH = `
import { MessagesAnnotation, StateGraph } from '@langchain/langgraph';
export const graph = new StateGraph(MessagesAnnotation).addNode('idle', () => ({})).addEdge('__start__', 'idle').compile();`;

const server = (site: Site): string => `
import { startServer } from '@langchain/langgraph-api/server';
const graphs = { helper: './graph.mjs:graph', router: './graph.mjs:graph' };
const { cleanup } = await startServer({ host: '127.0.0.1', port: ${site.port}, nWorkers: 0, cwd: process.cwd(), graphs });
process.once('SIGTERM', () => cleanup().then(() => process.exit()));`;

async function start(site: Site): Promise<void> {
  if (!existsSync(join(site.data, 'node_modules'))) {
    symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
    writeFileSync(join(site.data, 'graph.mjs'), GRAPH);
  }
  site.serve(process.execPath, ['--input-type=module', '--eval', server(site)], {
    env: { LANGSMITH_TRACING: 'false' },
  });
  await site.answers('/ok');
}

async function seed(client: Client): Promise<void> {
  for (const [index, topic] of TOPICS.entries()) {
    const team = TEAMS[index % TEAMS.length];
    await client.send('POST', '/assistants', {
      graph_id: index % 2 === 0 ? 'helper' : 'router',
      name: topic,
      metadata: { team },
      config: { configurable: { tone: 'plain' } },
    });
    await client.send('POST', '/threads', { metadata: { team, topic } });
    await client.send('PUT', '/store/items', {
      namespace: ['notes', team],
      key: topic,
      value: { text: `About ${topic}`, rank: index },
    });
  }
}

interface Choices {
  team: string;
  graph: string;
  edited: string;
  removed: string;
  added: string;
  tone: string;
  limit: number;
}

const TO_LEARN: Choices = {
  team: 'sales',
  graph: 'helper',
  edited: 'Refunds',
  removed: 'Prices',
  added: 'Vouchers',
  tone: 'formal',
  limit: 3,
};
const TO_PROBE: Choices = {
  team: 'support',
  graph: 'router',
  edited: 'Passwords',
  removed: 'Repairs',
  added: 'Lost parcels',
  tone: 'warm',
  limit: 4,
};

async function manageAssistants(
  client: Client,
  { team, graph, edited, removed, added, tone, limit }: Choices,
): Promise<void> {
  type Assistant = { assistant_id: string; name: string };
  const search = (query: object): Promise<Assistant[]> => client.send('POST', '/assistants/search', query);
  const all = await search({ limit: 50 });
  const pathOf = (name: string): string => `/assistants/${all.find((each) => each.name === name)?.assistant_id}`;
  await search({ graph_id: graph });
  await search({ limit, offset: limit });
  const made = await client.send<Assistant>('POST', '/assistants', {
    graph_id: graph,
    name: added,
    metadata: { team },
    config: { configurable: { tone } },
  });
  await client.look(`/assistants/${made.assistant_id}`, pathOf(edited));
  await client.send('PATCH', pathOf(edited), { name: `${edited} desk`, config: { configurable: { tone } } });
  await client.send('POST', `${pathOf(edited)}/versions`, {});
  await client.look(pathOf(edited));
  await client.send('DELETE', pathOf(removed));
  await client.look(pathOf(removed));
  await search({ metadata: { team } });
}

async function manageThreads(client: Client, { team, edited, removed, added, tone }: Choices): Promise<void> {
  type Thread = { thread_id: string; metadata: { topic: string } };
  const search = (query: object): Promise<Thread[]> => client.send('POST', '/threads/search', query);
  const all = await search({ limit: 50 });
  const pathOf = (topic: string): string =>
    `/threads/${all.find(({ metadata }) => metadata.topic === topic)?.thread_id}`;
  const made = await client.send<Thread>('POST', '/threads', { metadata: { team, topic: added } });
  await client.send('PATCH', pathOf(edited), { metadata: { tone } });
  await client.look(`/threads/${made.thread_id}`, pathOf(edited));
  await client.send('DELETE', pathOf(removed));
  await client.look(pathOf(removed));
  await search({ metadata: { team } });
  await client.send('POST', '/threads/count', { metadata: { team } });
}

async function manageNotes(client: Client, { team, edited, removed, added, limit }: Choices): Promise<void> {
  const namespace = ['notes', team];
  const list = (): Promise<unknown> => client.send('POST', '/store/items/search', { namespace_prefix: namespace });
  await list();
  for (const key of [added, edited]) {
    await client.send('PUT', '/store/items', { namespace, key, value: { text: `News of ${key}`, rank: limit } });
    await client.look(`/store/items?${new URLSearchParams({ namespace: namespace.join('.'), key })}`);
  }
  await client.send('DELETE', '/store/items', { namespace, key: removed });
  await list();
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  for (const manage of [manageAssistants, manageThreads, manageNotes]) await manage(client, chosen);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'LangGraph.js API server',
    version: '2.0.0',
    api_style: 'REST with searches by POST, versioned assistants, and a store of items by namespace and key.',
  },
  port: 19306,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
