import { runSql } from './postgres.ts';
import { PRODUCTS, SUPPLIERS } from './shop.ts';
import type { Site } from './site.ts';

const rows = (list: object[]): string =>
  list.map((row) => `(${Object.values(row).map((value) => `'${value}'`)})`).join(', ');

/** Makes the shop's two tables in the site's PostgreSQL, and fills them. */
export function createShopTables(site: Site): void {
  runSql(
    site,
    `create table supplier (id serial primary key, name text not null, city text not null);
    create table product (
      id serial primary key,
      name text not null,
      price integer not null,
      status text not null default 'listed',
      supplier_id integer references supplier
    );
    insert into supplier (name, city) values ${rows(SUPPLIERS)};
    insert into product (name, price, status, supplier_id) values ${rows(PRODUCTS)};`,
  );
}
