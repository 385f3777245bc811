import type { Expression } from '../model/expression-schema.ts';

/** The expressions directly inside one. */
function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'text':
      return expression.parts;
    case 'transform':
    case 'reaches':
    case 'cut':
    case 'decimal':
    case 'round':
    case 'slice':
    case 'piece':
    case 'join':
    case 'joined':
    case 'unique':
    case 'add':
    case 'place':
    case 'former':
    case 'unsure':
    case 'scoped':
    case 'page_end':
      return [expression.of];
    case 'arithmetic':
      return [expression.left, expression.right];
    case 'clock':
      return [expression.of ?? [], expression.later ?? []].flat();
    case 'with':
    case 'without':
      return [expression.list, expression.item];
    case 'first':
      return expression.of;
    case 'cases':
      return [expression.on, ...expression.cases.map(({ then }) => then)];
    case 'if':
      return expression.else ? [expression.then, expression.else] : [expression.then];
    case 'object':
      return Object.values(expression.members);
    case 'amended':
      return [expression.of, ...Object.values(expression.members)];
    case 'by_type':
      return Object.values(expression.of);
    case 'array':
      return expression.items;
    case 'pages':
      return [...expression.before, expression.item, ...expression.after];
    case 'rows':
      return [expression.item];
    default:
      return [];
  }
}

/** The operands of an expression, each with the type of its current row where that is another. */
export function typedOperandsOf(expression: Expression): [type: string | undefined, operand: Expression][] {
  if (expression.kind === 'by_type') return Object.entries(expression.of);
  const type = expression.kind === 'scoped' || expression.kind === 'page_end' ? expression.type : undefined;
  return operandsOf(expression).map((operand) => [type, operand]);
}

/** An expression and all that it holds. */
export function partsOf(expression: Expression): Expression[] {
  return [expression, ...operandsOf(expression).flatMap(partsOf)];
}

const knownPaths = new WeakMap<Expression, string[][]>();

/** The paths of the current row that an expression reads. */
export function pathsUsed(expression: Expression): string[][] {
  const paths =
    knownPaths.get(expression) ??
    partsOf(expression).flatMap((part) => {
      if (part.kind === 'next' || part.kind === 'place' || part.kind === 'sibling')
        return part.per === undefined ? [] : [[part.per]];
      return part.kind === 'field' && part.scope === undefined && !part.holder ? [part.path] : [];
    });
  knownPaths.set(expression, paths);
  return paths;
}
