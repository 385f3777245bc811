import { RelationalModelSchema } from '@rea/environment-engine/schemas';
import { shapeIssues } from '@rea/evidence-core/schemas';
import { books, library } from '@rea/test-kit/library';
import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';
import fc from 'fast-check';
import { generateApplication, missesOf } from '../../../tools/generated-apps/index.ts';
import { learnModel } from './index.ts';

// These seeds hold every variant of every trait.
test.each(Array.from({ length: 24 }, (_, seed) => seed))(
  'the twin of generated application %i answers as it does',
  (seed) => {
    const application = generateApplication(seed);
    const twin = twinOf(application.recording);

    const misses = missesOf(application, (call) => {
      const { status, content_type = null, headers, body } = twin.send(call);
      return status && headers ? { status, content_type, headers, body } : undefined;
    });

    expect(misses).toEqual([]);
    expect(shapeIssues(RelationalModelSchema, twin.model)).toEqual([]);
  },
);

test('one recording always gives one model', () => {
  const learned = () => JSON.stringify(learnModel(generateApplication(3).recording));

  expect(learned()).toBe(learned());
});

test('a type that takes too long stays on its recordings, and the others are served', () => {
  const story = library();
  const random = fc.sample(fc.nat(999), { seed: 1, numRuns: 3000 });
  const event = (id: number) => ({
    id,
    ...Object.fromEntries([...'abcdefgh'].map((name) => [name, `kind ${id % 5}`])),
  });
  for (let call = 0; call < 60; call++) {
    const ids = new Set(random.slice(call * 50, call * 50 + 50));
    story.get(`/events?${[...'pqrstuvw'].map((name) => `${name}${name}=word${call}`).join('&')}`, [...ids].map(event));
  }
  const twin = twinOf(story.delete(`/events/${random[0]}`));

  expect(twin.model.limitations).toEqual([expect.stringMatching(/event could not be learned \(it took too long\)/)]);
  expect([twin.get('/events').source, twin.delete('/events/1').source]).toEqual(['replay', 'refused']);
  expect(twin.get('/books/2').body).toEqual(books[1]);
});

test('any traffic gives a model that answers any of its calls', () => {
  const name = fc.constantFrom('id', 'name', 'data', 'book_id', 'tags', 'count', 'constructor', '');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 1, 2, 'Emma', ''),
      fc.dictionary(name, tie('json'), { maxKeys: 4 }),
      fc.array(tie('json'), { maxLength: 3 }),
    ),
  }));
  const call = fc.record({
    method: fc.constantFrom('GET', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE'),
    target: fc.constantFrom(
      '/books',
      '/books/1',
      '/books/2',
      '/books/1/tags',
      '/books/1/tags/2',
      '/books?name=Emma',
      '/',
    ),
    sent: json,
    answered: json,
    status: fc.constantFrom(200, 200, 201, 404, 422),
  });

  fc.assert(
    fc.property(fc.array(call, { maxLength: 8 }), (calls) => {
      const story = library();
      for (const { method, target, sent, answered, status } of calls)
        story.call(method, target, method === 'GET' ? undefined : sent, answered, { status });
      const twin = twinOf(story);
      for (const { method, target, sent } of calls) twin[method.toLowerCase() as 'get'](target, sent);

      expect(twin.model.limitations).toEqual([]);
      expect(shapeIssues(RelationalModelSchema, twin.model)).toEqual([]);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a recording with no calls gives an empty model', () => {
  expect(learnModel(recording().build())).toMatchObject({ routes: [], types: {}, clock_start_ms: null });
});
