import { PHASES, type Row } from '../../page-data.ts';
import { html } from '../dom.ts';

/** A request's time, in its phases where the capture has them. */
export function phaseBar({ phases }: Row): HTMLElement {
  const parts = (phases ?? []).flatMap((ms, index) => {
    const part = html('i', { 'data-phase': PHASES[index] ?? '' });
    part.style.flexGrow = String(ms * 10);
    return ms > 0 ? part : [];
  });
  return html('span', { class: 'bar' }, parts);
}
