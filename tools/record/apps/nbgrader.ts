import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const STUDENTS = ['Ada Marsh', 'Bruno Silva', 'Chen Wei', 'Dara Novak', 'Emil Berg', 'Farah Khan'];
const ASSIGNMENTS = ['sums', 'loops', 'tables'];

const pathOf = (site: Site): string => `${join(site.installed, 'bin')}:${process.env.PATH}`;

async function start(site: Site): Promise<void> {
  mkdirSync(join(site.data, 'exchange'), { recursive: true });
  writeFileSync(
    join(site.data, 'nbgrader_config.py'),
    `c.CourseDirectory.course_id = 'basics'\nc.Exchange.root = '${site.data}/exchange'\n`,
  );
  const flags = ['--allow-root', '--ip=127.0.0.1', `--port=${site.port}`, '--IdentityProvider.token='];
  site.serve(join(site.installed, 'bin/jupyter-server'), flags, { env: { PATH: pathOf(site) } });
  await site.answers('/formgrader/api/status');
}

/** A notebook of two questions that are marked by hand. */
function writeNotebook(folder: string, answer: string): void {
  const cells = ['first', 'second'].map((id, index) => ({
    id,
    cell_type: 'markdown',
    source: `The ${id} answer is ${answer}.`,
    metadata: {
      nbgrader: {
        grade: true,
        solution: true,
        locked: false,
        task: false,
        grade_id: id,
        points: 5 + index * 5,
        schema_version: 3,
      },
    },
  }));
  const kernelspec = { name: 'python3', display_name: 'Python 3', language: 'python' };
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'questions.ipynb'),
    JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec }, cells }),
  );
}

function seed(_: Client, site: Site): Promise<void> {
  const run = (...args: string[]): void =>
    void execFileSync(join(site.installed, 'bin/nbgrader'), args, {
      cwd: site.data,
      env: { PATH: pathOf(site), HOME: site.data },
      stdio: 'pipe',
    });
  const idOf = (name: string): string => name.toLowerCase().replace(/ .*/, '');
  const rows = STUDENTS.map((name) => `${idOf(name)},${name.replace(' ', ',')},${idOf(name)}@example.com`);
  writeFileSync(join(site.data, 'students.csv'), ['id,first_name,last_name,email', ...rows].join('\n'));
  run('db', 'student', 'import', 'students.csv');
  for (const [index, assignment] of ASSIGNMENTS.entries()) {
    writeNotebook(join(site.data, 'source', assignment), 'left to you');
    for (const name of STUDENTS.slice(index, index + 4))
      writeNotebook(join(site.data, 'submitted', idOf(name), assignment), String(name.length + index));
    run('generate_assignment', assignment);
    run('autograde', assignment, '--no-execute');
  }
  return Promise.resolve();
}

async function submit(user: User, opener: string, fields: Record<string, string>): Promise<void> {
  await user.click(opener);
  for (const [name, text] of Object.entries(fields)) await user.fill(`.modal .${name}`, text);
  await user.choose('button', 'Save');
}

async function mark(user: User, submission: number, points: number, comment: string): Promise<void> {
  await user.choose('link', `Submission #${submission}`);
  await user.fill('#first', String(points));
  await user.fill('#first-comment', comment);
  await user.choose('button', 'Full credit');
  await user.choose('link', 'questions');
}

interface Choices {
  students: [added: string, edited: string, shown: string];
  assignments: [added: string, marked: string];
  due: string;
  marks: [submission: number, points: number, comment: string][];
}

async function visit(user: User, { students, assignments, due, marks }: Choices): Promise<void> {
  await submit(user, 'text=Add new assignment', { name: assignments[0] });
  await submit(user, `tr:has-text("${assignments[1]}") .edit a`, { 'modal-duedate': due });
  await user.choose('link', 'Manage Students');
  const [first = '', last = ''] = students[0].split(' ');
  await submit(user, 'text=Add new student', { id: first.toLowerCase(), 'first-name': first, 'last-name': last });
  await submit(user, `tr:has-text("${students[1]}") .edit a`, { 'modal-email': `${students[1]}@example.org` });
  await user.choose('link', 'Manual Grading');
  await user.choose('link', assignments[1]);
  await user.choose('link', 'questions');
  for (const each of marks) await mark(user, ...each);
  await user.choose('link', assignments[1]);
  await user.open(`/formgrader/manage_submissions/${assignments[1]}`);
  await user.choose('link', 'Manage Students');
  await user.choose('link', students[2]);
  await user.choose('link', assignments[1]);
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    students: ['Greta Lind', 'bruno', 'Marsh, Ada'],
    assignments: ['graphs', 'sums'],
    due: '2030-03-04T12:00',
    marks: [
      [1, 3, 'Show your working.'],
      [3, 5, 'Well argued.'],
    ],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    students: ['Hugo Blanc', 'farah', 'Wei, Chen'],
    assignments: ['files', 'loops'],
    due: '2030-05-17T09:30',
    marks: [
      [2, 4, 'One step is missing.'],
      [4, 1, 'Read the question again.'],
    ],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'nbgrader',
    version: '0.9.5',
    api_style:
      'Lists at plural paths and records at singular ones, PUT that creates by name, and scores that are sums of other records.',
  },
  port: 18923,
  scored: /\/formgrader\/api\/(?!status)/,
  start,
  seed,
  enter: (user) => user.open('/formgrader/manage_assignments'),
  learn,
  probe,
};
