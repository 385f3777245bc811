import { button, html } from './dom.ts';

export interface Tab {
  name: string;
  /** Called when the tab is first shown. */
  draw(): HTMLElement;
}

export interface Tabs {
  list: HTMLElement;
  panels: HTMLElement;
  select(index: number): void;
}

export function createTabs(tabs: Tab[]): Tabs {
  const panels = tabs.map((_, index) =>
    html('section', { role: 'tabpanel', id: `panel-${index}`, 'aria-labelledby': `tab-${index}` }),
  );
  const buttons = tabs.map(({ name }, index) =>
    button({ role: 'tab', id: `tab-${index}`, 'aria-controls': `panel-${index}` }, () => select(index), name),
  );
  const list = html('div', { role: 'tablist', 'aria-label': 'Sections' }, buttons);
  let selected = 0;

  function select(wanted: number): void {
    selected = wanted;
    panels.forEach((panel, index) => (panel.hidden = index !== wanted));
    buttons.forEach((tab, index) => {
      tab.ariaSelected = String(index === wanted);
      tab.tabIndex = index === wanted ? 0 : -1;
    });
    if (!panels[wanted]?.hasChildNodes()) panels[wanted]?.append(tabs[wanted]?.draw() ?? '');
  }

  list.addEventListener('keydown', (event) => {
    const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    select((target + tabs.length) % tabs.length);
    buttons[selected]?.focus();
  });
  return { list, panels: html('main', {}, panels), select };
}
