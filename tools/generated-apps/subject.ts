/** What an application is about: the words for its two types and for a child's fields, in snake case. */
export interface Subject {
  parent: string;
  child: string;
  title: string;
  amount: string;
  flag: string;
  stage: string;
  /** A new child has the first unless it is given another. */
  stages: readonly [string, string, string];
}

export const SUBJECTS: readonly Subject[] = [
  {
    parent: 'author',
    child: 'book',
    title: 'title',
    amount: 'pages',
    flag: 'in_print',
    stage: 'format',
    stages: ['paperback', 'hardback', 'audio'],
  },
  {
    parent: 'project',
    child: 'ticket',
    title: 'summary',
    amount: 'estimate',
    flag: 'blocked',
    stage: 'status',
    stages: ['open', 'doing', 'closed'],
  },
  {
    parent: 'customer',
    child: 'invoice',
    title: 'memo',
    amount: 'net_cents',
    flag: 'is_disputed',
    stage: 'state',
    stages: ['draft', 'sent', 'paid'],
  },
  {
    parent: 'garden',
    child: 'plant',
    title: 'label',
    amount: 'height',
    flag: 'edible',
    stage: 'light',
    stages: ['sun', 'shade', 'mixed'],
  },
  {
    parent: 'venue',
    child: 'concert',
    title: 'headline',
    amount: 'seats',
    flag: 'sold_out',
    stage: 'genre',
    stages: ['folk', 'jazz', 'choral'],
  },
];

export const NAMES = ['Alder', 'Birch', 'Cedar', 'Hazel', 'Juniper', 'Larch', 'Maple', 'Rowan', 'Willow'];

const ADJECTIVES = ['Amber', 'Bright', 'Distant', 'Hidden', 'Quiet', 'Winter'];
const NOUNS = ['harbour', 'lantern', 'meadow', 'river'];

/** Each word is in several of them, so that a search for it has several hits. */
export const TITLES = ADJECTIVES.flatMap((adjective) => NOUNS.map((noun) => `${adjective} ${noun}`));
