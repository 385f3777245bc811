import { shapeIssues } from '@rea/evidence-core/schemas';
import { RecordingSchema } from '@rea/http-exchange/schemas';
import { generateApplication, missesOf, TRAITS } from './index.ts';

const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
const applications = SEEDS.map((seed) => generateApplication(seed));

/** The misses of a twin that answers as a second run of the application does, after `spoil` has edited each answer. */
function missesOfRerun(seed: number, dialect = {}, spoil = (text: string, _index: number) => text) {
  const { fresh } = generateApplication(seed, { dialect, run: 1 });
  let index = -1;
  return missesOf(generateApplication(seed, { dialect }), (call) => {
    const rerun = fresh[++index]!;
    return JSON.stringify(call) === JSON.stringify(rerun.call)
      ? JSON.parse(spoil(JSON.stringify(rerun.answer), index))
      : undefined;
  });
}

test('a seed always gives the same application, as a valid recording', () => {
  expect(generateApplication(3)).toEqual(applications[3]);
  expect(shapeIssues(RecordingSchema, applications[3]!.recording)).toEqual([]);
});

test('the first seeds have every variant of every trait', () => {
  for (const [trait, variants] of Object.entries(TRAITS)) {
    expect(new Set(applications.map(({ dialect }: any) => dialect[trait]))).toEqual(new Set(variants));
  }
});

test('a second run of the application has no misses, though its ids and clocks differ', () => {
  expect(SEEDS.slice(0, 10).flatMap((seed) => missesOfRerun(seed))).toEqual([]);
});

test('replaying the recording misses most fresh calls', () => {
  for (const application of applications) {
    const misses = missesOf(application, ({ method, path, query, body }) => {
      const { response }: any =
        application.recording.exchanges.find(({ request }: any) => {
          const url = new URL(request.url.value);
          return (
            request.method === method &&
            url.pathname === path &&
            url.search.slice(1) === query &&
            request.body.data === (body ?? undefined)
          );
        }) ?? {};
      const headers = Object.fromEntries(response?.headers.map(({ name, value }: any) => [name, value]) ?? []);
      return (
        response && { ...response, headers, body: response.body.data ? JSON.parse(response.body.data) : undefined }
      );
    });
    expect(misses.length / application.fresh.length).toBeGreaterThan(0.8);
  }
});

describe('a twin is caught', () => {
  const dialect = { ids: 'uuid', clocks: 'iso', envelope: 'bare', receipts: 'entity' } as const;
  const [newId] = generateApplication(0, { dialect, run: 1 }).unpredictable.ids;

  test.each([
    ['leaving a clock at an old value', (text: string) => text.replaceAll('2026-03-02', '2026-02-02')],
    ['giving an id of another form', (text: string) => text.replaceAll(newId!, 'new')],
    [
      'changing an id later',
      (text: string, index: number) => (index > 20 ? text.replaceAll(newId!, newId!.toUpperCase()) : text),
    ],
    ['leaving out a total', (text: string) => text.replace('x-total-count', 'x-other')],
    ['adding a member', (text: string) => text.replace('"body":{', '"body":{"extra":1,')],
  ])('%s', (_name, spoil) => {
    expect(missesOfRerun(0, dialect, spoil)).not.toEqual([]);
  });
});
