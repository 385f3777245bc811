import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

/** Schemas, filters, paging and errors are the framework's. It leaves the views to the application. */
const SERVER = `
import django, sys
from django.conf import settings
settings.configure(SECRET_KEY="recording", ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, USE_TZ=True, NINJA_PAGINATION_PER_PAGE=10,
  INSTALLED_APPS=["school"], DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "school.db"}})
django.setup()
from datetime import date
from typing import Annotated, Literal, Optional
from django.core.management import call_command
from django.db import connection, models
from django.shortcuts import get_object_or_404 as find
from django.urls import path
from ninja import FilterLookup, FilterSchema, NinjaAPI, PatchDict, Query, Router
from ninja.orm import create_schema
from ninja.pagination import paginate

class Base(models.Model):
  class Meta: abstract, app_label = True, "school"
class Venue(Base):
  name = models.CharField(max_length=60)
  town = models.CharField(max_length=40)
class Topic(Base):
  name = models.CharField(max_length=30)
class Course(Base):
  title = models.CharField(max_length=80)
  summary = models.TextField(default="")
  level = models.CharField(max_length=20, default="beginner")
  fee = models.DecimalField(max_digits=6, decimal_places=2)
  starts = models.DateField()
  venue = models.ForeignKey(Venue, models.CASCADE)
  topics = models.ManyToManyField(Topic)
  modified = models.DateTimeField(auto_now=True)
class Booking(Base):
  course = models.ForeignKey(Course, models.CASCADE)
  group = models.CharField(max_length=40)
  seats = models.IntegerField(default=1)
  paid = models.BooleanField(default=False)

def lookup(kind, *names): return Annotated[Optional[kind], FilterLookup(list(names))]
class VenueFilter(FilterSchema):
  town: Optional[str] = None
class TopicFilter(FilterSchema):
  search: lookup(str, "name__icontains") = None
class CourseFilter(FilterSchema):
  search: lookup(str, "title__icontains", "summary__icontains") = None
  level: Optional[str] = None
  venue_id: Optional[int] = None
  topic: lookup(str, "topics__name") = None
  max_fee: lookup(float, "fee__lte") = None
  starts_after: lookup(date, "starts__gt") = None
class BookingFilter(FilterSchema):
  course_id: Optional[int] = None
  paid: Optional[bool] = None

api = NinjaAPI()
def expose(model, Filter, depth=0):
  router, name = Router(), model.__name__
  Out = create_schema(model, name=name + "Out", depth=depth)
  given = [field for field in model._meta.fields if field.editable and not field.primary_key]
  In = create_schema(model, name=name + "In", fields=[field.name for field in given])
  Order = Literal[tuple(sign + field.name for field in model._meta.fields for sign in ("", "-"))]
  def save(row, values):
    for key, value in values.items(): setattr(row, model._meta.get_field(key).attname, value)
    row.save()
    row.refresh_from_db()
    return row
  @router.get("/", response=list[Out])
  @paginate
  def index(request, filters: Query[Filter], ordering: Order = "id"): return filters.filter(model.objects.order_by(ordering, "id"))
  @router.post("/", response={201: Out})
  def create(request, payload: In): return 201, save(model(), payload.dict())
  @router.get("/{int:pk}", response=Out)
  def show(request, pk: int): return find(model, pk=pk)
  @router.put("/{int:pk}", response=Out)
  def replace(request, pk: int, payload: In): return save(find(model, pk=pk), payload.dict())
  @router.patch("/{int:pk}", response=Out)
  def change(request, pk: int, payload: PatchDict[In]): return save(find(model, pk=pk), payload)
  @router.delete("/{int:pk}", response={204: None})
  def remove(request, pk: int):
    find(model, pk=pk).delete()
    return 204, None
  api.add_router("/" + name.lower() + "s", router)
  return Out
expose(Venue, VenueFilter)
expose(Topic, TopicFilter)
expose(Booking, BookingFilter)
CourseOut = expose(Course, CourseFilter, depth=1)

@api.api_operation(["PUT", "DELETE"], "/courses/{int:pk}/topics/{int:topic}", response=CourseOut)
def link(request, pk: int, topic: int):
  course = find(Course, pk=pk)
  (course.topics.add if request.method == "PUT" else course.topics.remove)(find(Topic, pk=topic))
  return course

urlpatterns = [path("api/", api.urls)]
if not connection.introspection.table_names():
  with connection.schema_editor() as editor:
    for model in (Venue, Topic, Course, Booking): editor.create_model(model)
call_command("runserver", sys.argv[1], use_reloader=False, skip_checks=True)
`;

