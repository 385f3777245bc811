import { canonicalJson } from '@rea/evidence-core';

test('members are in code-unit order at every level, whatever their names', () => {
  const value = JSON.parse('{"b":[{"z":1,"a":null}],"9":0,"10":0,"__proto__":{"y":1,"x":2},"!":"é"}');
  expect(canonicalJson(value)).toBe('{"!":"é","10":0,"9":0,"__proto__":{"x":2,"y":1},"b":[{"a":null,"z":1}]}');
});
