import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const DEBIAN_STATE = '/var/lib/lemonldap-ng';
const PAGES = '/usr/share/lemonldap-ng/manager/htdocs';
const ACCOUNTS = ['baker', 'brewer', 'cashier', 'cook', 'driver', 'miller', 'manager', 'porter'];

const SERVER = `
  use Lemonldap::NG::Manager;
  use Plack::App::File;
  use Plack::Builder;
  builder {
    mount '/static' => Plack::App::File->new(root => '${PAGES}/static')->to_app;
    mount '/javascript' => Plack::App::File->new(root => '/usr/share/javascript')->to_app;
    mount '/' => Lemonldap::NG::Manager->run({});
  };`;

/** Logins belong to the portal, a separate program, so their sessions are written with the library that it uses. */
const STORE_SESSIONS = `
  use JSON;
  use Lemonldap::NG::Common::Session;
  for my $info (@{ decode_json($ARGV[0]) }) {
    my $options = { Directory => 'sessions', LockDirectory => 'sessions/lock' };
    my $session = Lemonldap::NG::Common::Session->new(
      storageModule => 'Apache::Session::File', storageModuleOptions => $options, kind => 'SSO', info => $info);
    die $session->error if $session->error;
  }`;

async function start(site: Site): Promise<void> {
  for (const folder of ['conf', 'cache', 'notifications', 'sessions/lock', 'psessions/lock'])
    mkdirSync(join(site.data, folder), { recursive: true });
  const copy = (from: string, to: string): void => {
    const text = readFileSync(from, 'utf8').replaceAll(DEBIAN_STATE, site.data);
    // Without a portal nobody could log in to the manager.
    writeFileSync(join(site.data, to), text.replace(/^protection\s*=.*/m, 'protection = none'));
  };
  copy('/etc/lemonldap-ng/lemonldap-ng.ini', 'manager.ini');
  copy(join(DEBIAN_STATE, 'conf/lmConf-1.json'), 'conf/lmConf-1.json');
  // The cached configuration names the folder that it was read in.
  rmSync(join(site.data, 'cache/lemonldap-ng-config'), { recursive: true, force: true });
  writeFileSync(join(site.data, 'manager.psgi'), SERVER);
  site.serve('starman', ['--listen', `127.0.0.1:${site.port}`, '--workers', '8', '--preload-app', 'manager.psgi'], {
    env: {
      LLNG_DEFAULTCONFFILE: join(site.data, 'manager.ini'),
      LLNG_DEFAULTLOGGER: 'Lemonldap::NG::Common::Logger::Std',
    },
  });
  await site.answers('/notifications/actives');
}

const messageOf = (title: string): string => JSON.stringify({ title, text: 'Please read this before your shift.' });

async function seed(client: Client, site: Site): Promise<void> {
  const sessions = [...ACCOUNTS, ...ACCOUNTS].map((uid, index) => {
    const began = new Date(Date.now() - (index + 1) * 1_800_000);
    return {
      uid,
      _whatToTrace: uid,
      mail: `${uid}@example.com`,
      ipAddr: `192.0.2.${10 + (index % 5)}`,
      authenticationLevel: 1,
      _utime: Math.floor(began.getTime() / 1000),
      _startTime: began.toISOString().replace(/\D/g, '').slice(0, 14),
    };
  });
  execFileSync('perl', ['-e', STORE_SESSIONS, JSON.stringify(sessions)], { cwd: site.data });
  for (const [index, uid] of ACCOUNTS.entries()) {
    for (const reference of ['rota', index % 2 ? 'keys' : 'hygiene'])
      await client.send('POST', '/notifications/actives', { uid, reference, xml: messageOf(`New ${reference} rules`) });
    await client.send('PUT', `/notifications/actives/${uid}_rota`, { done: 1 });
  }
}

/** Accounts are filed under their first letter. */
async function openFirstOf(user: User, account: string): Promise<void> {
  await user.click(`#a-${account.charAt(0)}`);
  await user.click(`#a-${account}`);
  await user.click('a[ng-click^=display]');
}

async function notify(user: User, account: string, reference: string): Promise<void> {
  await user.click('#a-new');
  await user.fill('[ng-model="form.uid"]', account);
  await user.fill('[ng-model="form.reference"]', reference);
  await user.fill('[ng-model="form.xml"]', messageOf(`About the ${reference}`));
  await user.click('a:has(.glyphicon-save)');
  await user.click('#promptok');
}

interface Choices {
  notified: [account: string, reference: string][];
  done: string;
  cleared: string;
  loggedOut: string[];
}

async function visit(user: User, { notified, done, cleared, loggedOut }: Choices): Promise<void> {
  for (const [account, reference] of notified) {
    await notify(user, account, reference);
    await user.click('#a-actives');
    await openFirstOf(user, account);
  }
  await user.open('/notifications.html');
  await openFirstOf(user, done);
  await user.click('a:has-text("Mark as done")');
  await user.click('#promptok');
  await user.click('#a-done');
  await openFirstOf(user, cleared);
  await user.click('a:has(.glyphicon-trash)');
  await user.click('#promptok');
  await user.click('#a-actives');
  await user.click('#a-done');
  await openFirstOf(user, done);
  for (const account of loggedOut) {
    await user.open('/sessions.html');
    await openFirstOf(user, account);
    await user.click('a:has(.glyphicon-trash)');
    await user.open('/sessions.html');
    await openFirstOf(user, account);
  }
}

const learn = (user: User): Promise<void> =>
  visit(user, {
    notified: [
      ['baker', 'oven'],
      ['gardener', 'frost'],
    ],
    done: 'cook',
    cleared: 'miller',
    loggedOut: ['brewer', 'driver'],
  });

const probe = (user: User): Promise<void> =>
  visit(user, {
    notified: [
      ['waiter', 'menu'],
      ['cashier', 'till'],
    ],
    done: 'manager',
    cleared: 'brewer',
    loggedOut: ['porter', 'cook'],
  });

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'LemonLDAP::NG Manager',
    version: '2.16.1',
    api_style:
      'Lists grouped and counted by an expression in the query, wildcard filters, and ids joined from two members.',
  },
  port: 18963,
  scored: /\/(?:notifications|sessions)\//,
  start,
  seed,
  enter: (user) => user.open('/notifications.html'),
  learn,
  probe,
};
