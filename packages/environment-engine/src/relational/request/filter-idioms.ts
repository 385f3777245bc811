const FIELD = String.raw`([A-Za-z_][\w./]*)`;
const VALUE = String.raw`("[^"]*"|'[^']*'|[^\s(),\]}]+)`;

const bound = (field: string, operator: string, value: string): string[] =>
  value === '*' ? [] : [`${field} ${operator} ${value}`];

type Rewrite = (...parts: string[]) => string;

/** The idioms of query languages, each with the plain clause that means the same. */
const IDIOMS: [RegExp, Rewrite][] = (
  [
    [String.raw`\b(?:to)?(?:lower|upper)\(${FIELD}\)`, (field) => field],
    [String.raw`(?<=[\s=<>,])(?:datetime(?:offset)?|guid|[A-Z]\w*(?:\.\w+)+)('[^']*')`, (literal) => literal],
    [String.raw`\bsubstringof\(${VALUE}, ?${FIELD}\)(?: eq true)?`, (value, field) => `${field} contains ${value}`],
    [String.raw`\bindexof\(${FIELD}, ?${VALUE}\) (?:ge 0|gt -1)`, (field, value) => `${field} contains ${value}`],
    [
      String.raw`\b${FIELD}/any\(\w+: ?\w+([\w/]*) (\w+) ${VALUE}\)`,
      (list, member, operator, value) => `${list}${member} ${operator} ${value}`,
    ],
    [String.raw`\bany\(${FIELD},([^()]+)\)`, (field, values) => `${field} in (${values})`],
    [
      String.raw`\b(\w+)\("${FIELD}", ?(\[[^\]]*\]|"[^"]*"|[\d.]+)\)`,
      (operator, field, value) => `${field} ${operator} ${value}`,
    ],
    [String.raw`("[^"]*") in ${FIELD}`, (value, field) => `${field} has ${value}`],
    [String.raw`\bnot ?\(${FIELD} eq ${VALUE}\)`, (field, value) => `${field} ne ${value}`],
    [String.raw`\b${FIELD} between ${VALUE} and ${VALUE}`, (field, from, to) => `${field} between (${from},${to})`],
    [String.raw`\b${FIELD}:\(([^()]+ OR [^()]+)\)`, (field, values) => `${field} in (${values.split(/ or /i).join()})`],
    [
      String.raw`\b${FIELD}:([[{])${VALUE} TO ${VALUE}([\]}])`,
      (field, open, from, to, close) =>
        [...bound(field, open === '[' ? 'ge' : 'gt', from), ...bound(field, close === ']' ? 'le' : 'lt', to)].join(
          ' and ',
        ),
    ],
    [String.raw`\b${FIELD}~(\w+)~(?=['\w])`, (field, operator) => `${field} ${operator} `],
    [String.raw`(?<=')~(and|or)~`, (joint) => ` ${joint} `],
    [String.raw`(?<=\w) ?(?:=~|~\*)`, () => '~'],
    [String.raw`(?<=\w)->>?'(\w+)'`, (member) => `.${member}`],
  ] satisfies [string, Rewrite][]
).map(([pattern, rewrite]) => [new RegExp(pattern, 'gi'), rewrite]);

const QUOTED = /"[^"]*"|'[^']*'/g;

function isQuoted(text: string, position: number): boolean {
  return [...text.matchAll(QUOTED)].some(({ index, 0: { length } }) => index < position && position < index + length);
}

function rewritten(text: string, [pattern, rewrite]: [RegExp, Rewrite]): string {
  return text.replace(pattern, (idiom, ...parts: string[]) =>
    isQuoted(text, Number(parts.at(-2))) ? idiom : rewrite(...parts),
  );
}

export function withoutIdioms(text: string): string {
  return IDIOMS.reduce(rewritten, text);
}
