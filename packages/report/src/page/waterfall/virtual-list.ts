import { html } from '../dom.ts';

const ROW_HEIGHT = 28;
const SPARE_ROWS = 10;

/** A list box that draws only the rows in view, so that its length costs nothing. */
export class VirtualList {
  readonly #spacer = html('div', { class: 'spacer', role: 'presentation' });
  readonly element = html(
    'div',
    { class: 'rows', role: 'listbox', tabindex: 0, 'aria-label': 'Requests' },
    this.#spacer,
  );
  #length = 0;
  #selected = -1;

  constructor(
    readonly drawRow: (position: number) => HTMLElement,
    readonly onSelect: (position: number) => void,
    /** Told which rows are in view, before they are drawn. */
    readonly onView: (first: number, end: number) => void,
  ) {
    this.element.addEventListener('scroll', () => this.draw());
    this.element.addEventListener('keydown', (event) => this.#move(event));
    this.#spacer.addEventListener('click', ({ clientY }) =>
      this.select(Math.floor((clientY - this.#spacer.getBoundingClientRect().top) / ROW_HEIGHT)),
    );
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  reset(length: number, selected: number): void {
    [this.#length, this.#selected] = [length, selected];
    this.#spacer.style.height = `${length * ROW_HEIGHT}px`;
    this.element.scrollTop = Math.max(0, selected * ROW_HEIGHT - this.element.clientHeight / 2);
    this.draw();
  }

  /** -1 selects nothing. */
  select(position: number): void {
    this.#selected = position;
    const { scrollTop, clientHeight } = this.element;
    const top = position * ROW_HEIGHT;
    if (position >= 0) this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
    this.draw();
    this.onSelect(position);
  }

  #move(event: KeyboardEvent): void {
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity, Enter: 0 }[
      event.key
    ];
    if (step === undefined || this.#length === 0) return;
    event.preventDefault();
    this.select(Math.max(0, Math.min(this.#length - 1, this.#selected + step)));
  }

  draw(): void {
    const { scrollTop, clientHeight } = this.element;
    this.onView(Math.floor(scrollTop / ROW_HEIGHT), Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT));
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#length, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    const rows = Array.from({ length: Math.max(0, end - first) }, (_, offset) => {
      const position = first + offset;
      const row = Object.assign(this.drawRow(position), {
        id: `row-${position}`,
        role: 'option',
        ariaSelected: String(position === this.#selected),
        ariaPosInSet: String(position + 1),
        ariaSetSize: String(this.#length),
      });
      row.style.top = `${position * ROW_HEIGHT}px`;
      return row;
    });
    this.#spacer.replaceChildren(...rows);
    this.element.setAttribute('aria-activedescendant', this.#selected < 0 ? '' : `row-${this.#selected}`);
  }
}
