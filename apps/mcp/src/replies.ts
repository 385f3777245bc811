import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { type Evidence, mebibytes, MIB, ReaError } from '@rea/evidence-core';

/** A client closes the connection on a message over 10 MiB. The rest is room for the envelope. */
const REPLY_BYTES = 9.5 * MIB;

const TEXT_LEFT_OUT = 'The result is in structuredContent. It is too large to be repeated here as text.';

/** The value as structured content and, while both fit, as text. Undefined when it does not fit at all. */
function fit(value: object): CallToolResult | undefined {
  const text = JSON.stringify(value);
  const room = REPLY_BYTES - Buffer.byteLength(text);
  if (room < 0) return undefined;
  const repeated = Buffer.byteLength(JSON.stringify(text)) <= room;
  return { content: [{ type: 'text', text: repeated ? text : TEXT_LEFT_OUT }], structuredContent: { ...value } };
}

function tooLarge({ evidence_id }: Partial<Evidence>): ReaError {
  const message = `The result is larger than the ${mebibytes(REPLY_BYTES)} that one MCP reply can hold.`;
  const action = evidence_id
    ? 'Ask for detail: "summary", fewer records or a smaller limit, and page with inspect_analysis_view. The Evidence is retained: export_evidence saves it whole.'
    : 'Ask for less: a smaller limit, or narrower filters.';
  return new ReaError('resource_constraint', message, action, {
    limit_bytes: REPLY_BYTES,
    ...(evidence_id && { evidence_id }),
  });
}

export function errorReply(error: ReaError): CallToolResult {
  const { details, ...report } = error.toJSON();
  // Partial Evidence that does not fit is still retained, under partial_evidence_id.
  const { partial_evidence: _, ...smallDetails } = details ?? {};
  const reply = fit({ error: error.toJSON() }) ?? fit({ error: { ...report, details: smallDetails } });
  return reply ? { ...reply, isError: true } : errorReply(tooLarge({}));
}

export function resultReply(result: object): CallToolResult {
  return fit(result) ?? errorReply(tooLarge(result));
}
