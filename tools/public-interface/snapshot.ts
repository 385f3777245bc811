// Compares the public interface with its snapshots, or with --write renews them. A line that goes may break a program.
import { readFileSync, writeFileSync } from 'node:fs';
import { libraryFacts } from './library-facts.ts';
import { operationFacts } from './operation-facts.ts';

const SNAPSHOTS = { 'libraries.txt': libraryFacts(), 'operations.txt': await operationFacts() };

for (const [name, facts] of Object.entries(SNAPSHOTS)) {
  const file = new URL(name, import.meta.url);
  const now = new Set(facts.toSorted());
  if (process.argv.includes('--write')) writeFileSync(file, `${[...now].join('\n')}\n`);
  const recorded = new Set(readFileSync(file, 'utf8').trimEnd().split('\n'));
  const gone = [...recorded].filter((fact) => !now.has(fact));
  const added = [...now].filter((fact) => !recorded.has(fact));
  for (const fact of gone) console.error(`gone:  ${fact}`);
  for (const fact of added) console.error(`added: ${fact}`);
  if (gone.length + added.length === 0) console.log(`${name}: ${now.size} facts hold`);
  else {
    console.error(`${name} differs. If no program written against it would break, run \`npm run snapshot\`.`);
    process.exitCode = 1;
  }
}
