import { isUtf8 } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { MIB } from '@rea/evidence-core';
import { decompress } from '@rea/http-exchange';
import { findByName } from '../finding/by-name.ts';
import type { Candidate, Rule, Span, Syntax } from '../finding/candidate.ts';
import { findUserinfo } from '../finding/credentials.ts';
import { findInField } from '../finding/named-value.ts';
import { reachOf } from '../finding/proof.ts';
import { findByShape } from '../finding/shapes.ts';
import { findInTaggedTrees } from '../finding/tagged-trees.ts';
import { type Encoded, encodedIn } from '../spellings/encoded-text.ts';
import { type Layer, layersOf, spellingsOf } from '../spellings/escapes.ts';
import { numericPlaceholder, placeholder } from '../vault/placeholder.ts';
import type { Secret, Vault } from '../vault/vault.ts';
import { applyEdits, type Edit, withoutOverlaps } from './edits.ts';

/** What is known about a text. */
export interface Context {
  /** `bytes` is not text, so that only the secrets found elsewhere are looked for. */
  syntax: Syntax | 'bytes';
  /** The header, parameter or member whose value it is. */
  name?: string | undefined;
  /** Makes all of it a secret. */
  rule?: Rule | undefined;
}

export interface Search {
  vault: Vault;
  /** The first pass only fills the vault. */
  isLearning: boolean;
}

const DEEPEST_ENCODING = 4;
const LARGEST_EMBEDDED_GZIP = 16 * MIB;

function isJsonNumber(text: string, { start, end }: Span): boolean {
  if (!/^\d+$/.test(text.slice(start, end))) return false;
  return (
    /[:,[]\s*-?$/.test(text.slice(Math.max(0, start - 40), start)) &&
    /^(?:\s*[,}\]]|\\n|\.\d)/.test(text.slice(end, end + 40))
  );
}

function removal(text: string, { start, end }: Span, secret: Secret): Edit {
  const spell = isJsonNumber(text, { start, end }) ? numericPlaceholder : placeholder;
  return { start, end, replacement: spell(secret.number), secrets: [secret] };
}

function admit(vault: Vault, rule: Rule, value: string): Secret | undefined {
  const spellings = spellingsOf(value);
  const reach = reachOf(rule, spellings.at(-1) ?? value);
  return reach === 'nowhere' ? undefined : vault.add(spellings, rule.kind, reach === 'everywhere');
}

function candidatesIn({ text, outer }: Layer, { syntax, name, rule }: Context): Candidate[] {
  const found: Candidate[] = [];
  if (syntax === 'bytes') return found;
  if (!outer && rule) found.push({ start: 0, end: text.length, ...rule });
  if (!outer && name !== undefined) findInField(name, text, found);
  findByName(text, outer && syntax !== 'code' ? 'text' : syntax, found);
  findInTaggedTrees(text, found);
  findUserinfo(text, found);
  findByShape(text, found);
  return found;
}

/** Edits for the secrets that the text itself marks, by a name or by their shape. */
function markedSecrets(text: string, layers: Layer[], context: Context, vault: Vault): Edit[] {
  const edits: Edit[] = [];
  // Undoing an escape inside a value can end it early, so the outermost reading of a value stands.
  const readAbove = new Set<number>();
  for (const layer of layers) {
    const first = edits.length;
    for (const candidate of candidatesIn(layer, context)) {
      const span = layer.confined(candidate);
      const secret = readAbove.has(span.start) ? undefined : admit(vault, candidate, text.slice(span.start, span.end));
      if (!secret) continue;
      edits.push(removal(text, span, secret));
      for (const implied of candidate.implies ?? []) admit(vault, implied, implied.value);
    }
    for (const { start } of edits.slice(first)) readAbove.add(start);
  }
  return edits;
}

/** A whole run is encoded again around its placeholders. From any other, the digits of each secret are cut out. */
function encodedSecrets(encoded: Encoded, search: Search, depth: number): Edit[] {
  const { bytes, isWhole, encoding } = encoded;
  const unzipped = decompress('gzip', bytes, LARGEST_EMBEDDED_GZIP);
  const isZipped = typeof unzipped !== 'string';
  const charset = isZipped && !isUtf8(unzipped) ? 'latin1' : 'utf8';
  const text = (isZipped ? unzipped : bytes).toString(charset);
  const isWorthReading = isWhole || text.length >= 16;
  if (search.isLearning && !isWorthReading) return [];
  const edits = editsOf(text, { syntax: isWorthReading ? 'text' : 'bytes' }, search, depth + 1);
  const [only] = edits;
  if (!only) return [];
  const { start, end } = encoded;
  if (!isWhole) {
    const byteAt = (position: number): number =>
      text.length === bytes.length ? position : Buffer.byteLength(text.slice(0, position));
    return edits.map((edit) => ({
      ...edit,
      ...encoded.digitsOf({ start: byteAt(edit.start), end: byteAt(edit.end) }),
    }));
  }
  if (!isZipped && only.end - only.start === text.length) return [{ ...only, start, end }];
  const edited = applyEdits(text, edits);
  const replacement = (isZipped ? gzipSync(Buffer.from(edited, charset)) : Buffer.from(edited)).toString(encoding);
  return [{ start, end, replacement, secrets: edits.flatMap(({ secrets }) => secrets) }];
}

/** The edits that remove every secret from a text, in order. While learning, the secrets go into the vault instead. */
export function editsOf(text: string, context: Context, search: Search, depth = 0): Edit[] {
  const { vault, isLearning } = search;
  const layers = layersOf(text);
  const edits = markedSecrets(text, layers, context, vault);
  if (isLearning) vault.reservePlaceholders(text);
  for (const layer of isLearning ? [] : layers) {
    for (const match of vault.search(layer.text)) edits.push(removal(text, layer.original(match), match.secret));
  }
  const plainest = layers.at(-1);
  for (const encoded of plainest && depth < DEEPEST_ENCODING ? encodedIn(plainest.text) : []) {
    for (const edit of encodedSecrets(encoded, search, depth)) {
      const span = plainest?.original(edit) ?? edit;
      const inUrl =
        context.syntax === 'url' || context.syntax === 'form' || text.slice(span.start, span.end).includes('%');
      edits.push({ ...edit, ...span, replacement: inUrl ? encodeURIComponent(edit.replacement) : edit.replacement });
    }
  }
  return isLearning || edits.length === 0 ? [] : withoutOverlaps(edits);
}
