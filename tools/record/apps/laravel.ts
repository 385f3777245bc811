import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import type { Site } from '../harness/site.ts';

/** Routes, resources, pages, pivots and errors are the framework's. It leaves the controller to the application. */
const SERVER = String.raw`<?php
require 'Illuminate/autoload.php';
use Illuminate\{Contracts, Foundation};
use Illuminate\Database\Eloquent\Model;
use Illuminate\Http\{Request, Resources\Json\JsonResource};
use Illuminate\Support\Facades\{Route, Schema};

class Row extends Model { protected $guarded = []; }
class Winery extends Row {
  const RULES = ['name' => 'required|string|unique:wineries', 'region' => 'required|string'], FILTERS = ['region'];
  function wines() { return $this->hasMany(Wine::class); }
}
class Grape extends Row {
  const RULES = ['name' => 'required|string|unique:grapes'], FILTERS = [];
  function wines() { return $this->belongsToMany(Wine::class)->withPivot('share'); }
}
class Wine extends Row {
  const RULES = ['name' => 'required|string', 'colour' => 'required|string', 'vintage' => 'nullable|integer',
    'price' => 'required|numeric', 'in_stock' => 'boolean', 'winery_id' => 'required|exists:wineries,id'];
  const FILTERS = ['colour', 'vintage', 'winery_id', 'in_stock'];
  protected $casts = ['price' => 'decimal:2', 'in_stock' => 'boolean'], $withCount = ['tastings'];
  function winery() { return $this->belongsTo(Winery::class); }
  function grapes() { return $this->belongsToMany(Grape::class)->withPivot('share'); }
  function tastings() { return $this->hasMany(Tasting::class); }
}
class Tasting extends Row { const RULES = ['note' => 'required|string', 'score' => 'required|integer']; }

abstract class Resource {
  private function query() { return (static::MODEL)::with(array_filter(explode(',', request('include', '')))); }
  function index(Request $request) {
    $rows = $this->query()->where($request->only((static::MODEL)::FILTERS))
      ->when($request->search, fn ($query, $word) => $query->where('name', 'like', "%$word%"))
      ->orderBy($request->input('sort', 'id'), $request->input('direction', 'asc'));
    return JsonResource::collection($rows->paginate($request->input('per_page', 10))->withQueryString());
  }
  function show($id) { return new JsonResource($this->query()->findOrFail($id)); }
  function store(Request $request) { return new JsonResource((static::MODEL)::create($request->validate((static::MODEL)::RULES))->refresh()); }
  function update(Request $request, $id) {
    $rules = array_map(fn ($rule) => "sometimes|$rule", (static::MODEL)::RULES);
    return new JsonResource(tap($this->query()->findOrFail($id))->update($request->validate($rules)));
  }
  function destroy($id) { $this->query()->findOrFail($id)->delete(); return response()->noContent(); }
}
class Wineries extends Resource { const MODEL = Winery::class; }
class Grapes extends Resource { const MODEL = Grape::class; }
class Wines extends Resource { const MODEL = Wine::class; }
class Tastings {
  function index(Wine $wine) { return JsonResource::collection($wine->tastings()->simplePaginate(10)); }
  function store(Request $request, Wine $wine) { return new JsonResource($wine->tastings()->create($request->validate(Tasting::RULES))); }
  function destroy(Tasting $tasting) { $tasting->delete(); return response()->noContent(); }
}
class Blends {
  function store(Request $request, Wine $wine) {
    $request->validate(['grape_id' => 'required|exists:grapes,id', 'share' => 'required|integer']);
    $wine->grapes()->attach($request->grape_id, $request->only('share'));
    return new JsonResource($wine->load('grapes'));
  }
  function destroy(Wine $wine, Grape $grape) { $wine->grapes()->detach($grape); return response()->noContent(); }
}

class Cellar extends Illuminate\Support\ServiceProvider {
  function boot() {
    Route::prefix('api')->middleware(Illuminate\Routing\Middleware\SubstituteBindings::class)->group(function () {
      Route::apiResources(['wineries' => Wineries::class, 'grapes' => Grapes::class, 'wines' => Wines::class]);
      Route::apiResource('wines.tastings', Tastings::class)->shallow()->only('index', 'store', 'destroy');
      Route::apiResource('wines.grapes', Blends::class)->only('store', 'destroy');
    });
    if (Schema::hasTable('wines')) return;
    $create = fn ($name, $columns) => Schema::create($name, fn ($table) => [$table->id(), $columns($table), $table->timestamps()]);
    $owner = fn ($table, $column) => $table->foreignId($column)->constrained()->cascadeOnDelete();
    $create('wineries', fn ($table) => [$table->string('name'), $table->string('region')]);
    $create('grapes', fn ($table) => $table->string('name'));
    $create('wines', fn ($table) => [$table->string('name'), $table->string('colour'), $table->integer('vintage')->nullable(),
      $table->decimal('price'), $table->boolean('in_stock')->default(true), $owner($table, 'winery_id')]);
    $create('tastings', fn ($table) => [$owner($table, 'wine_id'), $table->string('note'), $table->integer('score')]);
    $create('grape_wine', fn ($table) => [$owner($table, 'wine_id'), $owner($table, 'grape_id'), $table->integer('share')]);
  }
}

$app = new Foundation\Application(__DIR__);
$app->singleton(Contracts\Debug\ExceptionHandler::class, Foundation\Exceptions\Handler::class);
$app->make(Foundation\Http\Kernel::class)->handle(Request::capture())->send();
`;

