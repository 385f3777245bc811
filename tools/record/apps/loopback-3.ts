import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const SERVER = `
const loopback = require('loopback');
const app = loopback({ localRegistry: true });
app.set('remoting', { errorHandler: { log: false } });
app.dataSource('db', { connector: 'memory', file: process.env.DATABASE });
const needed = (type) => ({ type, required: true });
const models = {
  Teacher: [{ name: needed('string'), department: 'string' }, { courses: { type: 'hasMany', model: 'Course' } }],
  Student: [
    { name: needed('string'), email: needed('string'), year: 'number', boarder: { type: 'boolean', default: false } },
    { courses: { type: 'hasMany', model: 'Course', through: 'Enrolment' } },
  ],
  Course: [{ title: needed('string'), credits: 'number', term: { type: 'string', default: 'autumn' }, created: { type: 'date', defaultFn: 'now' } }, {
    teacher: { type: 'belongsTo', model: 'Teacher' },
    assignments: { type: 'hasMany', model: 'Assignment' },
    students: { type: 'hasMany', model: 'Student', through: 'Enrolment' },
  }],
  Assignment: [{ title: needed('string'), due: 'date', points: 'number' }, { course: { type: 'belongsTo', model: 'Course' } }],
  Enrolment: [{ grade: 'string' }, { course: { type: 'belongsTo', model: 'Course' }, student: { type: 'belongsTo', model: 'Student' } }],
};
const made = Object.entries(models).map(([name, [properties, relations]]) => app.registry.createModel({ name, plural: name.toLowerCase() + 's', properties, relations }));
for (const model of made) app.model(model, { dataSource: 'db' });
app.models.Student.validatesUniquenessOf('email');
app.models.Course.validatesInclusionOf('term', { in: ['autumn', 'spring', 'summer'] });
app.use('/api', loopback.rest());
app.listen(Number(process.env.PORT), '127.0.0.1');
`;

const TEACHERS = { Chemist: 'science', Historian: 'humanities', Geometer: 'maths', Linguist: 'humanities' };
const STUDENTS = 'Prefect Goalkeeper Violinist Debater Rower Painter Chorister Sprinter Editor Gardener'.split(' ');
const COURSES: [title: string, credits: number, term: string, teacherId: number, students: number[]][] = [
  ['Organic chemistry', 6, 'autumn', 1, [1, 4, 5]],
  ['Ancient history', 4, 'spring', 2, [2, 3, 9]],
  ['Linear algebra', 8, 'autumn', 3, [1, 8]],
  ['French for beginners', 3, 'summer', 4, [3, 6, 7, 10]],
  ['Modern history', 5, 'autumn', 2, [4, 9]],
  ['Statistics', 7, 'spring', 3, [2, 5, 8]],
  ['Lab safety', 1, 'summer', 1, []],
  ['Latin poetry', 2, 'spring', 4, [7, 9]],
  ['Kitchen chemistry', 2, 'spring', 1, [6, 10]],
  ['Algebra revision', 3, 'summer', 3, [2]],
  ['Local archives', 4, 'autumn', 2, [1, 10]],
];

const emailOf = (name: string): string => `${name.toLowerCase()}@example.org`;
const json = (value: object): string => encodeURIComponent(JSON.stringify(value));
const find = (path: string, filter: object): string => `/api/${path}?filter=${json(filter)}`;
const count = (path: string, where: object): string => `/api/${path}/count?where=${json(where)}`;
const course = (id: number): string => find(`courses/${id}`, { include: ['teacher', 'students', 'assignments'] });

async function start(site: Site): Promise<void> {
  const env = { DATABASE: join(site.data, 'school.json'), PORT: String(site.port), NODE_ENV: 'production' };
  site.serve(process.execPath, ['--eval', SERVER], { cwd: site.installed, env });
  await site.answers('/api/courses');
}

async function seed(client: Client): Promise<void> {
  for (const [name, department] of Object.entries(TEACHERS))
    await client.send('POST', '/api/teachers', { name, department });
  for (const [index, name] of STUDENTS.entries()) {
    const student = { name, email: emailOf(name), year: 1 + (index % 4), boarder: index % 3 === 0 };
    await client.send('POST', '/api/students', student);
  }
  for (const [index, [title, credits, term, teacherId, students]] of COURSES.entries()) {
    const path = `/api/courses/${index + 1}`;
    await client.send('POST', '/api/courses', { title, credits, term, teacherId });
    for (const id of students)
      await client.send('PUT', `${path}/students/rel/${id}`, { grade: 'ABC'[(id + index) % 3] });
    for (const [turn, kind] of ['Essay', 'Quiz'].slice(0, (index + 2) % 3).entries()) {
      const due = `2025-0${3 + turn}-${10 + index}`;
      await client.send('POST', `${path}/assignments`, { title: `${kind}: ${title}`, due, points: 5 * credits + turn });
    }
  }
}