const [VENUES, TOPICS, COURSES, BOOKINGS] = ['/api/venues/', '/api/topics/', '/api/courses/', '/api/bookings/'];

const TOWNS = { 'Old mill': 'Leeds', 'Harbour hall': 'Hull', 'Corn exchange': 'Leeds', 'Glass house': 'York' };
const PROGRAMME: [title: string, summary: string, fee: string, starts: string, venue: number, topics: number[]][] = [
  ['Sourdough at home', 'Starters and long proofs', '45.00', '2026-03-02', 1, [1]],
  ['Wheel throwing', 'Bowls and mugs in clay', '120.00', '2026-02-16', 3, [2, 5]],
  ['Coastal sketching', 'Pencil work on the shore', '38.50', '2026-05-11', 2, [3, 4]],
  ['Knife skills', 'Safe and quick work at the board', '29.00', '2026-01-19', 1, [1]],
  ['Glazing', 'Colour for fired clay', '85.00', '2026-04-20', 3, [2, 3]],
  ['Pruning fruit trees', 'Winter care of an orchard', '32.00', '2026-01-26', 4, [4]],
  ['Spoon carving', 'Green wood and a knife', '54.75', '2026-06-08', 1, [2, 4]],
  ['Portraits in oil', 'Colour and likeness', '150.00', '2026-09-07', 3, [3, 5]],
  ['Wild food walk', 'What to pick on the shore', '18.00', '2026-05-25', 2, [1, 4]],
  ['Bookbinding', 'Sew a notebook', '62.00', '2026-10-05', 4, [2]],
  ['Winter preserves', 'Pickles and fruit jams', '41.25', '2026-11-02', 4, [1, 5]],
  ['Lino printing', 'Cut and ink at home', '47.00', '2026-03-23', 2, [2, 3, 5]],
  ['Open studio', '', '9.50', '2026-07-13', 3, []],
];
const LEVELS = ['beginner', 'advanced', 'intermediate'];
const GROUPS = ['Youth club', 'Choir', 'Library staff', 'Ramblers', 'Rowing club'];

async function start(site: Site): Promise<void> {
  // Django follows relations backwards only in an installed app, which needs a folder.
  mkdirSync(join(site.data, 'school'), { recursive: true });
  writeFileSync(join(site.data, 'server.py'), SERVER);
  site.serve(join(site.installed, 'bin/python'), ['server.py', `127.0.0.1:${site.port}`]);
  await site.answers(VENUES);
}

async function seed(client: Client): Promise<void> {
  for (const [name, town] of Object.entries(TOWNS)) await client.send('POST', VENUES, { name, town });
  for (const name of ['food', 'craft', 'art', 'outdoors', 'evening']) await client.send('POST', TOPICS, { name });
  for (const [index, [title, summary, fee, starts, venue, topics]] of PROGRAMME.entries()) {
    await client.send('POST', COURSES, { title, summary, fee, starts, venue_id: venue, level: LEVELS[index % 3] });
    for (const topic of topics) await client.send('PUT', `${COURSES}${index + 1}/topics/${topic}`);
  }
  for (const [index, course] of [2, 1, 5, 2, 9, 3, 9, 12, 1].entries()) {
    const booking = { course_id: course, group: GROUPS[index % 5], seats: 2 + ((index * 5) % 9), paid: index % 3 > 0 };
    await client.send('POST', BOOKINGS, booking);
  }
}

