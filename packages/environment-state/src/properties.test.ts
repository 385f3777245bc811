import { projectState } from '@rea/environment-state';
import { CrudApp, type Habits } from '@rea/test-kit/crud-app';
import { at, environment, NOW } from '@rea/test-kit/environment';
import { recording } from '@rea/test-kit/recording';
import fc from 'fast-check';

const RUNS = { seed: 5, numRuns: 25 };
const COLORS = ['red', 'green', 'blue'];

const flag = fc.boolean();
const habits: fc.Arbitrary<Habits> = fc
  .record({
    ids: fc.constantFrom('numbers', 'uuids'),
    order: fc.constantFrom('oldest', 'newest', 'title'),
    wrapsItems: flag,
    wrapsLists: flag,
    stamps: flag,
    slugs: flag,
    versions: flag,
    links: flag,
    update: fc.constantFrom('PUT', 'PATCH'),
    updateAnswers: flag,
  })
  // No field shows the order of creation there, so no plan can sort by it.
  .filter(({ ids, order, stamps }) => ids === 'numbers' || order !== 'newest' || stamps);

function seeded(chosen: Habits) {
  const app = new CrudApp(chosen);
  ['Pay Rent', 'Buy Milk', 'Walk Dog', 'Fix Bike'].forEach((title, n) =>
    app.answer('POST', '/api/notes', { title, color: COLORS[n % 3] }, at(n - 90_000)),
  );
  return app;
}

/** Records a visit that reads the application, then makes each kind of write and reads it back. */
function visit(app: CrudApp) {
  const story = recording();
  let index = 0;
  const call = (method: string, target: string, sent?: object) => {
    const { status, body } = app.answer(method, target, sent, at(index++));
    story.call(method, target, sent, body, { status });
    return body;
  };
  const write = (method: string, target: string, sent?: object) => {
    const answer = call(method, target, sent);
    call('GET', method === 'POST' ? `${target}/${(answer.note ?? answer).id}` : target);
    call('GET', '/api/notes');
  };
  const [first, second] = app.notes.map(({ id }) => `/api/notes/${id}`);
  for (const target of ['/api/notes', first!, '/api/notes?color=red', '/api/notes?limit=2&offset=1'])
    call('GET', target);
  const initialReads = index;
  write('POST', '/api/notes', { title: 'Call Ann', color: 'blue' });
  write('POST', '/api/notes', { title: 'Read Book' });
  write(app.habits.update, first!, { title: 'Add Salt', color: 'green' });
  write('DELETE', second!);
  return { story, initialReads };
}

test('serving the recorded calls in order gives the recorded answers, but for what is generated', () => {
  const generated = /[\da-f]{8}-[\da-f-]{27}|\d{4}-\d\d-\d\dT[\d:.]+Z/g;
  const masked = (body: unknown) => JSON.parse(JSON.stringify(body ?? null).replace(generated, '…'));

  fc.assert(
    fc.property(habits, (chosen) => {
      const { story, initialReads } = visit(seeded({ ...chosen, ids: 'numbers' }));
      const { state, call } = environment(story);
      expect(state.writes.map((plan: any) => plan.reason)).toEqual([null, null, null]);

      story.har().log.entries.forEach(({ request, response }: any, ordinal: number) => {
        const { answer } = call(
          request.method,
          request.url.replace('http://app.test', ''),
          request.postData && JSON.parse(request.postData.text),
        );
        const recorded = response.content.text ? JSON.parse(response.content.text) : undefined;
        const compared = ordinal < initialReads ? (body: unknown) => body : masked;
        expect([answer.status, compared(answer.body)]).toEqual([response.status, compared(recorded)]);
      });
    }),
    RUNS,
  );
});

test('the engine answers fresh calls as a generated application does', () => {
  const step = fc.record({
    kind: fc.constantFrom('create', 'update', 'delete', 'item', 'list', 'filter', 'page'),
    pick: fc.nat(20),
    word: fc.stringMatching(/^[A-Z][a-z]{2,6}$/),
  });

  fc.assert(
    fc.property(habits, fc.array(step, { minLength: 10, maxLength: 25 }), (chosen, steps) => {
      const { call } = environment(visit(seeded(chosen)).story);
      const real = seeded(chosen);
      const known = real.notes.map(({ id }) => id);

      steps.forEach(({ kind, pick, word }, n) => {
        const [item, sent] = [
          `/api/notes/${known[pick % known.length]}`,
          { title: `${word} ${n}`, color: COLORS[pick % 3] },
        ];
        const [method, target, body] = {
          create: ['POST', '/api/notes', pick % 2 ? sent : { title: sent.title }],
          update: [chosen.update, item, sent],
          delete: ['DELETE', item],
          item: ['GET', item],
          list: ['GET', '/api/notes'],
          filter: ['GET', `/api/notes?color=${sent.color}`],
          page: ['GET', `/api/notes?limit=${1 + (pick % 4)}&offset=${pick % 3}`],
        }[kind] as [string, string, object?];
        const served = call(method, target, body);
        const id = kind === 'create' ? (served.answer.body.note ?? served.answer.body).id : undefined;
        if (id !== undefined) known.push(id);
        const expected = real.answer(method, target, body, NOW, id);

        expect(served.answer?.status ?? served.status).toBe(expected.status);
        if (served.answer) expect(served.answer.body).toEqual(expected.body);
      });
    }),
    RUNS,
  );
});

test('any traffic gives a state that can be served, and the same one twice', () => {
  const name = fc.constantFrom('id', 'name', 'items', 'total', 'deleted', 'ids', '__proto__', '', '0', 'a/b');
  const { body } = fc.letrec((tie) => ({
    body: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, '1', 'a & b', '', null, true, at(3)),
      fc.array(tie('body'), { maxLength: 2 }),
      fc.array(fc.tuple(name, tie('body')), { maxLength: 3 }).map(Object.fromEntries),
      fc.record({ id: fc.constantFrom(1, 2, 3), name: tie('body') }, { noNullPrototype: true }),
    ),
  }));
  const traffic = fc.record({
    method: fc.constantFrom('GET', 'GET', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE'),
    target: fc.constantFrom(
      '/a',
      '/a',
      '/a/1',
      '/a/1',
      '/a/2/',
      '/a/1/b',
      '/a?limit=1',
      '/a?sort=name&x',
      '/',
      '/1',
      '/a//',
    ),
    sent: body,
    answered: body,
    status: fc.constantFrom(200, 200, 200, 200, 204, 302, 404, 0),
  });

  fc.assert(
    fc.property(fc.array(traffic, { minLength: 4, maxLength: 14 }), (calls) => {
      const story = calls.reduce(
        (each, { method, target, sent, answered, status }) => each.call(method, target, sent, answered, { status }),
        recording(),
      );
      const { state, call, exported, load } = environment(story);
      for (const { method, target, sent } of calls) expect(call(method, target, sent).kind).not.toBe('unknown');
      load(exported());

      expect(JSON.stringify(projectState(story.build()).result)).toBe(JSON.stringify(state));
    }),
    { ...RUNS, numRuns: 100 },
  );
});
