import type { CaptureRecord, JsonObject, JsonValue, SensitiveValues } from '@rea/evidence-core';
import { asList, asObject, asText } from '@rea/evidence-core/internal';
import { isUrlHeader, withoutUserinfo } from '@rea/http-exchange';
import { bodyOf, messageOf, type MessagePlace, REQUEST, RESPONSE } from '../members.ts';
import { rememberedByName } from './by-name.ts';

const SECRET_WORD =
  'token|secret|passw(?:or)?d|pwd|(?:api|access|private)[_-]?key|jwt|session[_-]?id|signature|[cx]srf';
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD}|[_-]auth)$`, 'i');
const SECRET_PARAMETER = new RegExp(`(?:${SECRET_WORD})(?:\\]|%5D)?=[^&]`, 'i');
/** It looks back from the end of each name, which is twice as quick as trying every word at every letter. */
const SECRET_MEMBER = new RegExp(`"(?=\\s*:\\s*"[^"])(?<=(?:${SECRET_WORD})")`, 'i');

/** Logins and token grants are short, and reading every body whole would double the cost of a read. */
const SEARCHED_BODY_LENGTH = 1024;
const MOST_POINTERS = 5;

const suspicionOf = rememberedByName((name) => {
  if (isUrlHeader(name)) return 'query';
  return SECRET_NAME.test(name) ? 'value' : 'none';
});

function hasSecretQuery(url: JsonValue | undefined): boolean {
  return typeof url === 'string' && url.includes('=') && !url.startsWith('data:') && SECRET_PARAMETER.test(url);
}

function bodyStart(record: CaptureRecord, place: MessagePlace, text: JsonValue | undefined): string {
  const base64 = record.binary_fields.find(({ pointer }) => pointer === place.textPointer)?.content_base64;
  if (base64) return Buffer.from(base64.slice(0, SEARCHED_BODY_LENGTH), 'base64').toString('latin1');
  return asText(text)?.slice(0, SEARCHED_BODY_LENGTH) ?? '';
}

function hasSecretBody(record: CaptureRecord, place: MessagePlace, { mimeType, text }: Readonly<JsonObject>): boolean {
  if (text === undefined && record.binary_fields.length === 0) return false;
  const type = asText(mimeType) ?? '';
  if (type.includes('urlencoded')) return SECRET_PARAMETER.test(bodyStart(record, place, text));
  return (place === REQUEST || type.includes('json')) && SECRET_MEMBER.test(bodyStart(record, place, text));
}

/** Finds fields that look like credentials but are not known to be, and so stay in the result. */
export class KeptCredentials {
  readonly #pointers: string[] = [];
  #count = 0;

  searchEntry(record: CaptureRecord, pointer: string): void {
    this.#searchMessage(record, pointer, REQUEST);
    this.#searchMessage(record, pointer, RESPONSE);
  }

  /** Chrome gives a page its URL for a title, and the container is never interpreted. */
  searchPages(container: JsonValue): void {
    asList(asObject(asObject(container).log).pages).forEach((page, index) => {
      const title = asText(asObject(page).title) ?? '';
      if (hasSecretQuery(title) || withoutUserinfo(title) !== title) this.#note(`/log/pages/${index}/title`);
    });
  }

  /** At most one sentence, which names places and never values. */
  warnings(sensitive: SensitiveValues): string[] {
    if (this.#count === 0) return [];
    const pointers = this.#pointers.map((pointer) => sensitive.safeAncestor(pointer) || 'the root');
    const others = this.#count > pointers.length ? ` and ${this.#count - pointers.length} more` : '';
    return [
      `Fields that look like credentials were kept: ${pointers.join(', ')}${others}. Run \`rea sanitize\` before you share this capture.`,
    ];
  }

  #searchMessage(record: CaptureRecord, entry: string, place: MessagePlace): void {
    const { url, redirectURL, headers } = messageOf(record.reported, place);
    const body = bodyOf(record.reported, place);
    if (hasSecretQuery(url)) this.#note(`${entry}/${place.side}/url`);
    if (hasSecretQuery(redirectURL)) this.#note(`${entry}/${place.side}/redirectURL`);
    if (Array.isArray(headers)) this.#searchPairs(headers, entry, place, 'headers');
    if (place === REQUEST && Array.isArray(body.params))
      this.#searchPairs(body.params, entry, place, 'postData/params');
    if (hasSecretBody(record, place, body)) this.#note(entry + place.textPointer);
  }

  #searchPairs(pairs: JsonValue[], entry: string, { side }: MessagePlace, list: string): void {
    for (let index = 0; index < pairs.length; index++) {
      const { name, value } = asObject(pairs[index]);
      if (typeof name !== 'string' || !value) continue;
      const suspicion = suspicionOf(name);
      if (suspicion === 'value' || (suspicion === 'query' && hasSecretQuery(value))) {
        this.#note(`${entry}/${side}/${list}/${index}/value`);
      }
    }
  }

  #note(pointer: string): void {
    if (this.#count++ < MOST_POINTERS) this.#pointers.push(pointer);
  }
}
