import { type FieldRule, rowsOfType, sameJson } from '@rea/environment-engine/plans/learning';
import { getMember } from '@rea/evidence-core';
import { clocksAgree } from '../clocks.ts';
import type { Sample } from '../sample.ts';
import { reproduces } from '../verify.ts';
import { clock, nestedClock } from './clock.ts';
import { recomposed } from './composed.ts';
import { constant } from './constant.ts';
import { copy } from './copy.ts';
import { derived } from './derived.ts';
import { echo } from './echo.ts';
import { identity } from './identity.ts';
import { increment } from './increment.ts';
import { madeObject } from './made-object.ts';
import { path } from './path.ts';
import { memberFor, type Proposer } from './question.ts';
import { reference } from './reference.ts';
import { sequence } from './sequence.ts';
import { set } from './set.ts';
import { slug } from './slug.ts';
import { stamp } from './stamp.ts';
import { templateOrComposed } from './template.ts';
import { unique } from './unique.ts';

/** A clock that a whole-object write sent back as the entity held it. */
const resentClock: Proposer = (question) => {
  const { field, sample } = question;
  const sent = getMember(sample.sent, memberFor(field, sample) ?? field);
  return sample.blind || clocksAgree(sent, getMember(sample.before, field)) ? clock(question) : [];
};

// Within each list, the first rule that explains a field wins. A later list can read the rules that earlier ones found.
const OF_NEW_IDENTITY = [echo, copy, slug, identity];
const OF_NEW_FIELD = [echo, copy, path, slug, clock, sequence, unique, reference, madeObject, nestedClock];
const OF_NEW_TEXT = [templateOrComposed];
const OF_SENT_FIELD = [echo, resentClock, slug, reference, constant];
const OF_CHANGED_FIELD = [clock, reference, nestedClock, increment, slug, unique, stamp];
const OF_OTHER_CHANGE = [recomposed, derived];

/** By field, every rule that explains it for one call, best first. A field that none explains has an empty list. */
export type Explanations = Map<string, FieldRule[]>;

/** Which of a call's fields a list of rules is tried on. */
type Stage = [proposers: Proposer[], fields: string[]];

function explain(stages: Stage[], sample: Sample, earlier: readonly Sample[]): Explanations {
  const explanations: Explanations = new Map();
  const held = rowsOfType(sample.state, sample.type);
  for (const [proposers, fields] of stages) {
    const rules = [...explanations.values()].flatMap((found) => found.slice(0, 1));
    for (const field of fields.filter((name) => !explanations.get(name)?.length)) {
      const value = getMember(sample.after, field);
      const proposals =
        value === undefined
          ? []
          : proposers.flatMap((propose) => propose({ field, value, sample, held, rules, earlier }));
      // Where nothing showed the field, a member of its name is taken to be stored as sent. The replay will tell.
      const standing = sample.shown.has(field)
        ? proposals.filter((rule) => reproduces(rule, field, sample))
        : proposals.slice(0, 1);
      explanations.set(field, standing);
    }
  }
  return explanations;
}

export function explainCreate(sample: Sample, earlier: readonly Sample[]): Explanations {
  const fields = [...sample.shown];
  const others = fields.filter((field) => field !== sample.idField);
  return explain(
    [
      [OF_NEW_IDENTITY, [sample.idField]],
      [OF_NEW_FIELD, others],
      [OF_NEW_TEXT, others],
    ],
    sample,
    earlier,
  );
}

/** It covers the fields that the call sent or changed. */
export function explainUpdate(
  sample: Sample,
  earlier: readonly Sample[],
  isAction: boolean,
  volatile: readonly string[],
): Explanations {
  const { before, after, shown } = sample;
  const sent = Object.keys(after).filter((field) => memberFor(field, sample) !== undefined);
  const changed = [...shown].filter(
    (field) => !sent.includes(field) && !volatile.includes(field) && !sameJson(getMember(before, field), after[field]),
  );
  return explain(
    [
      [OF_SENT_FIELD, sent],
      [OF_CHANGED_FIELD, changed],
      [isAction ? [...OF_OTHER_CHANGE, set] : OF_OTHER_CHANGE, changed],
    ],
    sample,
    earlier,
  );
}
