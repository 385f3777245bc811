import type { Id, Kind } from '../intent.ts';
import { term, type Visit } from '../visit.ts';

function browse(visit: Visit): void {
  const { stages } = visit.store.subject;
  const amounts = visit.store.rows.child.map(({ amount = 0 }) => amount).sort((a, b) => a - b);
  for (const kind of ['parent', 'child'] as const) {
    visit.list(kind);
    for (const index of [0, 3]) visit.get(kind, visit.starting(kind, index).id);
    visit.get(kind, visit.store.unusedId(kind));
    for (const descending of [false, true]) visit.list(kind, { sort: { field: 'title', descending } });
  }
  for (const index of [0, 3]) visit.childrenOf(visit.starting('parent', index).id);
  for (const stage of stages.slice(0, 2)) {
    visit.list('child', { terms: [term('stage', 'eq', stage)] });
    visit.list('child', { terms: [term('stage', 'ne', stage)] });
  }
  for (const flag of [true, false]) visit.list('child', { terms: [term('flag', 'eq', flag)] });
  // Bounds that a row sits on show whether they are included.
  for (const bound of [amounts[4] ?? 0, amounts[10] ?? 0]) {
    for (const operator of ['gte', 'lt'] as const) visit.list('child', { terms: [term('amount', operator, bound)] });
  }
  visit.list('child', { terms: [term('stage', 'eq', stages[1]), term('amount', 'gte', amounts[6] ?? 0)] });
  for (const search of ['river', 'ANTER', 'r h', 'nothing']) visit.list('child', { search });
  for (const descending of [false, true]) visit.list('child', { sort: { field: 'amount', descending } });
  for (const [index, size] of [
    [0, 4],
    [1, 4],
    [2, 6],
    [5, 5],
  ] as const)
    visit.list('child', { page: { index, size } });
  visit.list('child', {
    terms: [term('flag', 'eq', true)],
    sort: { field: 'amount', descending: true },
    page: { index: 1, size: 3 },
  });
}

function change(visit: Visit): void {
  const { stages } = visit.store.subject;
  const [parent, child] = [
    (at: number): Id => visit.starting('parent', at).id,
    (at: number): Id => visit.starting('child', at).id,
  ];
  const readBack = (kind: Kind, id: Id): Id => {
    visit.get(kind, id);
    visit.list('child');
    visit.list('parent');
    return id;
  };
  const create: Visit['create'] = (kind, values) => readBack(kind, visit.create(kind, values));
  const update: Visit['update'] = (kind, id, values) => {
    visit.update(kind, id, values);
    readBack(kind, id);
  };
  const remove: Visit['delete'] = (kind, id) => {
    visit.delete(kind, id);
    readBack(kind, id);
  };

  const [elm, oak] = [create('parent', { title: 'Elm' }), create('parent', { title: 'Oak' })];
  create('parent', { title: 'Poplar' });
  const first = create('child', { title: 'Copper gate', amount: 77, stage: stages[1], flag: true, parent: parent(1) });
  create('child', { title: 'Narrow bridge', amount: 333, stage: stages[2], flag: false, parent: parent(3) });
  const plain = create('child', { title: 'Second tower', amount: 141, parent: elm });
  create('child', { title: 'Little orchard', amount: 262, parent: parent(0) });
  for (const amount of [19, 23]) visit.create('child', { amount, parent: parent(2) });
  visit.create('parent', {});

  update('child', first, { title: 'Copper door', amount: 88 });
  update('child', child(2), { title: 'Painted fence', flag: !visit.starting('child', 2).flag });
  update('child', plain, { stage: stages[2], flag: true });
  update('child', child(4), { amount: 495, stage: stages.find((stage) => stage !== visit.starting('child', 4).stage) });
  update('child', first, { parent: parent(2) });
  update('child', plain, { parent: parent(4) });
  update('parent', parent(2), { title: 'Spruce' });
  update('parent', parent(4), { title: 'Linden' });
  visit.update('child', visit.store.unusedId('child'), { title: 'Lost letter', amount: 11 });

  for (const id of [first, child(7)]) remove('child', id);
  visit.delete('child', first);
  for (const id of [oak, parent(0), elm, parent(3)]) remove('parent', id);
}

/** Shows each operation at least twice with different values, and reads every write back. */
export function learningVisit(visit: Visit): void {
  browse(visit);
  change(visit);
}