async function learn(client: Client): Promise<void> {
  await client.look(VENUES, TOPICS, BOOKINGS, COURSES, `${COURSES}?limit=10&offset=10`);
  await client.look(
    `${COURSES}?ordering=-fee&limit=4`,
    `${COURSES}?ordering=-fee&limit=4&offset=4`,
    `${COURSES}?search=clay`,
    `${COURSES}?search=knife&ordering=title`,
    `${COURSES}?level=advanced`,
    `${COURSES}?venue_id=3&ordering=starts`,
    `${COURSES}?topic=food`,
    `${COURSES}?max_fee=40`,
    `${COURSES}?starts_after=2026-06-01&level=beginner`,
    `${VENUES}?town=Leeds`,
    `${TOPICS}?search=oo`,
    `${BOOKINGS}?course_id=2`,
    `${BOOKINGS}?paid=false&ordering=-seats`,
    `${COURSES}2`,
    `${COURSES}13`,
    `${COURSES}55`,
    `${VENUES}1`,
    `${BOOKINGS}4`,
  );
  await client.send('POST', VENUES, { name: 'Boat shed', town: 'Whitby' });
  await client.send('POST', TOPICS, { name: 'music' });
  const shanties = { title: 'Sea shanties', summary: 'Sing in a round', fee: '15.00', starts: '2026-08-03' };
  await client.send('POST', COURSES, { ...shanties, venue_id: 5 });
  const baskets = { title: 'Willow baskets', level: 'advanced', fee: '70.00', starts: '2026-04-06' };
  await client.send('POST', COURSES, { ...baskets, venue_id: 1 });
  await client.attempt('POST', COURSES, { title: 'Juggling', starts: '2026-02-02', venue_id: 2 });
  await client.send('PUT', `${COURSES}14/topics/6`);
  await client.send('PUT', `${COURSES}15/topics/2`);
  await client.send('DELETE', `${COURSES}12/topics/5`);
  await client.send('POST', BOOKINGS, { course_id: 14, group: 'Choir', seats: 12 });
  await client.send('PATCH', `${BOOKINGS}1`, { paid: true });
  await client.send('PATCH', `${COURSES}4`, { fee: '33.00', level: 'intermediate' });
  await client.send('PUT', `${VENUES}2`, { name: 'Harbour rooms', town: 'Hull' });
  await client.send('DELETE', `${BOOKINGS}6`);
  await client.send('DELETE', `${COURSES}9`);
  await client.attempt('DELETE', `${COURSES}9`);
  await client.look(`${COURSES}14`, `${COURSES}12`, `${COURSES}9`, `${COURSES}?topic=craft`, BOOKINGS, VENUES);
}

async function probe(client: Client): Promise<void> {
  await client.look(
    `${COURSES}?ordering=title&limit=5&offset=5`,
    `${COURSES}?ordering=-starts&limit=3`,
    `${COURSES}?search=shore`,
    `${COURSES}?search=fruit&max_fee=35`,
    `${COURSES}?level=intermediate&ordering=fee`,
    `${COURSES}?venue_id=4`,
    `${COURSES}?topic=art&ordering=-fee`,
    `${COURSES}?starts_after=2026-04-30&limit=3&offset=3`,
    `${VENUES}?town=York`,
    `${TOPICS}?search=r&ordering=name`,
    `${BOOKINGS}?course_id=9`,
    `${BOOKINGS}?paid=true&ordering=seats&limit=4`,
    `${COURSES}7`,
    `${VENUES}3`,
    `${BOOKINGS}8`,
    `${COURSES}81`,
  );
  await client.send('POST', TOPICS, { name: 'textiles' });
  await client.send('POST', VENUES, { name: 'Wool loft', town: 'Leeds' });
  const dyes = { title: 'Natural dyes', summary: 'Colour from plants', fee: '58.00', starts: '2026-06-22' };
  await client.send('POST', COURSES, { ...dyes, venue_id: 5 });
  await client.attempt('POST', COURSES, { title: 'Darning', fee: '12.00', venue_id: 5 });
  await client.send('PUT', `${COURSES}14/topics/6`);
  await client.send('PUT', `${COURSES}13/topics/3`);
  await client.send('DELETE', `${COURSES}5/topics/3`);
  await client.send('POST', BOOKINGS, { course_id: 8, group: 'Sixth form', paid: true });
  await client.send('PATCH', `${BOOKINGS}5`, { seats: 14 });
  await client.send('PATCH', `${COURSES}10`, { title: 'Bind a book', starts: '2026-10-12' });
  await client.send('PUT', `${VENUES}4`, { name: 'Palm house', town: 'Ripon' });
  await client.send('DELETE', `${COURSES}1`);
  await client.send('DELETE', `${BOOKINGS}3`);
  await client.look(
    `${COURSES}1`,
    `${COURSES}6`,
    `${COURSES}?topic=art`,
    `${COURSES}?search=colour`,
    `${VENUES}?town=Leeds`,
    `${BOOKINGS}?ordering=-id`,
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'Django Ninja', version: '1.6.0', api_style: 'REST, with schemas derived from models.' },
  port: 19802,
  start,
  seed,
  learn,
  probe,
};
