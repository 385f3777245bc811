import { printableLine, printableText } from '@rea/evidence-core';
import type { Conversation } from '@rea/http-exchange';
import type { Style } from '../contract/terminal.ts';
import { byteSize, duration, paragraphs } from '../presentation/layout.ts';
import { type BodyView, viewBody } from './body-view.ts';
import type { Windows } from './exchange-view.ts';

const ROW_BYTES = 16;
const DUMPED_BYTES = 512;

type MessageView = Omit<Conversation['messages'][number], 'body'> & { body: BodyView };

export interface ConversationView extends Omit<Conversation, 'messages'> {
  messages: MessageView[];
  next_message_offset?: number;
}

/** A TCP, UDP or DNS flow, cut to the given windows. */
export function viewConversation(conversation: Conversation, { body, messages }: Windows): ConversationView {
  const end = messages.offset + messages.length;
  return {
    ...conversation,
    messages: conversation.messages
      .slice(messages.offset, end)
      .map((message) => ({ ...message, body: viewBody(message.body, null, body) })),
    ...(end < conversation.messages.length && { next_message_offset: end }),
  };
}

function hexDump(bytes: Buffer, style: Style): string {
  const rows: string[] = [];
  for (let start = 0; start < Math.min(bytes.length, DUMPED_BYTES); start += ROW_BYTES) {
    const row = bytes.subarray(start, start + ROW_BYTES);
    const hex = row.toString('hex').replace(/../g, '$& ');
    const ascii = row.toString('latin1').replace(/[^ -~]/g, '.');
    rows.push(`${style.dim(start.toString(16).padStart(4, '0'))}  ${hex.padEnd(3 * ROW_BYTES)} ${ascii}`);
  }
  if (bytes.length > DUMPED_BYTES) rows.push(style.dim('[--json gives the rest.]'));
  return rows.join('\n');
}

function contentText(body: BodyView, style: Style): string {
  if (body.state !== 'present')
    return style.dim(body.state === 'redacted' ? '[The message is excluded.]' : '[The message was not recorded.]');
  if (body.text !== undefined) return printableText(body.text).trimEnd();
  return hexDump(Buffer.from(body.base64 ?? '', 'base64'), style);
}

export function conversationText(view: ConversationView, style: Style): string {
  const { ordinal, protocol, started, client, server, messages, error } = view;
  const start = messages[0]?.time_ms ?? null;
  const blocks = messages.map(({ direction, time_ms, body }) => {
    const facts = [
      // The text of a DNS message is a description, and not its bytes.
      body.state === 'present' && protocol !== 'dns' && byteSize(body.bytes),
      start !== null && time_ms !== null && time_ms >= start && `+${duration(time_ms - start)}`,
    ].filter((fact) => fact !== false);
    const label = [style.cyan(direction === 'sent' ? '→ sent' : '← received'), ...facts.map(style.dim)];
    return `${label.join('  ')}\n${contentText(body, style)}`;
  });
  const peers = printableLine(`${protocol.toUpperCase()} ${client ?? '?'} → ${server ?? '?'}`);
  return paragraphs(
    `${style.dim(`#${ordinal} ${started ?? ''}`.trimEnd())}\n${style.bold(peers)}`,
    blocks.join('\n\n') || style.dim('[No messages were recorded.]'),
    error !== null && style.red(`Error: ${printableLine(error)}`),
  );
}
