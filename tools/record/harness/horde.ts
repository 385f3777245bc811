import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from './site.ts';

/** There is no name resolver, since its cache fails under PHP 8. */
const HORDE_SETTINGS = `
$conf['secret_key'] = 'a-key-that-is-only-for-this-recording';
$conf['debug_level'] = E_ERROR;
$conf['use_ssl'] = 0;
$conf['compress_pages'] = false;
$conf['cookie']['domain'] = '';
$conf['server']['port'] = $_SERVER['SERVER_PORT'] ?? null;
$conf['sql'] = ['phptype' => 'sqlite', 'database' => __DIR__ . '/../../horde.db', 'charset' => 'utf-8'];
$conf['log'] = ['enabled' => true, 'type' => 'file', 'name' => __DIR__ . '/../../horde.log', 'priority' => 'ERR', 'ident' => 'HORDE', 'params' => ['append' => true, 'format' => 'default']];
$conf['share'] = ['driver' => 'Sqlng', 'auto_create' => true, 'world' => true];
foreach (['group', 'perms', 'history', 'lock', 'alarms'] as $part) $conf[$part] = ['driver' => 'Sql', 'params' => ['driverconfig' => 'horde', 'ttl' => 300]];
$conf['cache']['driver'] = $conf['token']['driver'] = 'Null';
$conf['mailer']['type'] = 'null';
$conf['sessionhandler']['type'] = 'Builtin';
$GLOBALS['injector']->setInstance('Net_DNS2_Resolver', false);
`;
/** The tables for tags come first, since the calendar's migrations use them. */
const MIGRATE = `
require 'lib/Application.php';
Horde_Registry::appInit('horde', ['authentication' => 'none', 'cli' => true]);
$migration = new Horde_Core_Db_Migration();
foreach (['content', ...$migration->apps] as $app) $migration->getMigrator($app)->up();`;

/** Serves a copy of Horde, since its settings lie inside it. `files` are its applications' settings, by path. */
export async function startHorde(site: Site, files: Record<string, string>): Promise<void> {
  const cwd = join(site.data, 'www');
  if (!existsSync(cwd)) {
    // The map library is a broken link.
    const filter = (path: string): boolean => existsSync(path);
    cpSync('/usr/share/horde', cwd, { recursive: true, dereference: true, filter });
    const defaults = readFileSync(join(cwd, 'config/conf.php.dist'), 'utf8');
    writeFileSync(join(cwd, 'config/conf.php'), defaults + HORDE_SETTINGS);
    writeFileSync(join(cwd, 'config/registry.local.php'), "<?php $app_fileroot = dirname(__DIR__); $app_webroot = '';");
    for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
    execFileSync('php', ['-r', MIGRATE], { cwd, stdio: 'pipe', encoding: 'utf8' });
  }
  site.serve('php', ['-S', `127.0.0.1:${site.port}`], { cwd });
  await site.answers('/js/prototype.js');
}
