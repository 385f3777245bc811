import { bytesSource, MIB } from '@rea/evidence-core';
import { firstMemberName, openZip } from '@rea/zip-archive';
import fc from 'fast-check';
import { zipSync } from 'fflate';

const zip = (files: Record<string, string | Buffer>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), { level }),
  );

/** Offsets within a directory entry. */
const [FLAGS, METHOD, CRC, COMPRESSED_SIZE, SIZE, HEADER_OFFSET] = [8, 10, 16, 20, 24, 42];

function withEntryField(bytes: Buffer, field: number, value: number) {
  bytes.writeUIntLE(value, bytes.lastIndexOf('PK\x01\x02') + field, field < CRC ? 2 : 4);
  return bytes;
}

async function whole(bytes: Buffer, limit = 64 * MIB) {
  const archive = await openZip(bytesSource(bytes));
  const files: Record<string, string> = {};
  for (const member of archive.members) files[member.name] = (await archive.read(member, limit)).toString('latin1');
  return files;
}

async function chunked(bytes: Buffer, limit = 64 * MIB) {
  const archive = await openZip(bytesSource(bytes));
  const files: Record<string, string> = {};
  for (const member of archive.members) {
    files[member.name] = '';
    for await (const chunk of archive.chunks(member, limit)) files[member.name] += chunk.toString('latin1');
  }
  return files;
}

describe.each([
  ['whole', whole],
  ['in chunks', chunked],
])('a member read %s', (_, read) => {
  test.each([0, 6] as const)('gives its bytes back at level %i, and folders are left out', async (level) => {
    const files = { 'b/one.txt': 'one', 'a/empty': '', large: 'abc'.repeat(MIB) };

    expect(await read(zip({ 'b/': '', ...files }, level))).toEqual(files);
  });

  test.each([
    ['a false checksum', CRC, 1, 'invalid_request', 'does not match its checksum'],
    ['a size that is too small', SIZE, 10, 'invalid_request', 'is not of the size that it declares'],
    ['a size that is too large', SIZE, 5001, 'invalid_request', 'is not of the size that it declares'],
    ['data that is cut short', COMPRESSED_SIZE, 12, 'invalid_request', 'corrupt or cut short'],
    ['data past the end', COMPRESSED_SIZE, 9999, 'invalid_request', 'does not fit in the file'],
    ['a false place', HEADER_OFFSET, 3, 'invalid_request', 'is not where the directory puts it'],
    ['a password', FLAGS, 1, 'unsupported_target', 'The archive is encrypted'],
    ['an unknown method', METHOD, 14, 'unsupported_target', 'compression method 14'],
  ])('is refused by name for %s', async (_, field, value, code, cause) => {
    const bytes = withEntryField(zip({ 'a.txt': 'x'.repeat(5000) }), field, value);

    await expect(read(bytes)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(cause),
      details: { member: 'a.txt' },
    });
  });

  test('is refused above the limit', async () => {
    await expect(read(zip({ big: 'x'.repeat(2 * MIB) }), MIB)).rejects.toMatchObject({
      code: 'resource_constraint',
      details: { member: 'big', limit_bytes: MIB },
    });
  });

  test('is intact or refused with a typed error, whichever byte is damaged', async () => {
    const files = { 'a.txt': 'alpha '.repeat(20), 'b.txt': 'beta' };
    const bytes = zip(files);
    const damage = fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (position, byte) => {
      const outcome = await read(Buffer.from(bytes).fill(byte, position, position + 1)).catch((error) => error);

      if (outcome.name) expect(outcome.name).toBe('ReaError');
      else expect(Object.values(files)).toEqual(expect.arrayContaining(Object.values(outcome)));
    });
    await fc.assert(damage, { seed: 3, numRuns: 300 });
  });
});

test('a long comment, and an archive stored inside the last member, do not hide the directory', async () => {
  const bytes = zip({ 'inner.zip': zip({ other: 'x' }) }, 0);
  bytes.writeUInt16LE(500, bytes.length - 2);
  const archive = await openZip(bytesSource(Buffer.concat([bytes, Buffer.alloc(500, 'c')])));

  expect(archive.members.map(({ name }) => name)).toEqual(['inner.zip']);
  expect(archive.comment.toString()).toBe('c'.repeat(500));
});

function asZip64(bytes: Buffer, members: bigint) {
  const end = Buffer.from(bytes.subarray(-22));
  const records = Buffer.alloc(76);
  records.write('PK\x06\x06', 0);
  records.writeBigUInt64LE(members, 32);
  records.writeBigUInt64LE(BigInt(end.readUInt32LE(16)), 48);
  records.write('PK\x06\x07', 56);
  records.writeBigUInt64LE(BigInt(bytes.length - 22), 64);
  return Buffer.concat([bytes.subarray(0, -22), records, end.fill(0xff, 8, 20)]);
}

test('a ZIP64 directory is read, unless it counts more members than could fit', async () => {
  expect(await whole(asZip64(zip({ a: 'one' }), 1n))).toEqual({ a: 'one' });
  await expect(whole(asZip64(zip({ a: 'one' }), 4_000_000_000n))).rejects.toThrow('does not fit in the file');
});

test('a directory that counts fewer members than it lists is refused', async () => {
  const bytes = zip({ a: '1', b: '2' });
  bytes.writeUInt16LE(1, bytes.length - 12);

  await expect(whole(bytes)).rejects.toThrow('has a directory that cannot be read');
});

test('a directory of thousands of members keeps its order', async () => {
  const names = Array.from({ length: 4100 }, (_, index) => `${'folder/'.repeat(10)}${index}.txt`);
  const { members } = await openZip(bytesSource(zip(Object.fromEntries(names.map((name) => [name, ''])), 0)));

  expect(members.map(({ name }) => name)).toEqual(names);
});

test('a truncated archive is refused at its end, and its first name can still be read', async () => {
  const bytes = zip({ 'raw/1_c.txt': 'GET' }).subarray(0, 60);

  await expect(whole(bytes)).rejects.toMatchObject({ code: 'invalid_request', details: { byte_offset: 60 } });
  expect(await firstMemberName(bytesSource(bytes))).toBe('raw/1_c.txt');
  expect(await firstMemberName(bytesSource(Buffer.from('{"log": {"version": "1.2", "entries": []}}')))).toBeUndefined();
});

test('a name that is listed twice is refused, and cannot steer a terminal', async () => {
  const bytes = zip({ '\x1b[2Ja': '1', '\x1b[2Jb': '2' });
  bytes.write('a', bytes.lastIndexOf('[2Jb') + 3);

  await expect(whole(bytes)).rejects.toThrow('The member \\u001b[2Ja is listed twice.');
});
