// Records a real application three times from one starting state. See README.md.
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Application } from './harness/application.ts';
import { recordInBrowser } from './harness/browser-run.ts';
import { Client } from './harness/client.ts';
import { type Log, writeLog } from './harness/har.ts';
import { pairProbes } from './harness/pair-probes.ts';
import { Site } from './harness/site.ts';

async function whileServing<Result>(app: Application, site: Site, work: () => Promise<Result>): Promise<Result> {
  const interrupt = (): void => void site.stop().then(() => process.exit(130));
  // An error in an event handler would otherwise end the process at once, with the servers still running.
  const crash = (error: Error): void => {
    console.error(error);
    void site.stop().finally(() => process.exit(1));
  };
  process.once('SIGINT', interrupt).on('uncaughtException', crash);
  try {
    await app.start(site);
    return await work();
  } finally {
    await site.stop();
    process.off('SIGINT', interrupt).off('uncaughtException', crash);
  }
}

/** Each run's copy lies at the same path, since an application may put that path in its answers. */
async function recordPart(app: Application, part: 'learn' | 'probe', seeded: Site): Promise<Log> {
  const site = seeded.copy(join(dirname(seeded.data), 'run'));
  console.error(`Recording the ${part} run in ${site.data}`);
  const log = await whileServing(app, site, async () => {
    if (app.kind === 'browser') return recordInBrowser(app, part, site);
    const client = new Client(site.origin);
    await app[part](client);
    return client.log;
  });
  rmSync(site.data, { recursive: true });
  return log;
}

async function record(app: Application, installed: string, output: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'rea-record-'));
  // A database server runs under an account of its own.
  chmodSync(scratch, 0o755);
  const seeded = new Site(installed, join(scratch, 'seeded'), app.port);
  mkdirSync(seeded.data);
  await whileServing(app, seeded, async () => app.seed?.(new Client(seeded.origin), seeded));

  const learn = await recordPart(app, 'learn', seeded);
  const runs: [Log, Log] = [await recordPart(app, 'probe', seeded), await recordPart(app, 'probe', seeded)];
  // Should the runs not pair, these show where they differ.
  for (const [index, log] of [learn, ...runs].entries()) writeLog(join(scratch, `run-${index}.har`), log);
  const [probe, again] = app.kind === 'browser' ? pairProbes(app, learn, runs) : runs;

  mkdirSync(output, { recursive: true });
  writeLog(join(output, 'learn.har'), learn);
  writeLog(join(output, 'probe.har'), probe);
  writeLog(join(output, 'probe-again.har'), again);
  const facts = { ...app.facts, learn_calls: learn.entries.length, probe_calls: probe.entries.length };
  writeFileSync(join(output, 'app.json'), `${JSON.stringify(facts, null, 2)}\n`);
  console.error(`${output}: ${facts.learn_calls} calls to learn from, ${facts.probe_calls} to score`);
  rmSync(scratch, { recursive: true });
}

const [name, installed, output] = process.argv.slice(2);
if (name && installed && output) {
  const { application }: { application: Application } = await import(`./apps/${name}.ts`);
  await record(application, resolve(installed), resolve(output));
} else {
  console.error('Usage: tsx tools/record/record.ts <application> <install folder> <output folder>');
  process.exitCode = 2;
}
