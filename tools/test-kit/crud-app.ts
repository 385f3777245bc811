import { createHash } from 'node:crypto';

/** The habits in which generated applications differ. */
export interface Habits {
  ids: 'numbers' | 'uuids';
  order: 'oldest' | 'newest' | 'title';
  wrapsItems: boolean;
  wrapsLists: boolean;
  stamps: boolean;
  slugs: boolean;
  versions: boolean;
  links: boolean;
  update: 'PUT' | 'PATCH';
  updateAnswers: boolean;
}

export interface Note {
  id: number | string;
  title: string;
  color: string;
  [field: string]: unknown;
}

/** A small application with notes, written apart from the engine, to compare it with. */
export class CrudApp {
  notes: Note[] = [];
  #made = 0;

  constructor(readonly habits: Habits) {}

  /** `id` is for a caller that cannot let the application draw a UUID of its own. */
  answer(method: string, target: string, sent: any, now: string, id?: string): { status: number; body?: any } {
    const url = new URL(target, 'http://app.test');
    const key = url.pathname.split('/')[3];
    if (key === undefined)
      return method === 'GET'
        ? { status: 200, body: this.#list(url.searchParams) }
        : { status: 201, body: this.#item(this.#create(sent, now, id)) };
    const note = this.notes.find((each) => String(each.id) === key);
    if (!note) return { status: 404, body: { error: `No note ${key}` } };
    if (method === 'DELETE') this.notes = this.notes.filter((each) => each !== note);
    else if (method !== 'GET') this.#save(note, sent, now);
    return method === 'GET' || (method !== 'DELETE' && this.habits.updateAnswers)
      ? { status: 200, body: this.#item(note) }
      : { status: 204 };
  }

  #create(sent: any, now: string, given?: string) {
    const drawn = createHash('md5')
      .update(String(++this.#made))
      .digest('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    const id = this.habits.ids === 'numbers' ? this.#made : (given ?? drawn);
    const note: Note = {
      id,
      title: '',
      color: 'plain',
      pinned: false,
      ...(this.habits.links && { url: `/notes/${id}` }),
      ...(this.habits.stamps && { created: now }),
    };
    this.notes.push(note);
    return this.#save(note, sent, now);
  }

  #save(note: Note, sent: any, now: string) {
    Object.assign(note, sent);
    if (this.habits.stamps) note.updated = now;
    if (this.habits.slugs) note.slug = note.title.toLowerCase().replaceAll(' ', '-');
    if (this.habits.versions) note.version = Number(note.version ?? 0) + 1;
    return note;
  }

  #item = (note: Note) => (this.habits.wrapsItems ? { note: { ...note } } : { ...note });

  #list(query: URLSearchParams) {
    const { order, wrapsLists } = this.habits;
    const byTitle = (a: Note, b: Note) => (a.title.toLowerCase() < b.title.toLowerCase() ? -1 : 1);
    const ordered =
      order === 'title' ? this.notes.toSorted(byTitle) : order === 'newest' ? this.notes.toReversed() : this.notes;
    const matches = ordered.filter(({ color }) => color === (query.get('color') ?? color));
    const offset = Number(query.get('offset') ?? 0);
    const items = matches.slice(offset, offset + Number(query.get('limit') ?? Infinity)).map((note) => ({ ...note }));
    return wrapsLists ? { items, total: matches.length } : items;
  }
}
