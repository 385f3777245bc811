// Data for the frameworks that have none of their own.

export const SUPPLIERS = [
  { name: 'Northern Mills', city: 'Leeds' },
  { name: 'Casa Verde', city: 'Porto' },
  { name: 'Alpine Dairy', city: 'Basel' },
  { name: 'Harbour Foods', city: 'Leeds' },
  { name: 'Sunrise Farm', city: 'Ghent' },
];

const NAMES =
  'Rye flour,Olive oil,Goat cheese,Sea salt,Almonds,Corn flour,Green tea,Blue cheese,Walnut oil,Rock salt,Oat milk,Black tea,Honey,Spelt flour';

export const PRODUCTS = NAMES.split(',').map((name, index) => ({
  name,
  price: 2 + ((index * 7) % 19),
  status: index % 3 === 2 ? 'retired' : 'listed',
  supplier: 1 + (index % 4),
}));

/** The name in a row, by the id that a database counting from 1 gives it. */
export const nameOf = (rows: { name: string }[], id: number): string => rows[id - 1]?.name ?? '';

/** What the learning visit and the probe each choose. Both then take the same steps. */
export interface Choices {
  product: number;
  supplier: number;
  price: number;
  word: string;
  status: string;
  city: string;
  sort: string;
  offset: number;
  newSupplier: string;
  newProducts: [string, string];
  edited: number;
  removed: number;
}

export const TO_LEARN: Choices = {
  product: 3,
  supplier: 2,
  price: 10,
  word: 'flour',
  status: 'retired',
  city: 'Leeds',
  sort: 'price',
  offset: 5,
  newSupplier: 'River Orchard',
  newProducts: ['Pear cider', 'Plum jam'],
  edited: 4,
  removed: 6,
};
export const TO_PROBE: Choices = {
  product: 8,
  supplier: 4,
  price: 14,
  word: 'tea',
  status: 'listed',
  city: 'Basel',
  sort: 'name',
  offset: 8,
  newSupplier: 'Crème & Co',
  newProducts: ['Iced tea', 'Fig paste'],
  edited: 9,
  removed: 12,
};
