import { Data, find, remove, type Row } from './data.ts';

export class Answer {
  constructor(
    readonly status: number,
    readonly body?: unknown,
  ) {}
}

export interface Asked {
  query: Record<string, string>;
  body: any;
  /** What the stars of the route stood for. */
  path: string[];
}

/** How a tracker differs from the plain one. */
export interface Conduct {
  /** Members that answers add to a row, or replace. One that is undefined is left out. */
  task?(task: Row, app: Tracker): Row;
  project?(tasks: Row[], project: Row): Row;
  /** Turns what a client sent into fields. */
  read?(sent: Row, app: Tracker): Row;
  made?(task: Row, app: Tracker): void;
  changed?(task: Row, before: Row, app: Tracker): void;
  /** Chooses and sorts the tasks of a list, and then puts them in their envelope. */
  choose?(tasks: Row[], query: Asked['query'], app: Tracker): Row[];
  envelope?(shown: Row[], query: Asked['query'], app: Tracker): unknown;
  /** By method and path, where `*` is any segment. */
  routes?: Record<string, (app: Tracker, asked: Asked) => unknown>;
  start?(app: Tracker): void;
}

const BLANK_TASK = {
  notes: '',
  status: 'open',
  priority: 'medium',
  estimate: 0,
  due: null,
  assignee_id: null,
  tag_ids: [],
};

const ROUTES: NonNullable<Conduct['routes']> = {
  'GET /tasks': (app, { query }) => app.listTasks(query),
  'GET /tasks/*': (app, { path: [id] }) => app.showTask(find(app.tasks, id)),
  'POST /tasks': (app, { body }) => new Answer(201, app.makeTask(app.fieldsOf(body))),
  'PATCH /tasks/*': (app, { path: [id], body }) => app.changeTask(id, app.fieldsOf(body)),
  'DELETE /tasks/*': (app, { path: [id] }) => void remove(app.tasks, find(app.tasks, id)),
  'GET /projects': (app) => app.projects.map(app.showProject),
  'POST /projects': (app, { body }) => new Answer(201, app.showProject(app.insert(app.projects, body))),
  'PATCH /projects/*': (app, { path: [id], body }) => app.showProject(Object.assign(find(app.projects, id), body)),
  'GET /users': (app) => app.users,
  'GET /tags': (app) => app.tags,
};

export class Tracker extends Data {
  constructor(private readonly conduct: Conduct) {
    super();
    for (const task of this.startingTasks()) this.makeTask(task);
    conduct.start?.(this);
  }

  fieldsOf = (sent: Row) => this.conduct.read?.(sent, this) ?? sent;
  showTask = (task: Row): Row => ({ ...task, ...this.conduct.task?.(task, this) });
  showProject = (project: Row): Row => ({ ...project, ...this.conduct.project?.(this.tasksOf(project), project) });

  listTasks(query: Asked['query']) {
    const shown = (this.conduct.choose?.(this.tasks, query, this) ?? this.tasks).map(this.showTask);
    return this.conduct.envelope ? this.conduct.envelope(shown, query, this) : { items: shown, total: shown.length };
  }

  makeTask(fields: Row): Row {
    const task = this.insert(this.tasks, { title: '', ...BLANK_TASK, ...fields, created_at: this.now() });
    this.conduct.made?.(task, this);
    return this.showTask(task);
  }

  changeTask(id: unknown, fields: Row): Row {
    const task = find(this.tasks, id);
    const before = { ...task };
    Object.assign(task, fields);
    this.conduct.changed?.(task, before, this);
    return this.showTask(task);
  }

  answer(method: string, target: string, body: unknown): Answer {
    const { pathname, searchParams } = new URL(target, 'http://app.test');
    for (const [route, handle] of [...Object.entries(this.conduct.routes ?? {}), ...Object.entries(ROUTES)]) {
      const [matched, ...path] =
        new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`).exec(`${method} ${pathname}`) ?? [];
      if (!matched) continue;
      const result = handle(this, { query: Object.fromEntries(searchParams), body: structuredClone(body), path });
      const { status, body: shown } =
        result instanceof Answer ? result : new Answer(result === undefined ? 204 : 200, result);
      return new Answer(status, shown === undefined ? undefined : JSON.parse(JSON.stringify(shown)));
    }
    throw new Error(`The tracker has no route for ${method} ${pathname}`);
  }
}
