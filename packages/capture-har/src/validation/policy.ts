import { type JsonValue, ReaError, type ValidationPolicy, valueAt } from '@rea/evidence-core';
import { DEVIATION_KINDS, type HarDeviation } from './deviations.ts';
import { isKnownProducer } from './producers.ts';

interface Producer {
  name: string;
  version: JsonValue | undefined;
}

/** What even `strict` admits, each from one release of one producer. */
const PROFILES = [
  { name: 'mitmproxy', version: '12.2.3', kind: 'null', pointer: '/log/entries/*/request/postData/text' },
  { name: 'Playwright', version: '1.58.2', kind: 'bracketed-ipv6', pointer: '/log/entries/*/serverIPAddress' },
];

/** What an exchange cannot do without. */
const ESSENTIAL =
  /^\/log\/entries\/\*(?:\/request(?:\/method|\/url)?|\/response(?:\/status)?|\/\w+\/headers\/\*(?:\/name)?)?$/;

/** What was sent and received. A producer may leave it out, but another type would be misread. */
const PAYLOAD = /^\/log\/entries\/\*\/\w+\/(?:headers|(?:content|postData)(?:\/text|\/encoding)?)$/;

function isMetadata({ kind, pointer }: HarDeviation): boolean {
  if (kind === 'unknown-version' || kind === 'invalid-base64') return false;
  if (kind === 'unescaped-url' || kind === 'relative-url') return true;
  return !ESSENTIAL.test(pointer) && !(kind === 'wrong-type' && PAYLOAD.test(pointer));
}

function admits(policy: ValidationPolicy, { name, version }: Producer, deviation: HarDeviation): boolean {
  if (policy === 'tolerant') return true;
  const { kind, pointer } = deviation;
  if (policy === 'known-producers') return kind === 'browser-url' || (isKnownProducer(name) && isMetadata(deviation));
  return PROFILES.some(
    (profile) =>
      profile.name === name && profile.version === version && profile.kind === kind && profile.pointer === pointer,
  );
}

/** Throws at the first deviation that the policy does not admit. It runs last, since `creator` can follow `entries`. */
export function enforcePolicy(policy: ValidationPolicy, container: JsonValue, deviations: HarDeviation[]): void {
  const name = valueAt(container, '/log/creator/name');
  const producer = { name: typeof name === 'string' ? name : '', version: valueAt(container, '/log/creator/version') };
  const refused = deviations.find((deviation) => !admits(policy, producer, deviation));
  if (!refused) return;
  const { kind, first_pointer: pointer, count } = refused;
  const others = count > 1 ? ` (${count} places in all)` : '';
  throw new ReaError(
    'invalid_request',
    `The capture is not valid HAR 1.2: ${pointer} ${DEVIATION_KINDS[kind]}${others}.`,
    'Use --tolerant (validation: "tolerant") to read it as it is, with every deviation reported.',
    { reason: kind, pointer, validation: policy },
  );
}