const FILES = {
  'index.php': SERVER,
  'config/app.php': String.raw`<?php return ['env' => 'production', 'debug' => false, 'locale' => 'en', 'fallback_locale' => 'en',
    'providers' => [...array_map(fn ($part) => "Illuminate\\$part\\$part" . 'ServiceProvider',
      ['Database', 'Filesystem', 'Pagination', 'Translation', 'Validation', 'View']),
      Illuminate\Foundation\Providers\FoundationServiceProvider::class, Cellar::class]];`,
  'config/database.php': `<?php return ['default' => 'sqlite', 'connections' => ['sqlite' =>
    ['driver' => 'sqlite', 'database' => base_path('cellar.db'), 'foreign_key_constraints' => true]]];`,
  'config/view.php': `<?php return ['paths' => [], 'compiled' => base_path('bootstrap/cache')];`,
  'config/logging.php': `<?php return ['default' => 'log', 'channels' => ['log' => ['driver' => 'errorlog']]];`,
  'resources/lang/en/validation.php': `<?php return ['required' => 'Give a :attribute.', 'unique' => 'That :attribute is in use.'];`,
};

const [WINERIES, GRAPES, WINES] = ['/api/wineries', '/api/grapes', '/api/wines'];
const REGIONS = { 'Clos du Pont': 'Loire', 'Finca Alta': 'Rioja', 'Chalk Hill': 'Kent', 'Les Sables': 'Loire' };
const BOTTLES: [
  name: string,
  colour: string,
  vintage: number | null,
  price: number,
  winery: number,
  blend: number[],
][] = [
  ['Old Vine Reserve', 'red', 2016, 34.5, 2, [1, 2]],
  ['River Bank', 'white', 2021, 14, 1, [3]],
  ['Classic Brut', 'white', null, 29.9, 3, [4, 5]],
  ['Summer Blush', 'rose', 2022, 11.25, 4, [2]],
  ['High Terrace', 'red', 2019, 22, 2, [1]],
  ['Flint', 'white', 2020, 19.75, 1, [3, 4]],
  ['Barrel Reserve', 'white', 2019, 41, 3, [4]],
  ['Young Vine', 'red', 2022, 8.99, 2, [2, 1]],
  ['Pink Brut', 'rose', null, 32, 3, [5]],
  ['Late Harvest', 'white', 2016, 27.4, 4, [3]],
  ['South Bank', 'red', 2021, 17, 1, [5]],
  ['House Red', 'red', 2023, 7.5, 4, []],
];
const NOTES = ['Dark cherry', 'Crisp and dry', 'Needs time', 'Long finish', 'A little sweet'];

async function start(site: Site): Promise<void> {
  for (const folder of ['config', 'bootstrap/cache', 'resources/lang/en'])
    mkdirSync(join(site.data, folder), { recursive: true });
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(site.data, path), text);
  writeFileSync(join(site.data, 'cellar.db'), '', { flag: 'a' });
  site.serve('php', ['-S', `127.0.0.1:${site.port}`, 'index.php']);
  await site.answers(GRAPES);
}

async function seed(client: Client): Promise<void> {
  client.headers.accept = 'application/json';
  for (const [name, region] of Object.entries(REGIONS)) await client.send('POST', WINERIES, { name, region });
  for (const name of ['Tempranillo', 'Grenache', 'Chenin', 'Chardonnay', 'Pinot Noir'])
    await client.send('POST', GRAPES, { name });
  for (const [index, [name, colour, vintage, price, winery, blend]] of BOTTLES.entries()) {
    await client.send('POST', WINES, { name, colour, vintage, price, winery_id: winery, in_stock: index % 5 !== 1 });
    for (const [place, grape] of blend.entries()) {
      const share = blend.length === 1 ? 100 : 70 - 40 * place;
      await client.send('POST', `${WINES}/${index + 1}/grapes`, { grape_id: grape, share });
    }
  }
  for (const [index, wine] of [1, 2, 1, 7, 10, 5, 6, 5].entries())
    await client.send('POST', `${WINES}/${wine}/tastings`, { note: NOTES[index % 5], score: 82 + ((index * 7) % 15) });
}

