import { isUtf8 } from 'node:buffer';
import { type JsonObject, LIMITS } from '@rea/evidence-core';
import { SaxesParser } from 'saxes';
import { excessiveMember, malformedMember } from './faults.ts';

/** An element is two levels of JSON, itself and its children, and the session is one more. */
const DEEPEST_ELEMENT = Math.floor((LIMITS.nesting - 1) / 2);

/** .NET writes control characters, as they are or as references, though XML 1.0 forbids both. */
const FORBIDDEN_CHARACTER = /(?:disallowed character|malformed character entity)\.$/;

interface XmlElement extends JsonObject {
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

function decodeText(bytes: Buffer, limitations: Set<string>): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  if (!isUtf8(bytes)) limitations.add('The metadata has bytes that are not UTF-8. Each is reported as U+FFFD.');
  return bytes.toString();
}

/** The elements, attributes and text of a document. Comments and the space between elements are left out. */
export function parseXml(bytes: Buffer, member: string, limitations: Set<string>): XmlElement {
  const parser = new SaxesParser();
  const document: XmlElement = { name: '', attributes: {}, children: [] };
  const open = [document];
  const addText = (text: string): void => {
    if (/\S/.test(text)) open.at(-1)?.children.push(text);
  };
  parser.on('error', ({ message }) => {
    // The parser's own message can quote the document.
    if (!FORBIDDEN_CHARACTER.test(message)) {
      throw malformedMember(member, `is not well-formed XML (line ${parser.line}, column ${parser.column})`);
    }
    limitations.add('The metadata has characters that XML forbids. They are reported as written.');
  });
  parser.on('doctype', () => {
    throw malformedMember(member, 'has a DOCTYPE, which Fiddler never writes and rea does not read');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > DEEPEST_ELEMENT) throw excessiveMember(member, `nests deeper than ${DEEPEST_ELEMENT} elements`);
    const element: XmlElement = { name, attributes: { ...attributes }, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(decodeText(bytes, limitations)).close();
  // The parser has refused a document without exactly one root.
  return document.children[0] as XmlElement;
}
