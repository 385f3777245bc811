import { isJsonObject, type JsonObject } from '@rea/evidence-core';
import { parsedJson } from '@rea/evidence-core/internal';

const TOKEN = /\s+|[{}[\],:]|"(?:[^"\\]|\\.)*"|'[^'\\]*'|\/(?:[^/\\]|\\.)+\/i?|[\w$.+-]+/y;
const LONGEST = 2000;

function asJson(token: string): string {
  if (token.startsWith("'")) return JSON.stringify(token.slice(1, -1));
  if (token.startsWith('/')) return JSON.stringify({ $regex: token.slice(1, token.lastIndexOf('/')) });
  return /^[A-Za-z_$]/.test(token) && !/^(true|false|null)$/.test(token) ? JSON.stringify(token) : token;
}

/** Reads a filter as people type it into a database console: `{ name: /rye/, price: { $gt: 10 } }`. Undefined unless all of it reads. */
export function parseObjectLiteral(text: string): JsonObject | undefined {
  if (!text.startsWith('{') || text.length > LONGEST) return undefined;
  let json = '';
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
    const token = TOKEN.exec(text)?.[0];
    if (token === undefined) return undefined;
    json += asJson(token);
  }
  const value = parsedJson(json);
  return isJsonObject(value) ? value : undefined;
}
