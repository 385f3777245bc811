import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const PEOPLE = 'ada bruno chen dara emil farah greta hugo'.split(' ');
const LISTS = ['bakers', 'drivers', 'announce', 'suppliers'];
const SIGNED = { authorization: `Basic ${btoa('admin:for-recordings-only')}` };
const AGREED = { pre_verified: true, pre_confirmed: true, pre_approved: true, send_welcome_message: false };

const configuration = (site: Site): string => `
[mailman]
layout: here
[paths.here]
var_dir: ${site.data}/var
[mta]
incoming: mailman.mta.null.NullMTA
[archiver.prototype]
enable: no
[webservice]
hostname: 127.0.0.1
port: ${site.port}
workers: 1
admin_user: admin
admin_pass: for-recordings-only
`;

/** Only the REST runner is started, so no mail is sent. */
async function start(site: Site): Promise<void> {
  const file = join(site.data, 'mailman.cfg');
  writeFileSync(file, configuration(site));
  site.serve('/usr/lib/mailman3/bin/runner', ['-C', file, '--runner=rest:0:1']);
  await site.waitUntil(async () => (await fetch(`${site.origin}/3.1/domains`, { headers: SIGNED })).ok);
}

const subscribe = (client: Client, list: string, name: string): Promise<unknown> =>
  client.attempt('POST', '/3.1/members', {
    list_id: `${list}.example.com`,
    subscriber: `${name}@example.com`,
    display_name: name.toUpperCase(),
    ...AGREED,
  });

async function seed(client: Client): Promise<void> {
  client.headers = SIGNED;
  for (const mail_host of ['example.com', 'example.org']) await client.send('POST', '/3.1/domains', { mail_host });
  for (const [place, list] of LISTS.entries()) {
    await client.send('POST', '/3.1/lists', { fqdn_listname: `${list}@example.com` });
    for (const name of PEOPLE.filter((_, index) => (index + place) % 3 > 0)) await subscribe(client, list, name);
  }
}

interface Choices {
  list: string;
  member: string;
  page: number;
  newList: string;
  newMember: string;
  newDomain: string;
  removedList: string;
}

async function visit(
  client: Client,
  { list, member, page, newList, newMember, newDomain, removedList }: Choices,
): Promise<void> {
  client.headers = SIGNED;
  const at = (name: string): string => `/3.1/lists/${name}.example.com`;
  const membership = `${at(list)}/member/${member}@example.com`;
  await client.look(at(list), `${at(list)}/roster/member`, membership, `/3.1/users/${member}@example.com`, at(newList));
  await client.look(`/3.1/members?count=5&page=${page}`, `/3.1/members/find?subscriber=${member}@example.com`);
  await client.send('POST', '/3.1/domains', { mail_host: newDomain, description: `Lists of ${newDomain}` });
  await client.look(`/3.1/domains/${newDomain}`, '/3.1/domains');
  await client.send('POST', '/3.1/lists', { fqdn_listname: `${newList}@example.com` });
  await client.attempt('POST', '/3.1/lists', { fqdn_listname: `${list}@example.com` });
  await client.send('PATCH', `${at(newList)}/config`, {
    description: `For ${newList}`,
    display_name: `The ${newList}`,
  });
  for (const name of [member, newMember, member]) await subscribe(client, newList, name);
  await client.look(at(newList), `${at(newList)}/roster/member`, `/3.1/addresses/${newMember}@example.com`);
  await client.send('PATCH', `/3.1/users/${member}@example.com`, { display_name: `Dr ${member}` });
  await client.send('DELETE', membership);
  await client.send('DELETE', at(removedList));
  await client.look(membership, `${at(list)}/roster/member`, `/3.1/users/${member}@example.com`, '/3.1/lists');
}

async function learn(client: Client): Promise<void> {
  client.headers = SIGNED;
  await client.look('/3.1/domains', '/3.1/lists', '/3.1/members', '/3.1/users');
  await visit(client, {
    list: 'bakers',
    member: 'bruno',
    page: 2,
    newList: 'tasters',
    newMember: 'ines',
    newDomain: 'example.net',
    removedList: 'suppliers',
  });
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'GNU Mailman',
    version: '3.3.8',
    api_style:
      'Creates that answer with only a Location, several names for one record, links and an entity tag in each record, and rosters under their lists.',
  },
  port: 18611,
  start,
  seed,
  learn,
  probe: (client) =>
    visit(client, {
      list: 'drivers',
      member: 'emil',
      page: 3,
      newList: 'cleaners',
      newMember: 'zoe',
      newDomain: 'shop.example',
      removedList: 'announce',
    }),
};
