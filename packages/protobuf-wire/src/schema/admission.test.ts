import { createHash } from 'node:crypto';
import { Budget } from '@rea/evidence-core';
import { refusal } from '@rea/test-kit/format-contract';
import { bytes, descriptorSet, field, hex } from '@rea/test-kit/protobuf';
import { loadDescriptorSet } from '../index.ts';

const int = (name: string, number: number, more = {}) => ({ name, number, type: 5, label: 1, ...more });
const message = (name: string, more = {}) => ({ name, ...more });
const file = (name: string, more = {}) => ({ name, package: 'shop', ...more });
const withFields = (...field: object[]) =>
  file('a', { messageType: [message('M', { field, oneofDecl: [{ name: 'o' }] })] });

/** A file with raw bytes as its options, where custom ones are unknown fields. */
const withOptions = (...options: Buffer[]) => field(1, field(1, 'a.proto'), field(8, ...options));

test.each<[string, object[]]>([
  ['no-files', []],
  ['unnamed-file', [{ package: 'shop' }]],
  ['missing-import', [file('a', { dependency: ['b'] })]],
  ['conflicting-files', [file('a'), file('a', { syntax: 'proto3' })]],
  ['conflicting-files', [file('a'), file('a', { syntax: '' })]],
  ['duplicate-field-number', [withFields(int('a', 1), int('b', 2), int('c', 1, { oneofIndex: 0 }))]],
  [
    'duplicate-field-number',
    [file('a', { messageType: [message('M', { nestedType: [message('N', { field: [int('a', 3), int('b', 3)] })] })] })],
  ],
  ['invalid-field', [withFields(int('a', 0))]],
  ['unresolved-type', [withFields(int('a', 1, { type: 11, typeName: '.shop.Gone' }))]],
  ['unresolved-type', [withFields(int('a', 1, { type: 14, typeName: '.shop.M' }))]],
  ['duplicate-name', [file('a', { messageType: [message('M')] }), file('b', { messageType: [message('M')] })]],
  ['duplicate-name', [file('a', { messageType: [message('M')], enumType: [{ name: 'M' }] })]],
  ['duplicate-name', [file('a', { service: [{ name: 'M' }], extension: [int('M', 9)] })]],
  [
    'duplicate-name',
    [
      file('a', {
        messageType: [message('M', { nestedType: [message('TagsEntry', { options: { mapEntry: true } })] })],
      }),
      file('b', { package: 'shop.M', messageType: [message('TagsEntry')] }),
    ],
  ],
])('%s is refused (%#)', async (reason, files) => {
  const error = await refusal(loadDescriptorSet(descriptorSet(...files)));

  expect(error).toMatchObject({ code: 'invalid_request', details: { reason } });
  expect(error.message).toContain('protobuf.schema.descriptor_set_path');
  expect(error.remediation.action).toContain('protoc --include_imports');
});

test('a missing import is named', async () => {
  const error = await refusal(loadDescriptorSet(descriptorSet(file('a.proto', { dependency: ['money.proto'] }))));

  expect(error.message).toContain('a.proto imports money.proto');
});

test('other scopes may reuse a name and a number', async () => {
  const item = message('Item', { field: [int('id', 1)] });
  const set = descriptorSet(
    file('a', { messageType: [item, message('Box', { nestedType: [item] })] }),
    file('b', { package: 'bank', messageType: [item] }),
  );

  expect([...(await loadDescriptorSet(set)).messages.keys()]).toEqual([
    'shop.Item',
    'shop.Box',
    'shop.Box.Item',
    'bank.Item',
  ]);
});

test('equal files coalesce, and the digest is still that of the whole input', async () => {
  const reordered = field(1, field(2, 'shop'), field(1, 'a'));
  const set = bytes(descriptorSet(file('a')), reordered);

  expect(await loadDescriptorSet(set)).toMatchObject({
    bytes: set.length,
    sha256: createHash('sha256').update(set).digest('hex'),
  });
});

test('custom options must match in bytes and order', async () => {
  const [x, y] = [field(50001, 1), field(50002, 2)];
  const pair = (...second: Buffer[]) => loadDescriptorSet(bytes(withOptions(x, y), withOptions(...second)));

  await expect(pair(x, y)).resolves.toBeDefined();
  for (const second of [[y, x], [x], [x, field(50002, 3)]]) {
    expect((await refusal(pair(...second))).details.reason).toBe('conflicting-files');
  }
});

test.each([
  ['length-exceeds-message', 0, hex('0a ffffffff0f')],
  ['length-exceeds-message', 5, field(1, field(1, 'a'), hex('2205'))],
  ['wire-type-mismatch', 2, field(1, field(1, 5))],
  ['invalid-utf8', 2, field(1, field(1, [0xff]))],
])('a wire fault gives its reason, %s, and its offset', async (reason, byte_offset, set) => {
  expect((await refusal(loadDescriptorSet(set))).details).toMatchObject({ reason, byte_offset });
});

test('source text, deep nesting and a spent budget each get their own refusal', async () => {
  let nested = field(1, 'M');
  for (let depth = 0; depth < 200; depth++) nested = field(3, nested);
  const budget = new Budget('It', 'Ask for less.', 100);

  expect((await refusal(loadDescriptorSet(bytes('syntax = "proto3";\n')))).message).toContain('.proto source');
  expect((await refusal(loadDescriptorSet(field(1, field(4, nested))))).details.reason).toBe('too-deep');
  expect((await refusal(loadDescriptorSet(descriptorSet(file('a')), { budget }))).code).toBe('resource_constraint');
});
