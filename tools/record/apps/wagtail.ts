import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

const SETTINGS = `
SECRET_KEY, ALLOWED_HOSTS, ROOT_URLCONF, STATIC_URL = "recording", ["*"], "guide.urls", "/static/"
TIME_ZONE, WAGTAIL_SITE_NAME, WAGTAILADMIN_BASE_URL, WAGTAIL_ENABLE_UPDATE_CHECK = "UTC", "Guide", "http://localhost", False
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "guide.db"}}
INSTALLED_APPS = ["guide", "wagtail", "taggit", "rest_framework",
  *("wagtail." + name for name in "api.v2 users documents images search admin".split()),
  *("django.contrib." + name for name in "auth contenttypes sessions messages staticfiles".split())]
MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware", "guide.urls.as_editor"]
`;

const MODELS = `
from django.db import models
from modelcluster.fields import ParentalKey, ParentalManyToManyField
from wagtail.models import Orderable, Page

class Feature(models.Model):
  name = models.CharField(max_length=40)
  api_fields = ["name"]

class RegionPage(Page):
  climate = models.CharField(max_length=40)
  api_fields = ["climate"]

class TrailPage(Page):
  kilometres = models.IntegerField()
  grade = models.CharField(max_length=20)
  features = ParentalManyToManyField(Feature, blank=True)
  api_fields = ["kilometres", "grade", "features", "stops"]

class Stop(Orderable):
  page = ParentalKey(TrailPage, related_name="stops")
  name = models.CharField(max_length=40)
  api_fields = ["name"]
`;

/** Every call is made as the one editor, so the visits need no login form. */
const URLS = `
from django.contrib.auth.models import User
from django.urls import include, path
from wagtail.api.v2.router import WagtailAPIRouter
from wagtail.api.v2.views import BaseAPIViewSet, PagesAPIViewSet
from guide.models import Feature

def as_editor(answer):
  def handle(request):
    request.user = User.objects.get()
    return answer(request)
  return handle

class Features(BaseAPIViewSet):
  model = Feature

router = WagtailAPIRouter("wagtailapi")
router.register_endpoint("pages", PagesAPIViewSet)
router.register_endpoint("features", Features)
urlpatterns = [path("api/v2/", router.urls), path("admin/", include("wagtail.admin.urls")), path("", include("wagtail.urls"))]
`;

/** The API cannot make a page from nothing. Ids follow the order here: the regions are 3, 8 and 13. */
const SEED = `
from django.contrib.auth.models import User
from guide.models import *
User.objects.create_superuser("editor")
features = [Feature.objects.create(name=name) for name in ["Waterfall", "Summit", "Lake", "Ruins", "Picnic area"]]
regions = {
  ("Highlands", "cold"): [("Eagle Ridge", 18, "hard"), ("Mirror Lake Loop", 6, "easy"), ("Old Mine Road", 11, "moderate"), ("Snow Pass", 24, "hard")],
  ("Coast", "mild"): [("Lighthouse Walk", 4, "easy"), ("Cliff Path", 14, "moderate"), ("Dune Loop", 7, "easy"), ("Smugglers Ridge", 16, "hard")],
  ("Forest", "mild"): [("Beech Walk", 3, "easy"), ("Charcoal Road", 12, "moderate"), ("Hidden Lake", 9, "moderate"), ("Boar Track", 21, "hard")],
}
for (title, climate), trails in regions.items():
  region = Page.objects.get(id=2).add_child(instance=RegionPage(title=title, climate=climate))
  region.save_revision().publish()
  for title, length, grade in trails:
    stops = [Stop(name=name, sort_order=index) for index, name in enumerate(["Car park", "Viewpoint", "Hut"][: 1 + length % 3])]
    trail = TrailPage(title=title, kilometres=length, grade=grade, stops=stops, live=False)
    trail.features = [each for each in features if (length + each.id) % 3 == 0]
    revision = region.add_child(instance=trail).save_revision()
    if length not in (24, 7, 21): revision.publish()
`;

const PAGES = '/api/v2/pages/';
const TRAILS = `${PAGES}?type=guide.TrailPage`;
const ADMIN = '/admin/api/main/pages/';
const TOKEN = 'recording'.padEnd(32, '0');

