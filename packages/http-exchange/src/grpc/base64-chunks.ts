const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const [INVALID, PADDING, BLANK] = [-1, -2, -3];

const SEXTETS = Int8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (character === '=') return PADDING;
  return '\r\n'.includes(character) ? BLANK : ALPHABET.indexOf(character);
});

/**
 * Decodes the text of a grpc-web-text body, in which each flush is padded on its own. Node's decoder would stop at
 * the first padding, and skip what is not base64. It gives the bytes before the first fault.
 */
export function decodeBase64Chunks(text: Buffer): { bytes: Buffer; whole: boolean } {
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
  return { bytes: bytes.subarray(0, length), whole: valid && symbols === 0 };
}

/** All that can be read from such text, even where it is damaged. For searching, since offsets mean nothing in it. */
export function salvageBase64Chunks(text: string): Buffer {
  const chunks = text.match(/[^=]+/g) ?? [];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64')));
}
