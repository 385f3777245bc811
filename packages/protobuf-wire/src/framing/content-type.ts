import { parseGrpcType } from '@rea/http-exchange';
import type { Framing } from '../facts/schema.ts';

const UNFRAMED =
  /^[ \t]*application\/(?:proto|(?:x-|x-google-|vnd\.google\.|[\w.-]+\+)?protobuf|x-protobuffer)[ \t]*(?:;|$)/i;

const TOKEN = "[\\w!#$%&'*+.^`|~-]+";
const QUOTED = '"((?:[^"\\\\\\0-\\x08\\n-\\x1f\\x7f]|\\\\[^\\0-\\x08\\n-\\x1f\\x7f]){0,4096})"';
const PARAMETER = new RegExp(`;[ \\t]*(?:(${TOKEN})=(?:(${TOKEN})|${QUOTED})[ \\t]*)?`, 'gy');

/** How a content type frames its protobuf messages, or undefined when it is not protobuf. */
export function framingOf(contentType: string | null): Framing | undefined {
  if (contentType === null) return undefined;
  const grpc = parseGrpcType(contentType);
  if (!grpc) return UNFRAMED.test(contentType) ? 'raw' : undefined;
  return grpc.codec === 'proto' || grpc.codec === 'protobuf' ? grpc.transport : undefined;
}

export function isProtobufContentType(contentType: string | null): boolean {
  return framingOf(contentType) !== undefined;
}

/** Lower-case names with their unquoted values. Undefined when they break HTTP's syntax. */
export function parametersOf(contentType: string): [name: string, value: string][] | undefined {
  const text = contentType.replace(/^[^;,]*/, '');
  const matches = [...text.matchAll(PARAMETER)];
  if (matches.reduce((length, [match]) => length + match.length, 0) < text.length) return undefined;
  return matches.flatMap(([, name, token, quoted = '']) =>
    name === undefined ? [] : [[name.toLowerCase(), token ?? quoted.replace(/\\(.)/g, '$1')]],
  );
}

/** Why a protobuf content type does not declare the binary encoding, or undefined when it does. */
export function profileFault(contentType: string): string | undefined {
  const parameters = parametersOf(contentType);
  if (!parameters) return 'its content type has malformed parameters';
  for (const [name, value] of parameters) {
    if (name === 'charset' || name === 'version') {
      return `its content type has a ${name} parameter, which binary protobuf does not allow`;
    }
    if (name === 'encoding' && value.toLowerCase() !== 'binary') {
      return 'its content type has an encoding parameter other than binary';
    }
  }
  return undefined;
}
