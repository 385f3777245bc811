import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const PACKAGES: Record<string, string[]> = {
  shop: ['till', 'basket', 'receipts', 'stock'],
  farm: ['meters', 'frost', 'harvest', 'pumps'],
  office: ['payroll', 'rota', 'printing'],
  trial: ['kiosk', 'scales'],
};

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'aptly.conf'), JSON.stringify({ rootDir: site.data }));
  const flags = ['-config=aptly.conf', `-listen=127.0.0.1:${site.port}`];
  site.serve(join(site.installed, 'usr/bin/aptly'), ['api', 'serve', ...flags]);
  await site.answers('/api/version');
}

/** Builds an empty package in the folder that an upload for that repository would go to. */
function buildPackage(site: Site, repository: string, name: string, version: string): void {
  const [source, uploads] = [join(site.data, 'source'), join(site.data, 'upload', repository)];
  for (const folder of [join(source, 'DEBIAN'), uploads]) mkdirSync(folder, { recursive: true });
  const control = `Package: ${name}\nVersion: ${version}\nArchitecture: all\nMaintainer: Sample <packages@example.com>\nDescription: Runs the ${name}\n`;
  writeFileSync(join(source, 'DEBIAN/control'), control);
  execFileSync('dpkg-deb', ['--build', source, uploads], { stdio: 'pipe' });
}

async function seed(client: Client, site: Site): Promise<void> {
  for (const [name, packages] of Object.entries(PACKAGES)) {
    await client.send('POST', '/api/repos', { Name: name, Comment: `For the ${name}`, DefaultDistribution: 'stable' });
    for (const [index, each] of packages.entries()) buildPackage(site, name, each, `1.${index}`);
    await client.send('POST', `/api/repos/${name}/file/${name}`);
    await client.send('POST', `/api/repos/${name}/snapshots`, { Name: `${name}-spring`, Description: 'As released' });
  }
}

interface Choices {
  /** A new one, one to take packages from and one to delete. */
  repositories: [string, string, string];
  season: string;
  component: string;
  sought: string;
}

async function visit(client: Client, { repositories, season, component, sought }: Choices): Promise<void> {
  const [added, source, removed] = repositories;
  const repository = { Name: added, Comment: `Tried out in ${season}`, DefaultComponent: component };
  await client.send('POST', '/api/repos', repository);
  await client.attempt('POST', '/api/repos', repository);
  await client.send('PUT', `/api/repos/${source}`, { Comment: `Frozen until ${season}`, DefaultComponent: component });
  await client.look('/api/repos', `/api/repos/${source}`, `/api/repos/${source}/packages?q=${sought}`);

  const keys = await client.send<string[]>('GET', `/api/repos/${source}/packages`);
  await client.send('POST', `/api/repos/${added}/packages`, { PackageRefs: keys.slice(0, 2) });
  await client.send('DELETE', `/api/repos/${source}/packages`, { PackageRefs: keys.slice(0, 1) });
  await client.look(`/api/repos/${added}/packages`, `/api/repos/${source}/packages`, `/api/packages/${keys[1]}`);

  const snapshot = `${source}-${season}`;
  await client.send('POST', `/api/repos/${source}/snapshots`, { Name: snapshot, Description: `Planned for ${season}` });
  await client.look(`/api/snapshots/${snapshot}/packages`, `/api/snapshots/${source}-spring/diff/${snapshot}`);
  await client.send('PUT', `/api/snapshots/${snapshot}`, {
    Name: `${snapshot}-final`,
    Description: `Out in ${season}`,
  });
  await client.look(`/api/snapshots/${snapshot}`, `/api/snapshots/${snapshot}-final`, '/api/snapshots');

  await client.attempt('DELETE', `/api/repos/${removed}`);
  await client.send('DELETE', `/api/snapshots/${removed}-spring`);
  await client.send('DELETE', `/api/repos/${removed}`);
  await client.look(`/api/repos/${removed}`, `/api/repos/${added}`, '/api/repos', '/api/snapshots?sort=time');
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'aptly',
    version: '1.5.0',
    api_style:
      'REST by names that can change, with packages as lists of string keys, and snapshots that copy those lists.',
  },
  port: 18988,
  start,
  seed,
  learn: (client) =>
    visit(client, { repositories: ['bakery', 'shop', 'trial'], season: 'summer', component: 'main', sought: 'till' }),
  probe: (client) =>
    visit(client, { repositories: ['dairy', 'farm', 'office'], season: 'autumn', component: 'extra', sought: 'pumps' }),
};
