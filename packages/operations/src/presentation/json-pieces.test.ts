import { jsonPieces } from '../index.ts';

test('the pieces are the same in a reused buffer, whether or not they fit it', () => {
  const value = { records: [10, 200_000, 90_000, 900_000, 5].map((length) => 'é'.repeat(length)) };
  const reused = Buffer.alloc(2 ** 19);
  const copies = Array.from(jsonPieces(value, undefined, reused), (piece) => Buffer.from(piece));

  expect(Buffer.concat(copies).toString()).toBe(`${JSON.stringify(value)}\n`);
  expect(reused[0]).not.toBe(0);
});
