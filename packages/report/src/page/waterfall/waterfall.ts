import type { Row } from '../../page-data.ts';
import { button, html } from '../dom.ts';
import { byteSize, captured, count, duration, methodLabel, statusLabel } from '../labels.ts';
import { drawDetail } from './detail.ts';
import { Filters, hostOf, kindOf } from './filters.ts';
import { TimeAxis } from './time-axis.ts';
import { VirtualList } from './virtual-list.ts';

const COLUMNS = ['#', 'Method', 'Status', 'URL', 'Type', 'Size', 'Time'];

export class Waterfall {
  readonly element: HTMLElement;
  readonly #filters: Filters;
  readonly #list = new VirtualList(
    (position) => this.#drawRow(position),
    (position) => this.#open(this.#shown[position]),
    (first, end) => this.#fitAxis(first, end),
  );
  readonly #axis: TimeAxis;
  readonly #zoom = html('input', { type: 'checkbox', checked: '' });
  readonly #tally = html('span', { class: 'tally', role: 'status' });
  readonly #chip = button({ class: 'chip', hidden: '' }, () => this.showOnly('', undefined));
  readonly #detail = html('aside', { hidden: '', tabindex: 0, 'aria-label': 'Exchange details' });
  readonly #hasOneHost: boolean;
  /** Indexes into the rows. */
  #shown: number[] = [];
  #opened: number | undefined;
  #ordinals: Set<number> | undefined;

  constructor(readonly rows: Row[]) {
    this.#filters = new Filters(rows);
    this.#axis = new TimeAxis(rows);
    const zoom = html('label', { class: 'zoom' }, this.#zoom, 'Zoom to the rows in view');
    this.#hasOneHost = new Set(rows.map(hostOf)).size === 1;
    const toolbar = html('div', { class: 'toolbar' }, this.#filters.controls, zoom, this.#chip, this.#tally);
    const heading = html(
      'div',
      { class: 'row heading', 'aria-hidden': 'true' },
      COLUMNS.map((name) => html('span', {}, name)),
      this.#axis.element,
    );
    this.element = html(
      'div',
      { class: 'waterfall' },
      toolbar,
      html('div', { class: 'listing' }, heading, this.#list.element),
      this.#detail,
    );
    toolbar.addEventListener('input', ({ target }) => (target === this.#zoom ? this.#list.draw() : this.#filter()));
    this.#filters.search.addEventListener(
      'keydown',
      ({ key }) => (key === 'ArrowDown' || key === 'Enter') && this.#list.element.focus(),
    );
    this.element.addEventListener(
      'keydown',
      ({ key, target }) => key === 'Escape' && target !== this.#filters.search && this.#close(),
    );
    this.#filter();
  }

  focusFilter(): void {
    this.#filters.search.focus();
  }

  /** Narrows the list to some records, or widens it again. */
  showOnly(label: string, ordinals: number[] | undefined): void {
    this.#ordinals = ordinals && new Set(ordinals);
    Object.assign(this.#chip, {
      hidden: !ordinals,
      textContent: `${label} ×`,
      ariaLabel: `Stop showing only ${label}`,
    });
    if (ordinals) this.#filters.clear();
    this.#filter();
    this.#list.element.focus();
  }

  #filter(): void {
    this.#shown = this.#filters
      .matches()
      .filter((index) => this.#ordinals?.has(this.rows[index]?.ordinal ?? -1) ?? true);
    this.#tally.textContent = `${count(this.#shown.length)} of ${count(this.rows.length)}`;
    const position = this.#shown.indexOf(this.#opened ?? -1);
    if (position < 0) this.#open(undefined);
    this.#list.reset(this.#shown.length, position);
  }

  #fitAxis(first: number, end: number): void {
    const indexes = this.#zoom.checked ? this.#shown.slice(first, end) : this.#shown;
    this.#axis.fit(indexes.map((index) => this.rows[index] as Row));
  }

  #drawRow(position: number): HTMLElement {
    const row = this.rows[this.#shown[position] ?? 0] as Row;
    const [, host = '', target = ''] = /^(?:\w+:\/\/([^/?#]*))?([^]{0,300})/.exec(row.url) ?? [];
    return html(
      'div',
      { class: 'row' },
      html('span', { class: 'faint' }, String(row.ordinal)),
      methodLabel(row.method),
      statusLabel(row.status),
      html(
        'code',
        { title: row.url },
        !this.#hasOneHost && html('span', { class: 'faint' }, captured(host)),
        captured(target),
      ),
      html('span', { class: 'faint' }, row.type && kindOf(row)),
      html('span', {}, byteSize(row.bytes)),
      html('span', {}, duration(row.duration)),
      html('span', { class: 'track' }, this.#axis.barOf(row)),
    );
  }

  #open(index: number | undefined): void {
    const row = this.rows[index ?? -1];
    this.#opened = index;
    this.#detail.hidden = !row;
    this.#detail.replaceChildren(...(row ? drawDetail(row, index ?? 0, () => this.#close()) : []));
    this.#detail.scrollTop = 0;
  }

  #close(): void {
    this.#open(undefined);
    this.#list.element.focus();
  }
}
