// Sanitizes every capture in some folders. Each result must open with as many exchanges, hold no secret, be no less
// valid than its source, and give an OpenAPI document that an independent validator accepts.
//
// Usage, after `npm run bundle`: tsx --conditions=@rea/source tools/checks/sanitized-captures.ts FOLDER...
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { loadRecording } from '../../packages/capture-formats/src/index.ts';
import { readHar } from '../../packages/capture-har/src/index.ts';
import { learnModel } from '../../packages/environment-model/src/index.ts';
import { toOpenApi } from '../../packages/openapi/src/index.ts';
import { findSecrets, sanitizeCapture } from '../../packages/sanitize/src/index.ts';
import { documentFaults } from '../test-kit/openapi.ts';
import { capturesIn } from './captures.ts';

/** The planted credentials that a folder's expected.json lists for a file. */
function plantedIn(path: string): string[] {
  const listing = join(dirname(path), 'expected.json');
  const expected = existsSync(listing)
    ? (JSON.parse(readFileSync(listing, 'utf8')) as { file: string; must_not_appear?: string[] }[])
    : [];
  return expected.find(({ file }) => file === basename(path))?.must_not_appear ?? [];
}

async function deviationsOf(path: string): Promise<string[]> {
  return (await readHar(path, { validation: 'tolerant' })).deviations.map(
    ({ kind, pointer }) => `${kind} at ${pointer}`,
  );
}

async function faultsOf(path: string, exchanges: number, output: string): Promise<string[]> {
  const { format } = await sanitizeCapture(path, output, { overwrite: true });
  const sanitized = await loadRecording(output);
  const text = readFileSync(output, 'utf8');
  const before = format === 'har' ? await deviationsOf(path) : [];
  const { secrets } = await findSecrets(output);
  return [
    ...(sanitized.exchanges.length === exchanges ? [] : [`${sanitized.exchanges.length} exchanges, not ${exchanges}`]),
    ...(secrets > 0 ? [`${secrets} secrets are still found`] : []),
    ...(plantedIn(path).some((secret) => text.includes(secret)) ? ['a planted credential is left'] : []),
    ...(await deviationsOf(output))
      .filter((deviation) => !before.includes(deviation))
      .map((deviation) => `new ${deviation}`),
    ...(await documentFaults(toOpenApi(sanitized, learnModel(sanitized)))),
  ];
}

const scratch = mkdtempSync(join(tmpdir(), 'rea-check-'));
let [checked, unreadable, faults] = [0, 0, 0];
try {
  for (const path of capturesIn(process.argv.slice(2))) {
    const original = await loadRecording(path).catch(() => undefined);
    unreadable += Number(!original);
    if (!original) continue;
    checked++;
    for (const fault of await faultsOf(path, original.exchanges.length, join(scratch, 'sanitized.har'))) {
      faults++;
      console.log(`${path}: ${fault}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(
  `${checked} captures sanitized and exported, ${faults} faults (${unreadable} more do not open to begin with)`,
);
process.exitCode = faults > 0 || checked === 0 ? 1 : 0;
