import { START } from '../recording.ts';

export type Row = Record<string, any>;

export const STATES = ['open', 'doing', 'closed'];
export const PRIORITIES = ['low', 'medium', 'high'];

const TITLES =
  'Rye flour,Olive oil,Goat cheese,Sea salt,Almonds,Corn flour,Green tea,Blue cheese,Walnut oil,Rock salt,Oat milk,Black tea,Honey,Spelt flour';
const [MINUTE, DAY] = [60_000, 86_400_000];

const numbered = (rows: Row[]): Row[] => rows.map((row, index) => ({ id: index + 1, ...row }));

/** The tables of a small task tracker, and its clock. */
export class Data {
  clockMs = START - 9 * DAY;
  readonly users = numbered(['ada', 'ben', 'eva', 'tom'].map((name) => ({ name, email: `${name}@example.com` })));
  readonly tags = numbered(['urgent', 'bulk', 'organic', 'imported', 'seasonal'].map((name) => ({ name })));
  readonly projects = numbered(
    ['Northern Mills', 'Casa Verde', 'Alpine Dairy', 'Harbour Foods'].map((name) => ({
      name,
      code: name.slice(0, 3).toUpperCase(),
    })),
  );
  readonly tasks: Row[] = [];
  /** For the rows of a habit's own. */
  readonly extras: Row[] = [];
  readonly #largest = new Map<Row[], number>();

  now = () => new Date(this.clockMs).toISOString();
  tasksOf = ({ id }: Row) => this.tasks.filter(({ project_id }) => project_id === id);
  tagsOf = ({ tag_ids }: Row): Row[] => tag_ids.map((id: number) => find(this.tags, id));

  insert(table: Row[], row: Row): Row {
    this.#largest.set(table, (this.#largest.get(table) ?? table.length) + 1);
    table.push({ id: this.#largest.get(table), ...row });
    return table.at(-1)!;
  }

  /** The members of the starting tasks, which vary independently. The clock moves on between them. */
  *startingTasks(): Generator<Row> {
    const titles = TITLES.split(',');
    for (const [index, title] of titles.entries()) {
      this.clockMs += MINUTE + ((index % 2) * DAY) / 2;
      yield {
        title,
        notes: `Order more ${titles[(index * 5 + 3) % 14]!.toLowerCase()} for the shop${' soon'.repeat(index % 4)}`,
        status: STATES[(index * 2) % 3],
        priority: PRIORITIES[((index * 7) % 5) % 3],
        estimate: 1 + ((index * 7) % 11),
        due: index % 4 ? `2027-0${1 + (index % 3)}-1${index % 7}` : null,
        project_id: 1 + (((index * 3) % 7) % 4),
        assignee_id: index % 5 ? 1 + (index % 4) : null,
        tag_ids: index % 3 ? [1 + ((index + 2) % 5)] : [1 + (index % 2), 3 + (index % 2)],
      };
    }
  }
}

export function find(table: Row[], id: unknown): Row {
  return table.find((row) => String(row.id) === String(id))!;
}

export function remove(table: Row[], row: Row): Row {
  return table.splice(table.indexOf(row), 1)[0]!;
}

export function sortedBy(rows: Row[], valueOf: (row: Row) => any, descending = false): Row[] {
  return rows.toSorted(
    (a, b) => (Number(valueOf(a) > valueOf(b)) - Number(valueOf(a) < valueOf(b))) * (descending ? -1 : 1),
  );
}

export const pick = (row: Row, ...names: string[]): Row => Object.fromEntries(names.map((name) => [name, row[name]]));
export const inState = (rows: Row[], wanted: string) => rows.filter(({ status }) => status === wanted);
export const totalEstimate = (rows: Row[]) => rows.reduce((sum, { estimate }) => sum + estimate, 0);
