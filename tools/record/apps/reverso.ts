import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { SUPPLIERS } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';
import type { User } from '../harness/user.ts';

const ACCOUNT = { name: 'Admin', email: 'admin@example.com', password: 'For-recordings-4821' };
const FORMS = ['Contact', 'Wholesale', 'Returns', 'Tasting'];
const FIELDS = ['Company', 'City', 'Remark'];

async function start(site: Site): Promise<void> {
  const modules = join(site.installed, 'node_modules');
  const database = join(site.data, 'cms.db');
  if (!existsSync(database)) {
    mkdirSync(join(site.data, 'src'));
    writeFileSync(join(site.data, 'reverso.config.js'), 'export default {};');
    // The tables that the server would make lack columns of its own schema, so no form could be saved.
    const schema = join(modules, '@reverso/db/dist/schema/index.js');
    const flags = ['--dialect=sqlite', `--schema=${schema}`, `--url=${database}`];
    execFileSync(join(modules, '.bin/drizzle-kit'), ['push', ...flags], { cwd: site.installed, stdio: 'pipe' });
  }
  const flags = ['--host=127.0.0.1', `--port=${site.port}`, `--database=${database}`];
  site.serve(join(modules, '.bin/reverso'), ['dev', ...flags]);
  await site.answers('/health');
}

async function seed(client: Client): Promise<void> {
  await client.send('POST', '/auth/register', ACCOUNT);
  client.keepCookies();
  for (const [index, name] of FORMS.entries()) {
    const slug = name.toLowerCase();
    const form = { name, slug, status: 'published' };
    const { data } = await client.send<{ data: { id: string } }>('POST', '/api/reverso/forms', form);
    for (const label of FIELDS)
      await client.send('POST', `/api/reverso/forms/${data.id}/fields`, {
        name: label.toLowerCase(),
        type: 'text',
        label,
      });
    // A visitor may send only ten submissions a minute.
    for (const { name: company, city } of index < 2 ? SUPPLIERS.slice(index) : [])
      await client.send('POST', `/api/reverso/public/forms/${slug}/submit`, { data: { company, city } });
    await client.send('POST', '/api/reverso/redirects', { fromPath: `/${slug}.html`, toPath: `/forms/${slug}` });
  }
}

async function enter(user: User): Promise<void> {
  await user.open('/admin');
  await user.fillIn({ Email: ACCOUNT.email, Password: ACCOUNT.password });
  await user.choose('button', 'Sign in');
}

async function openForm(user: User, name: string): Promise<void> {
  await user.choose('link', 'Forms');
  await user.choose('heading', name);
}

/** The boxes have no labels, so they go by their placeholders. */
async function addField(user: User, label: string): Promise<void> {
  await user.choose('button', 'Add Field');
  await user.fillIn({ email: label.toLowerCase(), 'Email Address': label });
  await user.choose('button', 'Add Field');
}

interface Choices {
  /** A new one and one to change. */
  forms: [string, string];
  fields: [string, string, string];
  help: string;
  /** What to do with each company's submission. */
  verdicts: Record<string, string>;
  redirects: Record<string, string>;
}

/** Nothing is deleted: the page calls an empty body JSON, which its server refuses. */
async function visit(user: User, { forms, fields, help, verdicts, redirects }: Choices): Promise<void> {
  await user.choose('link', 'Forms');
  await user.choose('button', 'New Form');
  await user.fillIn({ Name: forms[0], 'Description (optional)': help });
  await user.choose('button', 'Create Form');
  await openForm(user, forms[0]);
  for (const label of fields.slice(1)) await addField(user, label);

  await openForm(user, forms[1]);
  await addField(user, fields[0]);
  await user.click('main button:text-is("Edit")');
  await user.fillIn({ "We'll never share your email.": help });
  await user.click('[role=dialog] [role=switch]');
  await user.choose('button', 'Save Changes');
  await user.choose('link', /Submissions/);
  for (const [company, verdict] of Object.entries(verdicts)) {
    await user.click(`tr:has-text("${company}") [aria-haspopup=menu]`);
    await user.choose('menuitem', verdict);
  }

  await user.choose('link', 'Redirects');
  for (const [from, to] of Object.entries(redirects)) {
    await user.choose('button', 'New Redirect');
    await user.fillIn({ '/old-page': from, '/new-page or https://example.com/page': to });
    await user.choose('button', 'Create Redirect');
  }
}

export const application: BrowserApplication = {
  kind: 'browser',
  facts: {
    application: 'Reverso CMS',
    version: '0.1.24',
    api_style:
      'REST in a success envelope, with random ids, fields and submissions below their form, and counts by status.',
  },
  port: 18984,
  scored: /\/api\/reverso\/(?:forms|redirects)/,
  start,
  seed,
  enter,
  learn: (user) =>
    visit(user, {
      forms: ['Newsletter', 'Contact'],
      fields: ['Phone', 'Address', 'Topics'],
      help: 'As on your invoice',
      verdicts: { 'Casa Verde': 'Mark as Read', 'Alpine Dairy': 'Mark as Spam', 'Sunrise Farm': 'Archive' },
      redirects: { '/shop': '/products', '/news': '/blog' },
    }),
  probe: (user) =>
    visit(user, {
      forms: ['Vacancies', 'Wholesale'],
      fields: ['Volume', 'Role', 'Experience'],
      help: 'Please write in full',
      verdicts: { 'Harbour Foods': 'Archive', 'Sunrise Farm': 'Mark as Read', 'Casa Verde': 'Mark as Spam' },
      redirects: { '/jobs': '/forms/vacancies', '/team': '/about', '/offers': '/products' },
    }),
};
