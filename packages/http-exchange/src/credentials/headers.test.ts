import { credentialFacts } from '@rea/http-exchange';

test.each([
  ['Authorization', 'bearer abc', { scheme: 'Bearer' }],
  ['Authorization', 'sk-live abc', {}],
  ['Authorization', 'Basic', {}],
  ['Cookie', 'sid=abc; bare-value; c2VjcmV0==; lang=en', { cookies: [{ name: 'sid' }, { name: 'lang' }] }],
  [
    'Set-Cookie',
    'sid=abc; Path=/; Secure; token=xyz; SameSite=xyz',
    { cookies: [{ name: 'sid', attributes: ['Path=/', 'Secure'] }] },
  ],
  [
    'Set-Cookie',
    'a=1; HttpOnly\nb=; Max-Age=0',
    {
      cookies: [
        { name: 'a', attributes: ['HttpOnly'] },
        { name: 'b', attributes: ['Max-Age=0'] },
      ],
    },
  ],
  ['Set-Cookie', 'c2VjcmV0cw=; Secure', {}],
])('of %s: %j, only standard facts are kept', (name, value, facts) => {
  expect(credentialFacts(name, value)).toEqual(facts);
});

test('what follows a semicolon inside a quoted value is neither a name nor an attribute', () => {
  expect(credentialFacts('Cookie', 'a="x; s3cret=1"; b=2')).toEqual({ cookies: [{ name: 'a' }, { name: 'b' }] });
  expect(credentialFacts('Set-Cookie', 'a="x; path=/s3cret; y"; Secure')).toEqual({
    cookies: [{ name: 'a', attributes: ['Secure'] }],
  });
});
