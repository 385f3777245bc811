import { type Candidate, matchAt } from './candidate.ts';
import { proposeValue } from './named-value.ts';
import { ruleForName } from './names.ts';

// Server functions pack an object as a list of names and a list of nodes: `"k":["user","password"],"v":[{…},{…}]`.

const OPENING = '"k":[';
const TOKENS = /"k":\[((?:"[^"]*",?){0,5000})\],"v":\[|"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g;
const PLAIN_NODE = /\{"t":(?:1,"s":"([^"\\]*(?:\\.[^"\\]*)*)|0,"s":(\d{4,}))/y;

function findInNode(text: string, position: number, name: string, found: Candidate[]): void {
  const rule = ruleForName(name);
  const [node, quoted, number] = (rule && matchAt(PLAIN_NODE, text, position)) ?? [];
  const value = quoted ?? number;
  if (!rule || node === undefined || value === undefined) return;
  const end = position + node.length;
  proposeValue(text, { start: end - value.length, end }, name, rule, found);
}

/** Reads one object and those inside it, and gives where it ends. */
function findInTree(text: string, start: number, found: Candidate[]): number {
  // For each open bracket, the names whose nodes are still to come in it, the next one last.
  const open: string[][] = [];
  TOKENS.lastIndex = start;
  for (let match; (match = TOKENS.exec(text));) {
    const [token, names] = match;
    const name = token === '{' ? open.at(-1)?.pop() : undefined;
    if (name !== undefined) findInNode(text, match.index, name, found);
    if (names !== undefined) open.push(names.slice(1, -1).split('","').reverse());
    else if (token === '{' || token === '[') open.push([]);
    else if (token === '}' || token === ']') open.pop();
    if (open.length === 0) return match.index + token.length;
  }
  return text.length;
}

/** Finds the values of secret names in trees of tagged nodes, where a name and its value stand apart. */
export function findInTaggedTrees(text: string, found: Candidate[]): void {
  for (let start = text.indexOf(OPENING); start >= 0;) start = text.indexOf(OPENING, findInTree(text, start, found));
}