async function learn(client: Client): Promise<void> {
  await client.look(
    ...['teachers', 'students', 'assignments', 'enrolments', 'courses/count'].map((path) => `/api/${path}`),
    ...[0, 4, 8].map((skip) => find('courses', { limit: 4, skip })),
    find('courses', { order: 'title ASC', limit: 5, include: 'teacher' }),
    find('courses', { where: { term: 'spring' }, order: 'credits DESC' }),
    count('courses', { term: 'spring' }),
    find('courses', { where: { title: { like: 'history', options: 'i' } } }),
    find('courses', { where: { credits: { gte: 5 } }, fields: ['id', 'title', 'credits'] }),
    find('courses', { where: { or: [{ term: 'summer' }, { teacherId: 2 }] } }),
    find('students', { where: { year: { inq: [1, 4] } }, order: 'name ASC' }),
    find('students', { where: { boarder: true } }),
    find('students/findOne', { where: { email: emailOf('Rower') } }),
    find('assignments', { where: { points: { between: [10, 25] } }, order: 'due DESC' }),
    find('teachers/2', { include: 'courses' }),
    ...[1, 4, 50].map(course),
    '/api/courses/2/students',
    '/api/courses/2/students/count',
    '/api/courses/1/assignments',
    '/api/courses/3/teacher',
    '/api/students/9',
    '/api/students/9/courses',
    '/api/teachers/1/courses',
  );
  await client.send('POST', '/api/teachers', { name: 'Astronomer', department: 'science' });
  await client.attempt('POST', '/api/students', { name: 'Second rower', email: emailOf('Rower') });
  await client.send('POST', '/api/students', { name: 'Drummer', email: emailOf('Drummer'), year: 2 });
  await client.attempt('POST', '/api/courses', { credits: 3 });
  await client.send('POST', '/api/courses', { title: 'Night sky', credits: 3, teacherId: 5 });
  await client.send('POST', '/api/teachers/5/courses', { title: 'Orbits', credits: 6, term: 'spring' });
  await client.send('POST', '/api/courses/12/assignments', { title: 'Moon diary', due: '2025-05-02', points: 12 });
  for (const id of [11, 9]) await client.send('PUT', `/api/courses/12/students/rel/${id}`, { grade: 'B' });
  await client.look(course(12));
  await client.send('DELETE', '/api/courses/2/students/rel/9');
  await client.send('PATCH', '/api/courses/4', { credits: 4, teacherId: 2 });
  await client.send('PATCH', '/api/students/9', { boarder: true });
  await client.send('PUT', '/api/teachers/2', { name: 'Senior historian', department: 'humanities' });
  await client.send('POST', `/api/courses/update?where=${json({ teacherId: 1 })}`, { term: 'summer' });
  await client.send('DELETE', '/api/courses/1/assignments/2');
  for (const id of [7, 7]) await client.send('DELETE', `/api/courses/${id}`);
  await client.look(
    ...[1, 4, 7].map(course),
    '/api/students/9/courses',
    '/api/courses/2/students',
    find('teachers/2', { include: 'courses' }),
    ...['courses', 'courses/count', 'students', 'enrolments'].map((path) => `/api/${path}`),
  );
}

async function probe(client: Client): Promise<void> {
  await client.look(
    find('courses', { order: 'title DESC', limit: 3, skip: 3, include: 'teacher' }),
    find('courses', { where: { term: 'autumn', credits: { gte: 5 } }, order: 'credits ASC' }),
    find('courses', { where: { title: { like: 'algebra', options: 'i' } }, fields: ['id', 'title'] }),
    count('courses', { teacherId: 3 }),
    find('students', { where: { or: [{ year: 3 }, { boarder: true }] }, limit: 4 }),
    find('students/findOne', { where: { email: emailOf('Painter') } }),
    find('assignments', { where: { courseId: { inq: [4, 5, 8] } }, order: 'points DESC' }),
    find('teachers/4', { include: 'courses' }),
    ...[6, 31].map(course),
    '/api/courses/9/teacher',
    '/api/students/10/courses',
    '/api/courses/4/students/count',
  );
  await client.send('POST', '/api/students', { name: 'Fencer', email: emailOf('Fencer'), year: 3, boarder: true });
  await client.attempt('POST', '/api/students', { name: 'Deputy editor', email: emailOf('Editor') });
  await client.send('POST', '/api/teachers/4/courses', { title: 'Phonetics', credits: 5 });
  await client.send('POST', '/api/courses/6/assignments', { title: 'Class survey', due: '2025-06-09', points: 18 });
  await client.send('PUT', '/api/courses/6/students/rel/11', { grade: 'A' });
  await client.send('PUT', '/api/courses/12/students/rel/10', { grade: 'C' });
  await client.send('DELETE', '/api/courses/4/students/rel/10');
  await client.send('PATCH', '/api/courses/9', { title: 'Food chemistry', teacherId: 3 });
  await client.send('PATCH', '/api/students/5', { year: 2 });
  await client.send('POST', `/api/courses/update?where=${json({ term: 'summer' })}`, { credits: 2 });
  await client.send('DELETE', '/api/courses/4/assignments/4');
  await client.send('DELETE', '/api/courses/10');
  await client.look(
    ...[6, 12, 10].map(course),
    '/api/students/10/courses',
    '/api/courses/4/students',
    '/api/courses/4/assignments',
    '/api/teachers/3/courses',
    count('courses', { credits: 2 }),
    find('students', { where: { year: { inq: [2, 3] } }, order: 'name DESC' }),
    find('enrolments', { where: { courseId: 6 } }),
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'LoopBack 3',
    version: '3.28.0',
    api_style: 'REST generated from models, with a JSON filter in the query and routes for each relation.',
  },
  port: 19703,
  start,
  seed,
  learn,
  probe,
};
