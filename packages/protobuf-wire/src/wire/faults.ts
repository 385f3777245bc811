import type { WireFault } from '../facts/schema.ts';

const EXPLANATIONS: Record<WireFault['reason'], string> = {
  truncated: 'the message ends inside a field',
  'varint-overflow': 'a varint is longer than 64 bits',
  'invalid-field-number': 'a field number is 0 or above 536,870,911',
  'invalid-wire-type': 'a tag has a wire type that does not exist',
  'length-exceeds-message': 'a field declares more bytes than remain',
  'unmatched-end-group': 'a group ends that was not begun',
  'unterminated-group': 'a group is never ended',
  'too-deep': 'messages nest more than 64 levels deep',
  'wire-type-mismatch': 'a field has another wire type than its declaration',
  'invalid-utf8': 'a string is not UTF-8',
  'invalid-packed-values': 'packed values do not fill their field',
  'truncated-frame-header': 'the body ends inside a frame header',
  'truncated-frame': 'a frame declares more bytes than remain',
  'invalid-frame-flag': 'a frame has a flag that this framing does not allow',
  'data-after-trailer': 'bytes follow the trailer frame',
  'invalid-base64': 'the text stops being padded base64',
};

export function explainFault({ reason, offset }: WireFault): string {
  return `${EXPLANATIONS[reason]} (byte ${offset})`;
}
