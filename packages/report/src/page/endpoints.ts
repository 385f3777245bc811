import type { Endpoint } from '@rea/openapi';
import { button, type Child, html, sheet, table } from './dom.ts';
import { captured, count, methodLabel, statusLabel, templateLabel } from './labels.ts';

/** A table of thousands of rows would hold up the page. */
const MOST_ENDPOINTS = 2000;
const MOST_NAMES = 12;

type ShowCalls = (label: string, ordinals: number[]) => void;

function cells(endpoint: Endpoint, showCalls: ShowCalls): (Child | Child[])[] {
  const { method, path_template, effect, entity, query_parameter_names: names } = endpoint;
  return [
    methodLabel(method),
    button(
      { class: 'link', title: 'Show these calls' },
      () => showCalls(`${method} ${path_template}`, endpoint.record_ordinals),
      templateLabel(path_template),
    ),
    entity !== null &&
      html('span', { class: 'served' }, html('span', { class: 'faint' }, effect ?? ''), captured(entity)),
    count(endpoint.record_count),
    endpoint.statuses.map(statusLabel),
    [
      ...names.slice(0, MOST_NAMES).map((name) => html('code', { class: 'tag' }, captured(name.slice(0, 60)))),
      names.length > MOST_NAMES && `and ${names.length - MOST_NAMES} more`,
    ],
  ];
}

export function drawEndpoints(endpoints: Endpoint[], showCalls: ShowCalls): HTMLElement {
  const shown = endpoints.slice(0, MOST_ENDPOINTS);
  return sheet(
    shown.length === 0 &&
      html('p', { class: 'empty' }, 'This capture holds no API calls, only pages and their assets.'),
    [...new Set(shown.map(({ origin }) => origin))].flatMap((origin) => [
      html('h2', {}, origin),
      table(
        ['Method', 'Path', 'Does', 'Calls', 'Statuses', 'Query'],
        shown.filter((endpoint) => endpoint.origin === origin).map((endpoint) => cells(endpoint, showCalls)),
      ),
    ]),
    shown.length < endpoints.length &&
      html(
        'p',
        { class: 'faint' },
        `${count(endpoints.length - shown.length)} more endpoints are not shown. \`rea api\` lists them all.`,
      ),
  );
}
