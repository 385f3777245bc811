import type { PageData } from '../page-data.ts';
import { drawCoverage } from './coverage.ts';
import { button, html, readData, sheet } from './dom.ts';
import { drawEndpoints } from './endpoints.ts';
import { drawEntities } from './entities/diagram.ts';
import { count } from './labels.ts';
import { createTabs, type Tab } from './tabs.ts';
import { drawTraces } from './traces.ts';
import { Waterfall } from './waterfall/waterfall.ts';

const { title, figures, notes, traffic, traces } = readData<PageData>('data');

function trafficTabs({ rows, endpoints, twin }: NonNullable<PageData['traffic']>): Tab[] {
  const waterfall = new Waterfall(rows);
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || (event.target as Element).matches('[type=search]')) return;
    event.preventDefault();
    tabs.select(0);
    waterfall.focusFilter();
  });
  const showCalls = (label: string, ordinals: number[]): void => {
    tabs.select(0);
    waterfall.showOnly(label, ordinals);
  };
  return [
    { name: 'Waterfall', draw: () => waterfall.element },
    { name: 'Endpoints', draw: () => drawEndpoints(endpoints, showCalls) },
    { name: 'Entities', draw: () => drawEntities(twin) },
    { name: 'Twin coverage', draw: () => drawCoverage(twin) },
  ];
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

const tabs = createTabs([
  ...(traffic ? trafficTabs(traffic) : []),
  ...(traces ? [{ name: 'Streams', draw: () => drawTraces(traces) }] : []),
  {
    name: 'Notes',
    draw: () =>
      sheet(
        html('h2', {}, 'What this report does not show'),
        html(
          'ul',
          { class: 'notes' },
          notes.map((note) => html('li', {}, note)),
        ),
      ),
  },
]);

document.title = `${title} · rea report`;
document.body.prepend(
  html(
    'header',
    {},
    html('h1', {}, html('span', { class: 'brand' }, 'rea'), title),
    html(
      'dl',
      { class: 'figures' },
      figures.map(([label, value]) => html('div', {}, html('dt', {}, label), html('dd', {}, count(value)))),
    ),
    tabs.list,
    button({ class: 'theme' }, switchTheme, 'Light / dark'),
  ),
  tabs.panels,
);
tabs.select(0);
