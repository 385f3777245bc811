import { type Command, OPERATIONS } from '../../packages/operations/src/index.ts';

interface Schema {
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

const WORDING = ['description', 'title'];

function commandFacts({ name, alias, parameters }: Command): string[] {
  const positional = parameters.filter(({ usage }) => !usage.startsWith('-'));
  return [
    `rea ${name}`,
    ...(alias ? [`rea ${name} is also ${alias}`] : []),
    ...parameters.map((parameter) => {
      const { usage, type = '', repeats, alias: other } = parameter;
      const place = positional.includes(parameter) ? `argument ${positional.indexOf(parameter) + 1}` : '';
      return [`rea ${name}`, place, usage, other && `or ${other}`, type, repeats && 'repeats']
        .filter(Boolean)
        .join(' ');
    }),
  ];
}

/** A variant of a union is named by its constant members, so that adding one leaves the others' lines alone. */
function variantName({ properties = {} }: Schema): string {
  const constants = Object.values(properties).flatMap((member) =>
    member.const === undefined ? [] : [String(member.const)],
  );
  return constants.length > 0 ? `(${constants.join(' ')})` : '';
}

function schemaFacts(
  place: string,
  { properties = {}, required = [], items, anyOf = [], ...keywords }: Schema,
): string[] {
  const constraints = Object.entries(keywords).filter(([keyword]) => !WORDING.includes(keyword));
  return [
    ...(constraints.length > 0 ? [`${place} ${JSON.stringify(Object.fromEntries(constraints))}`] : []),
    ...(required.length > 0 ? [`${place} requires ${required.toSorted().join(', ')}`] : []),
    ...Object.entries(properties).flatMap(([name, member]) => schemaFacts(`${place}/${name}`, member)),
    ...(items ? schemaFacts(`${place}/*`, items) : []),
    ...anyOf.flatMap((variant) => schemaFacts(place + variantName(variant), variant)),
  ];
}

/** A line for each command, flag, MCP tool and constraint on a tool's input. */
export async function operationFacts(): Promise<string[]> {
  const facts: string[] = [];
  for (const { command, tool, load } of OPERATIONS) {
    if (command) facts.push(...commandFacts(command));
    if (tool) facts.push(...schemaFacts(`tool ${tool} `, (await load()).input as Schema));
  }
  return facts;
}
