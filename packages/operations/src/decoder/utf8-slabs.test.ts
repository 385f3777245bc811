import { Utf8Slabs } from './utf8-slabs.ts';

test('kept texts have the bytes that Buffer.from gives, across slabs and at any size', () => {
  const slabs = new Utf8Slabs();
  const texts = Array.from({ length: 40 }, (_, index) => [...'aé€𝄞\ud800'][index % 5]!.repeat(index * 5000));
  const kept = texts.map((text) => (slabs.borrow('passing'), slabs.keep(text)));

  expect(kept.map((bytes, index) => bytes.equals(Buffer.from(texts[index]!)))).not.toContain(false);
});
