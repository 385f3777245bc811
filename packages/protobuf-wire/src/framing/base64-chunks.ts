import type { WireFault } from '../facts/schema.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const [INVALID, PADDING, BLANK] = [-1, -2, -3];

const SEXTETS = Int8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (character === '=') return PADDING;
  return '\r\n'.includes(character) ? BLANK : ALPHABET.indexOf(character);
});

/**
 * Decodes the text of a grpc-web-text body, in which each flush is padded on its own. Node's decoder would stop at
 * the first padding, and skip what is not base64. A fault's offset counts the bytes decoded before it.
 */
export function decodeBase64Chunks(text: Buffer): { bytes: Buffer; fault?: WireFault } {
  const bytes = Buffer.allocUnsafe(Math.ceil(text.length / 4) * 3);
  let [length, group, symbols, padding] = [0, 0, 0, 0];
  let valid = true;
  for (let position = 0; position < text.length; position++) {
    const sextet = SEXTETS[text[position] as number] as number;
    if (sextet === BLANK) continue;
    valid = sextet === PADDING ? symbols >= 2 : sextet !== INVALID && padding === 0;
    if (!valid) break;
    if (sextet === PADDING) padding++;
    group = (group << 6) | Math.max(sextet, 0);
    if (++symbols < 4) continue;
    bytes.writeUIntBE(group, length, 3);
    length += 3 - padding;
    group = symbols = padding = 0;
  }
  const decoded = bytes.subarray(0, length);
  return valid && symbols === 0
    ? { bytes: decoded }
    : { bytes: decoded, fault: { reason: 'invalid-base64', offset: length } };
}
