import { resolve } from 'node:path';
import { ReaError } from '@rea/evidence-core';
import { throwIfCancelledMeanwhile } from '@rea/evidence-core/internal';
import { sanitizeRecording } from '@rea/sanitize';
import { coverageOf } from '../dispatch/blueprint.ts';
import { learnBlueprint } from '../sources/learned.ts';
import type { SourceOptions, TwinSource } from '../sources/open.ts';
import { decodeBundle } from './decode.ts';
import { encodeBundle } from './encode.ts';
import type { BundleReport } from './schema.ts';
import { checkFolderIsNew, writeFolder } from './write-folder.ts';

const NAME = /^[a-z\d][\w.-]{0,99}$/i;

export interface BundleOptions extends SourceOptions {
  /** The folder to create. The default is the twin's name and `-twin`, in the working folder. */
  directory?: string | undefined;
  /** The default comes from the origin. */
  name?: string | undefined;
  /** Limits the rules that fold paths into routes. An empty list leaves only the id formats. */
  templateRules?: readonly string[] | undefined;
  /** Literal values to remove, besides the secrets that sanitizing finds. */
  sensitiveValues?: readonly string[] | undefined;
  /** Reports what the bundle would serve, and writes nothing. */
  dryRun?: boolean | undefined;
}

function checkName(name: string | undefined): void {
  if (name === undefined || NAME.test(name)) return;
  const action = 'Use at most 100 letters, digits, dots, hyphens and underscores.';
  throw new ReaError('invalid_request', "The twin's name is not valid.", action, { pointer: '/name' });
}

export async function buildBundle(capture: TwinSource, options: BundleOptions): Promise<BundleReport> {
  const { name, origin, templateRules, sensitiveValues, dryRun, signal } = options;
  checkName(name);
  if (options.directory !== undefined && !dryRun) await checkFolderIsNew(resolve(options.directory));

  const { recording, summary } = await sanitizeRecording(capture, { keepUnsearched: 'media', sensitiveValues, signal });
  const learned = learnBlueprint(recording, { name, origin, templateRules });
  const source = { sha256: recording.artifact.sha256 ?? '', bytes: recording.artifact.bytes };
  const files = encodeBundle(learned, learned.model, { source, template_rules: templateRules?.toSorted() ?? null });
  // Opening it now means that no bundle is written which could not be served.
  const coverage = coverageOf(await decodeBundle(async (file) => files.get(file) ?? Buffer.alloc(0)), {});
  await throwIfCancelledMeanwhile(signal);

  const directory = dryRun ? null : resolve(options.directory ?? `${learned.name}-twin`);
  if (directory !== null) await writeFolder(directory, files, signal);
  const bytes = [...files.values()].reduce((total, { length }) => total + length, 0);
  return { directory, source, files: files.size, bytes, secrets_removed: summary.secrets, coverage };
}
