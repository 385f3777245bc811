import {
  type ArgumentNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  parse,
  type SelectionNode,
  valueFromASTUntyped,
} from '@0no-co/graphql.web';
import { canonicalJson, isJsonObject, type JsonObject } from '@rea/evidence-core';
import { TRANSFORMS } from '../expressions/transforms.ts';
import { textOf } from '../request/terms.ts';
import type { GraphqlRequest } from './requests.ts';

/** A field that an operation asks for, with its fragments, variables and directives worked out. */
export interface Field {
  name: string;
  /** The member that holds it in the answer. */
  alias: string;
  /** The member that holds it in the model: its name, unless an alias stands for its arguments. */
  key: string;
  args: JsonObject;
  /** The types on which it is asked for, when only fragments ask for it. */
  on?: string[];
  members?: Field[];
}

export interface GraphqlOperation {
  isMutation: boolean;
  fields: Field[];
}

/** Fragments that spread each other can stand for any number of fields. */
const [MOST_SELECTIONS, DEEPEST] = [20_000, 60];
const LONGEST_DOCUMENT = 200_000;

interface Use {
  node: FieldNode;
  on: string | undefined;
}

class FieldCollector {
  readonly #fragments: ReadonlyMap<string, FragmentDefinitionNode>;
  #visited = 0;

  constructor(
    { definitions }: DocumentNode,
    private readonly variables: Record<string, unknown>,
  ) {
    this.#fragments = new Map(
      definitions.flatMap((node) => (node.kind === 'FragmentDefinition' ? [[node.name.value, node] as const] : [])),
    );
  }

  fields(selections: readonly SelectionNode[], depth: number): Field[] {
    const byAlias = new Map<string, [Use, ...Use[]]>();
    for (const use of this.#uses(selections, undefined, depth)) {
      const alias = (use.node.alias ?? use.node.name).value;
      if (!byAlias.get(alias)?.push(use)) byAlias.set(alias, [use]);
    }
    return [...byAlias].map(([alias, uses]) => {
      const name = uses[0].node.name.value;
      const args = this.#values(uses[0].node.arguments);
      const inner = uses.flatMap(({ node }) => node.selectionSet?.selections ?? []);
      const on = uses.flatMap((use) => use.on ?? []);
      return {
        name,
        alias,
        key: Object.keys(args).length > 0 ? alias : name,
        args,
        ...(on.length === uses.length && { on }),
        ...(inner.length > 0 && { members: this.fields(inner, depth + 1) }),
      };
    });
  }

  #uses(selections: readonly SelectionNode[], on: string | undefined, depth: number): Use[] {
    this.#visited += selections.length;
    if (this.#visited > MOST_SELECTIONS || depth > DEEPEST) throw new RangeError('The document selects too much.');
    return selections.flatMap((node): Use[] => {
      if (this.#isSkipped(node)) return [];
      if (node.kind === 'Field') return [{ node, on }];
      const fragment = node.kind === 'InlineFragment' ? node : this.#fragments.get(node.name.value);
      if (!fragment) throw new RangeError('The document lacks a fragment.');
      return this.#uses(fragment.selectionSet.selections, fragment.typeCondition?.name.value ?? on, depth + 1);
    });
  }

  #isSkipped({ directives = [] }: SelectionNode): boolean {
    return directives.some(({ name: { value: name }, arguments: given }) => {
      const holds = this.#values(given).if === true;
      return name === 'skip' ? holds : name === 'include' && !holds;
    });
  }

  /** Through JSON, which leaves out the variables that were not sent. */
  #values(given: readonly ArgumentNode[] = []): JsonObject {
    if (given.length === 0) return {};
    const entries = given.map(({ name, value }) => [name.value, valueFromASTUntyped(value, this.variables)]);
    return JSON.parse(JSON.stringify(Object.fromEntries(entries))) as JsonObject;
  }
}

/** Undefined for a subscription, and for a document that is missing, faulty or too large. */
export function operationOf({
  text,
  isPersisted,
  operationName,
  variables,
}: GraphqlRequest): GraphqlOperation | undefined {
  if (isPersisted || text.length > LONGEST_DOCUMENT || !isJsonObject(variables)) return undefined;
  try {
    const document = parse(text, { noLocation: true });
    const operations = document.definitions.filter((node) => node.kind === 'OperationDefinition');
    const chosen =
      operations.length === 1 ? operations[0] : operations.find(({ name }) => name?.value === operationName);
    if (!chosen || chosen.operation === 'subscription') return undefined;
    const given = Object.create(null) as Record<string, unknown>;
    for (const { variable, defaultValue } of chosen.variableDefinitions ?? [])
      if (defaultValue) given[variable.name.value] = valueFromASTUntyped(defaultValue);
    const collector = new FieldCollector(document, Object.assign(given, variables));
    return { isMutation: chosen.operation === 'mutation', fields: collector.fields(chosen.selectionSet.selections, 0) };
  } catch {
    return undefined;
  }
}

/** The same for two selections that bring the same members. Arguments may be private, so it holds only their digest. */
export function spellSelection(fields: readonly Field[] = []): string {
  const spelled = fields.map(({ key, args, members }) => {
    const digest =
      Object.keys(args).length > 0 ? `(${textOf(TRANSFORMS.sha256(canonicalJson(args))).slice(0, 8)})` : '';
    return key + digest + spellSelection(members);
  });
  return spelled.length > 0 ? `{${[...new Set(spelled)].sort().join(' ')}}` : '';
}
