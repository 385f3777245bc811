export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number>;

/** Text only ever becomes a text node: nothing on the page parses a string as markup. */
function filled<Made extends Element>(element: Made, attributes: Attributes, children: (Child | Child[])[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: (Child | Child[])[]
): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

export function table(headings: string[], rows: (Child | Child[])[][]): HTMLElement {
  const head = html(
    'tr',
    {},
    headings.map((heading) => html('th', { scope: 'col' }, heading)),
  );
  const body = rows.map((cells) =>
    html(
      'tr',
      {},
      cells.map((cell) => html('td', {}, cell)),
    ),
  );
  return html('table', {}, html('thead', {}, head), html('tbody', {}, body));
}

/** A tab's content that scrolls as a whole. */
export function sheet(...children: (Child | Child[])[]): HTMLElement {
  return html('div', { class: 'sheet', tabindex: 0 }, ...children);
}

export function readData<Data>(id: string): Data {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null') as Data;
}