async function start(site: Site): Promise<void> {
  const program = join(site.installed, 'bin/django-admin');
  const env = { DJANGO_SETTINGS_MODULE: 'guide.settings', PYTHONPATH: site.data };
  const folder = join(site.data, 'guide');
  if (!existsSync(folder)) {
    mkdirSync(folder);
    for (const [name, text] of Object.entries({ __init__: '', settings: SETTINGS, models: MODELS, urls: URLS }))
      writeFileSync(join(folder, `${name}.py`), text);
    for (const command of [['makemigrations', 'guide'], ['migrate'], ['shell', '--command', SEED]])
      execFileSync(program, command, { cwd: site.data, env, stdio: 'pipe' });
  }
  site.serve(program, ['runserver', '--noreload', `127.0.0.1:${site.port}`], { env });
  await site.answers(PAGES);
}

/** Gives the function that runs an editor's action on a page. */
function enter(client: Client): (action: string, id: number, options?: object) => Promise<unknown> {
  client.headers = { accept: 'application/json', cookie: `csrftoken=${TOKEN}`, 'x-csrftoken': TOKEN };
  return (action, id, options = {}) => client.attempt('POST', `${ADMIN}${id}/action/${action}/`, options);
}

async function learn(client: Client): Promise<void> {
  const act = enter(client);
  await client.look(
    ...[0, 5, 10].map((offset) => `${PAGES}?limit=5&offset=${offset}`),
    '/api/v2/features/?fields=name',
    '/api/v2/features/2/',
    `${PAGES}?type=guide.RegionPage&fields=climate`,
    `${TRAILS}&fields=*`,
    `${TRAILS}&fields=kilometres,grade&order=-kilometres&limit=4`,
    `${TRAILS}&fields=grade&grade=easy`,
    `${PAGES}?child_of=3&order=title`,
    `${PAGES}?search=lake`,
    `${PAGES}?slug=cliff-path`,
    `${PAGES}?order=height`,
    ...[3, 4, 10, 7].map((id) => `${PAGES}${id}/`),
    ...[2, 3, 8, 13].map((id) => `${ADMIN}?child_of=${id}`),
    `${ADMIN}?has_children=true`,
    ...[7, 13].map((id) => `${ADMIN}${id}/`),
  );
  await act('publish', 7);
  await act('unpublish', 10);
  await act('copy', 4, { title: 'Eagle Ridge in Winter', slug: 'eagle-ridge-winter' });
  await act('copy', 5, { title: 'Pond Loop', slug: 'pond-loop', destination_page_id: 13, keep_live: false });
  await act('move', 6, {});
  await act('move', 6, { destination_page_id: 13, position: 'last-child' });
  for (const id of [9, 9]) await act('delete', id);
  await client.look(
    ...[7, 10, 18, 6, 9].map((id) => `${PAGES}${id}/`),
    ...[2, 3, 8, 13].map((id) => `${ADMIN}?child_of=${id}`),
    `${ADMIN}19/`,
    `${TRAILS}&fields=kilometres,grade`,
    `${PAGES}?child_of=13`,
  );
}

async function probe(client: Client): Promise<void> {
  const act = enter(client);
  await client.look(
    `${PAGES}?limit=4&offset=4&order=-title`,
    `${TRAILS}&fields=kilometres&grade=moderate&order=kilometres`,
    `${TRAILS}&fields=*&child_of=8`,
    `${PAGES}?type=guide.RegionPage&fields=climate&climate=mild`,
    `${PAGES}?search=walk`,
    `${PAGES}?slug=hidden-lake`,
    `${PAGES}?order=rating`,
    '/api/v2/features/4/',
    ...[8, 15, 17].map((id) => `${PAGES}${id}/`),
    ...[11, 3].map((id) => `${ADMIN}${id}/`),
  );
  await act('publish', 11);
  await act('unpublish', 5);
  await act('copy', 14, { title: 'Pine Walk', slug: 'pine-walk', destination_page_id: 8 });
  await act('move', 12, { destination_page_id: 3, position: 'last-child' });
  await act('delete', 15);
  await act('publish', 15);
  await client.look(
    ...[11, 5, 18, 12, 15].map((id) => `${PAGES}${id}/`),
    ...[2, 3, 8, 13].map((id) => `${ADMIN}?child_of=${id}`),
    `${TRAILS}&fields=kilometres,grade&grade=easy`,
    `${PAGES}?child_of=3&order=-title`,
    `${PAGES}?limit=5&offset=8`,
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Wagtail',
    version: '7.3.1',
    api_style: 'A tree of typed pages, read through a public and an admin API and changed by named actions.',
  },
  port: 19707,
  start,
  learn,
  probe,
};
