import { readFileSync, writeFileSync } from 'node:fs';

type Headers = { name: string; value: string }[];

/** The members of a HAR entry that these scripts read. */
export interface Entry {
  startedDateTime: string;
  request: { method: string; url: string; headers: Headers; postData?: { mimeType: string; text: string } };
  response: { status: number; headers: Headers; content: { mimeType: string; text?: string; encoding?: string } };
  _resourceType?: string;
}

export interface Log {
  version: string;
  creator: { name: string; version: string };
  entries: Entry[];
}

export const readLog = (path: string): Log => JSON.parse(readFileSync(path, 'utf8')).log;

export const writeLog = (path: string, log: Log): void => writeFileSync(path, JSON.stringify({ log }, null, 1));

/** The body of an answer, kept apart from the browser's recording. */
export interface Answer {
  method: string;
  url: string;
  text: string;
}

/** Fills in the bodies that the browser lost. Answers to the same call are taken in order. */
export function restoreBodies({ entries }: Log, kept: Answer[]): void {
  const left = [...kept];
  for (const { request, response } of entries) {
    const at = left.findIndex(({ method, url }) => method === request.method && url === request.url);
    if (at < 0) continue;
    const [answer] = left.splice(at, 1);
    response.content.text ??= answer?.text;
  }
}

/** Drops the bodies of pages, scripts, style sheets, fonts and images, which are nearly all of a recording's size. */
export function dropAssetBodies({ entries }: Log): void {
  for (const { content } of entries.map(({ response }) => response)) {
    if (!/html|javascript|css|font|image|wasm|octet-stream/.test(content.mimeType)) continue;
    // Some servers call their JSON, or a few plain words, a page.
    if (content.mimeType.includes('html') && /^[[{]|^[^<]{1,200}$/.test(content.text ?? '')) continue;
    delete content.text;
    delete content.encoding;
  }
}