async function learn(client: Client): Promise<void> {
  client.headers.accept = 'application/json';
  await client.look(WINERIES, GRAPES, `${WINES}?include=winery,grapes`, `${WINES}?include=winery,grapes&page=2`);
  await client.look(
    `${WINES}?sort=price&direction=desc&per_page=5`,
    `${WINES}?sort=price&direction=desc&per_page=5&page=2`,
    `${WINES}?colour=red&sort=name`,
    `${WINES}?winery_id=3`,
    `${WINES}?in_stock=0`,
    `${WINES}?vintage=2019&include=winery`,
    `${WINES}?search=reserve`,
    `${WINERIES}?region=Loire`,
    `${WINES}/1?include=grapes,tastings`,
    `${WINES}/6`,
    `${WINES}/40`,
    `${WINERIES}/2?include=wines`,
    `${GRAPES}/3?include=wines`,
  );
  for (const wine of [1, 5, 7, 4]) await client.look(`${WINES}/${wine}/tastings`);
  await client.send('POST', WINERIES, { name: 'Quinta Velha', region: 'Douro' });
  await client.send('POST', GRAPES, { name: 'Touriga' });
  await client.attempt('POST', GRAPES, { name: 'Chenin' });
  await client.send('POST', WINES, { name: 'Schist', colour: 'red', vintage: 2020, price: 24.5, winery_id: 5 });
  await client.send('POST', WINES, { name: 'Fizz', colour: 'white', price: 13, winery_id: 1, in_stock: false });
  await client.attempt('POST', WINES, { name: 'Sample', winery_id: 2, price: 5 });
  await client.send('POST', `${WINES}/13/grapes`, { grape_id: 6, share: 80 });
  await client.send('POST', `${WINES}/13/grapes`, { grape_id: 1, share: 20 });
  await client.send('DELETE', `${WINES}/6/grapes/4`);
  await client.send('POST', `${WINES}/13/tastings`, { note: 'Violets', score: 91 });
  await client.send('PATCH', `${WINES}/2`, { in_stock: true, price: 15.5 });
  await client.send('PUT', `${WINERIES}/3`, { name: 'Chalk Down', region: 'Sussex' });
  await client.send('DELETE', '/api/tastings/3');
  await client.send('DELETE', `${WINES}/10`);
  await client.attempt('DELETE', `${WINES}/10`);
  await client.look(
    `${WINES}/13?include=winery,grapes`,
    `${WINES}/6?include=grapes`,
    `${WINES}/1/tastings`,
    `${GRAPES}/3?include=wines`,
    `${WINES}?page=2`,
    WINERIES,
  );
}

async function probe(client: Client): Promise<void> {
  client.headers.accept = 'application/json';
  await client.look(
    `${WINES}?sort=name&per_page=4&page=3`,
    `${WINES}?colour=white&sort=price&direction=desc&per_page=3`,
    `${WINES}?winery_id=1&include=grapes`,
    `${WINES}?in_stock=1&colour=rose`,
    `${WINES}?vintage=2022`,
    `${WINES}?search=vine&include=winery`,
    `${WINERIES}?region=Rioja`,
    `${GRAPES}?sort=name&direction=desc`,
    `${WINES}/5?include=winery,tastings`,
    `${WINES}/9`,
    `${WINES}/77`,
    `${WINERIES}/4?include=wines`,
    `${GRAPES}/5?include=wines`,
    `${WINES}/9/tastings`,
  );
  await client.send('POST', GRAPES, { name: 'Riesling' });
  await client.attempt('POST', GRAPES, { name: 'Grenache' });
  await client.send('POST', WINERIES, { name: 'Steilhang', region: 'Mosel' });
  await client.send('POST', WINES, { name: 'Blue Slate', colour: 'white', vintage: 2021, price: 21, winery_id: 5 });
  await client.attempt('POST', WINES, { colour: 'red', price: 9, winery_id: 4 });
  await client.send('POST', `${WINES}/13/grapes`, { grape_id: 6, share: 100 });
  await client.send('POST', `${WINES}/12/grapes`, { grape_id: 2, share: 55 });
  await client.send('DELETE', `${WINES}/8/grapes/2`);
  await client.send('POST', `${WINES}/7/tastings`, { note: 'Toast and butter', score: 94 });
  await client.send('PATCH', `${WINES}/11`, { name: 'Left Bank', winery_id: 4 });
  await client.send('PUT', `${WINERIES}/1`, { name: 'Clos du Moulin', region: 'Anjou' });
  await client.send('DELETE', '/api/tastings/6');
  await client.send('DELETE', `${WINES}/4`);
  await client.look(
    `${WINES}/4`,
    `${WINES}/7/tastings`,
    `${WINES}/5/tastings`,
    `${GRAPES}/2?include=wines`,
    `${WINES}?winery_id=4&sort=price`,
    `${WINES}?vintage=2021&include=winery,grapes`,
    `${WINERIES}?sort=name`,
  );
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: { application: 'Laravel API resources', version: '8.83.26', api_style: 'REST, over Eloquent models.' },
  port: 19805,
  start,
  seed,
  learn,
  probe,
};
