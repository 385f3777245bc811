import type { Id } from '../intent.ts';
import { term, type Visit } from '../visit.ts';

/**
 * Only operations that the learning visit showed, with other values and in other combinations. Nothing is created
 * after a delete, because the learning visit does not show whether an id is ever used again.
 */
export function freshVisit(visit: Visit): void {
  const { stages } = visit.store.subject;
  const [parent, child] = [
    (at: number): Id => visit.starting('parent', at).id,
    (at: number): Id => visit.starting('child', at).id,
  ];

  visit.get('child', child(9));
  visit.get('parent', parent(2));
  visit.childrenOf(parent(4));
  visit.list('child', { terms: [term('stage', 'eq', stages[2])] });
  visit.list('child', { terms: [term('flag', 'eq', false), term('amount', 'lt', 255)] });
  visit.list('child', { search: 'MEADOW' });
  visit.list('child', { page: { index: 1, size: 7 } });
  visit.list('child', { sort: { field: 'title', descending: true }, page: { index: 2, size: 2 } });

  const fir = visit.create('parent', { title: 'Fir & yew' });
  const kiln = visit.create('child', {
    title: 'Old kiln café',
    amount: 204,
    stage: stages[1],
    flag: true,
    parent: fir,
  });
  const weir = visit.create('child', { title: 'Green meadow weir', amount: 512, parent: parent(1) });
  visit.create('child', { amount: 5, parent: parent(1) });
  visit.get('child', weir);
  visit.get('parent', fir);
  visit.childrenOf(fir);
  visit.list('child', { search: 'meadow', sort: { field: 'amount', descending: false } });
  visit.list('child', { terms: [term('amount', 'gte', 204)], page: { index: 0, size: 5 } });

  visit.update('child', kiln, { amount: 47, stage: stages[2] });
  visit.update('child', child(5), { title: 'Tall chimney', parent: fir });
  visit.update('parent', fir, { title: 'Fir' });
  visit.get('child', child(5));
  visit.childrenOf(fir);
  visit.list('child', { terms: [term('stage', 'ne', stages[2])], sort: { field: 'amount', descending: true } });
  visit.list('parent', { sort: { field: 'title', descending: false } });

  visit.delete('child', child(11));
  visit.get('child', child(11));
  visit.update('child', child(11), { title: 'Gone', amount: 1 });
  visit.delete('child', kiln);
  visit.delete('parent', parent(1));
  visit.get('child', weir);
  visit.list('child');
  visit.list('parent');
}
