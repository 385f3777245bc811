import type { TwinOperation } from '@rea/environment-engine';
import type { TwinCoverage } from '@rea/environment-server';
import { printableLine } from '@rea/evidence-core';
import type { Style } from '../contract/terminal.ts';
import { clipped, counted, paragraphs } from '../presentation/layout.ts';

type Served = TwinOperation['served'];

const ROUTE_WIDTH = 40;

const SECTIONS: readonly [Served, string, keyof Style][] = [
  ['state', 'Stateful', 'green'],
  ['guess', 'Guessed', 'yellow'],
  ['recording', 'Replayed', 'cyan'],
  ['withheld', 'Withheld', 'red'],
];

/** Several operations can share a route, and their names tell them apart. */
function operationLine({ name, method, path_template }: TwinOperation, style: Style): string {
  const route = `${method.padEnd(6)} ${clipped(path_template, 100).padEnd(ROUTE_WIDTH)}`;
  return `  ${printableLine(route)}  ${style.dim(printableLine(name))}`;
}

/** Routes that share a reason stand together above it. */
function sectionLines(operations: readonly TwinOperation[], style: Style): string[] {
  const byNote = new Map<string, string[]>();
  for (const operation of operations) {
    const note = [operation.reason, operation.hint].filter(Boolean).join('\n');
    byNote.set(note, [...(byNote.get(note) ?? []), operationLine(operation, style)]);
  }
  const noteLine = (line: string): string => style.dim(`         ${printableLine(line)}`);
  return [...byNote].flatMap(([note, routes]) => [...routes, ...note.split('\n').filter(Boolean).map(noteLine)]);
}

/** What a twin serves, guesses, replays and withholds, with at most `most` operations of each. */
export function coverageText(coverage: TwinCoverage, style: Style, most = Infinity): string {
  const sections = SECTIONS.map(([served, title, colour]) => {
    const operations = coverage.operations.filter((operation) => operation.served === served);
    const more = operations.length > most ? [style.dim(`  and ${operations.length - most} more`)] : [];
    const heading = style[colour](`${title}: ${counted(operations.length, 'operation')}`);
    return operations.length > 0 && [heading, ...sectionLines(operations.slice(0, most), style), ...more].join('\n');
  });
  const { replayed, recorded_without_body: missing } = coverage.pages_and_assets;
  const files = `Pages and assets: ${replayed} replayed${missing > 0 ? `, ${missing} recorded without a body` : ''}`;
  return paragraphs(
    ...sections,
    replayed + missing > 0 && files,
    coverage.limitations.map((limitation) => style.dim(printableLine(limitation))).join('\n'),
  );
}
