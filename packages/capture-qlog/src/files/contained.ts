import {
  isJsonObject,
  type JsonContainer,
  type JsonObject,
  ReaError,
  splitJson,
  type TextStream,
} from '@rea/evidence-core';
import { invalidHeader } from '../errors.ts';
import { columnarQlog, profileOf } from './profile.ts';
import type { Header, LoggedEvent, QlogFile, Trace } from './qlog-file.ts';

const TRACES = '/traces/';

function tracesOf({ value, arrays }: JsonContainer): Trace[] {
  const { traces } = value as JsonObject;
  if (!Array.isArray(traces)) throw invalidHeader('/traces', 'is not a list');
  const lists = new Set(arrays);
  return traces.map((members, index) => {
    const pointer = TRACES + index;
    if (!isJsonObject(members)) throw invalidHeader(pointer, 'is not an object');
    // A trace that could not be collected has a description of the error in place of events.
    const failed = members.events === undefined && typeof members.error_description === 'string';
    if (!failed && !lists.has(`${pointer}/events`)) throw invalidHeader(`${pointer}/events`, 'is not a list');
    return { pointer, members };
  });
}

/** One JSON document, with a list of traces that each hold their events. */
export function containedFile(text: TextStream): QlogFile {
  const split = splitJson(text, ['traces', '*', 'events']);

  async function* events(): AsyncGenerator<LoggedEvent> {
    let isFirst = true;
    let held: LoggedEvent | undefined;
    try {
      for await (const { value, numeric_literals, pointer } of split.items) {
        if (isFirst && Array.isArray(value)) throw columnarQlog(pointer);
        const traceIndex = parseInt(pointer.slice(TRACES.length), 10);
        const event: LoggedEvent = { value, numeric_literals, location: { kind: 'json-pointer', pointer }, traceIndex };
        // A first event without a name mostly means another version, which only the whole header can tell.
        if (isFirst && isJsonObject(value) && value.name === undefined) held = event;
        else if (!held) yield event;
        isFirst = false;
      }
    } catch (error) {
      // A header that more JSON follows is how JSON lines begin.
      if (error instanceof ReaError && error.details?.reason === 'trailing') profileOf(split.container().value, 'JSON');
      throw error;
    }
    if (!held) return;
    header();
    yield held;
  }

  function header(): Header {
    const container = split.container();
    const { value, numeric_literals } = container;
    return { value, numeric_literals, profile: profileOf(value, 'JSON'), traces: tracesOf(container) };
  }

  return { events: events(), header };
}
