import { ReaError } from '@rea/evidence-core';
import { distance } from 'fastest-levenshtein';
import { quoted } from './errors.ts';
import type { DescriptorSet, MessageType } from './types.ts';

const LONGEST_COMPARED = 256;

const comparable = (name: string): string => name.slice(-LONGEST_COMPARED).toLowerCase();
const localName = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** The three names most like the wanted one. People mostly leave the package out, so local names count first. */
export function nearestNames(wanted: string, names: Iterable<string>): string[] {
  const target = comparable(wanted);
  return Array.from(names, (name) => {
    const candidate = comparable(name);
    return { name, local: distance(localName(target), localName(candidate)), whole: distance(target, candidate) };
  })
    .sort((a, b) => a.local - b.local || a.whole - b.whole)
    .slice(0, 3)
    .map(({ name }) => quoted(name));
}

export function messageNamed({ messages }: DescriptorSet, name: string): MessageType | undefined {
  return messages.get(name.replace(/^\./, ''));
}

/** `argument` is where the caller named the type. */
export function findMessageType(schema: DescriptorSet, name: string, argument: string): MessageType {
  const message = messageNamed(schema, name);
  if (message) return message;
  const declared = [...schema.messages.values()].filter(({ mapEntry }) => !mapEntry).map((type) => type.name);
  const nearest = nearestNames(name, declared);
  throw new ReaError(
    'invalid_request',
    `The descriptor set has no message type ${quoted(name)} (${argument}).`,
    nearest.length > 0
      ? `Give a fully qualified name. The nearest are ${nearest.join(', ')}.`
      : 'Give a descriptor set that declares messages.',
    { pointer: '/protobuf/schema/message_type', reason: 'unknown-message-type', nearest },
  );
}
