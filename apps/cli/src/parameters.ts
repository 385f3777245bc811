import { resolve } from 'node:path';
import { type JsonObject, type JsonValue, ReaError } from '@rea/evidence-core';
import type { CommandParameter } from '@rea/operations';
import { type Command, Option } from 'commander';

function nameOf({ usage }: CommandParameter): string {
  return /--[\w-]+/.exec(usage)?.[0] ?? usage;
}

function convert(parameter: CommandParameter, text: string): JsonValue {
  const refuse = (expected: string): ReaError =>
    new ReaError('invalid_request', `${nameOf(parameter)} takes ${expected}.`, 'Correct it. `--help` has an example.', {
      pointer: `/${parameter.key.replaceAll('.', '/')}`,
    });
  if (parameter.type === 'path' && text === '') throw refuse('a path, and was given an empty one');
  if (parameter.type === 'integer' && !/^\d{1,15}$/.test(text)) throw refuse('a whole number from 0');
  return parameter.type === 'path' ? resolve(text) : parameter.type === 'integer' ? Number(text) : text;
}

function assign(input: JsonObject, { key, repeats }: CommandParameter, value: JsonValue): void {
  const steps = key.split('.');
  const name = steps.pop() ?? key;
  const holder = steps.reduce((object, step) => (object[step] ??= {}) as JsonObject, input);
  if (repeats) ((holder[name] ??= []) as JsonValue[]).push(value);
  else holder[name] = value;
}

function checkConflicts(used: CommandParameter[]): void {
  for (const parameter of used) {
    const rival = used.find((other) => other.key === parameter.key && other !== parameter);
    if (rival)
      throw new ReaError(
        'invalid_request',
        `${nameOf(parameter)} and ${nameOf(rival)} contradict each other.`,
        'Give one of them.',
      );
  }
}

/** Declares a command's arguments and options, and gives the function that reads the parsed ones as an input. */
export function bindParameters(command: Command, parameters: readonly CommandParameter[]): () => JsonObject {
  const positional = parameters.filter(({ usage }) => !usage.startsWith('-'));
  const given: [CommandParameter, string | undefined][] = [];
  for (const { usage, description } of positional) command.argument(usage, description);
  for (const parameter of parameters.filter((each) => !positional.includes(each))) {
    const { usage, description, alias } = parameter;
    const hidden = alias ? [new Option(usage.replace(nameOf(parameter), alias).replace(/^-\w, /, '')).hideHelp()] : [];
    for (const option of [new Option(usage, description), ...hidden]) {
      command.addOption(option).on(`option:${option.name()}`, (text?: string) => given.push([parameter, text]));
    }
  }
  return () => {
    const input: JsonObject = {};
    positional
      .slice(0, command.args.length)
      .forEach((parameter, index) => given.push([parameter, command.args[index]]));
    checkConflicts([...new Set(given.map(([parameter]) => parameter))]);
    for (const [parameter, text] of given)
      assign(input, parameter, text === undefined ? (parameter.value ?? true) : convert(parameter, text));
    return input;
  };
}
