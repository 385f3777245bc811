import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const site = { title: 'Corner shop', language: 'en', page_size: 20 };
const mail = { host: 'mail.example.com', port: 25, secure: false };
const renamed = { site: { ...site, title: 'Farm shop' }, mail };

type Call = [method: string, target: string, sent: unknown];

test.each<[string, Call, unknown, Call]>([
  [
    'by a section',
    ['PUT', '/settings/site', renamed.site],
    renamed.site,
    ['PUT', '/settings/mail', { ...mail, port: 587 }],
  ],
  [
    'by a dotted name in the path',
    ['PUT', '/settings/site.title', { value: 'Farm shop' }],
    undefined,
    ['PUT', '/settings/mail.port', { value: 587 }],
  ],
  [
    'by a name beside a value',
    ['POST', '/settings', { key: 'site.title', value: 'Farm shop' }],
    undefined,
    ['POST', '/settings', { key: 'mail.port', value: 587 }],
  ],
  [
    'in part, and shown whole',
    ['PATCH', '/settings', { site: { title: 'Farm shop' } }],
    renamed,
    ['PATCH', '/settings', { mail: { port: 587 } }],
  ],
])('settings are written %s', (_, recorded, answer, [method, target, sent]) => {
  const story = recording().get('/settings', { site, mail });
  story.call(...recorded, answer);
  const twin = twinOf(story.get('/settings', renamed));

  twin.call(method)(target, sent);
  expect(twin.get('/settings').body).toEqual({ site, mail: { ...mail, port: 587 } });
});

test('the small things in a map are rows, where writes name them', () => {
  const [shop, blog, wiki, docs] = [4, 5, 6, 7].map((host) => ({
    target: `http://10.0.0.${host}`,
    enabled: host !== 5,
  }));
  const twin = twinOf(
    recording()
      .get('/proxies', { shop, blog, wiki })
      .put('/proxies/docs', docs, { ok: true })
      .get('/proxies', { shop, blog, wiki, docs })
      .delete('/proxies/blog')
      .get('/proxies', { shop, wiki, docs }),
  );

  twin.put('/proxies/chat', blog);
  twin.delete('/proxies/shop');
  expect(twin.get('/proxies').body).toEqual({ blog, wiki, chat: blog });
});
