import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

const ACCOUNT = { username: 'admin', password: 'recording-password' };

const SERVER = `
import os, sys
from flask import Flask
from flask_appbuilder import AppBuilder, Model, ModelRestApi, SQLA
from flask_appbuilder.models.sqla.interface import SQLAInterface
from sqlalchemy import Column, ForeignKey, Integer, String
from sqlalchemy.orm import backref, relationship

class Supplier(Model):
  id = Column(Integer, primary_key=True)
  name = Column(String(80), unique=True, nullable=False)
  city = Column(String(80))

class Product(Model):
  id = Column(Integer, primary_key=True)
  name = Column(String(80), nullable=False)
  price = Column(Integer, default=1)
  status = Column(String(20), default="listed")
  supplier_id = Column(Integer, ForeignKey("supplier.id"), nullable=False)
  supplier = relationship(Supplier, backref=backref("products", cascade="all, delete-orphan"))

class SupplierApi(ModelRestApi):
  resource_name = "supplier"
  datamodel = SQLAInterface(Supplier)
  list_columns = show_columns = ["id", "name", "city"]
  add_columns = edit_columns = ["name", "city"]

class ProductApi(ModelRestApi):
  resource_name = "product"
  datamodel = SQLAInterface(Product)
  list_columns = show_columns = ["id", "name", "price", "status", "supplier.id", "supplier.name"]
  add_columns = edit_columns = ["name", "price", "status", "supplier"]

app = Flask(__name__)
app.config.update(SECRET_KEY="a-key-that-is-only-for-this-recording", SQLALCHEMY_TRACK_MODIFICATIONS=False,
  SQLALCHEMY_DATABASE_URI="sqlite:///" + os.path.abspath("shop.db"))
db = SQLA(app)
builder = AppBuilder(app, db.session)
db.create_all()
builder.add_api(SupplierApi)
builder.add_api(ProductApi)
if not builder.sm.find_user("${ACCOUNT.username}"):
  builder.sm.add_user("${ACCOUNT.username}", "Shop", "Admin", "admin@example.com", builder.sm.find_role("Admin"), "${ACCOUNT.password}")
app.run("127.0.0.1", int(sys.argv[1]))
`;

const [SUPPLIER, PRODUCT] = ['/api/v1/supplier/', '/api/v1/product/'];

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'server.py'), SERVER);
  site.serve(join(site.installed, 'bin/python'), ['server.py', String(site.port)]);
  await site.answers('/login/');
}

async function logIn(client: Client): Promise<void> {
  const login = { ...ACCOUNT, provider: 'db' };
  const { access_token } = await client.send<{ access_token: string }>('POST', '/api/v1/security/login', login);
  client.headers = { authorization: `Bearer ${access_token}` };
}

async function seed(client: Client): Promise<void> {
  await logIn(client);
  for (const supplier of SUPPLIERS) await client.send('POST', SUPPLIER, supplier);
  for (const product of PRODUCTS) await client.send('POST', PRODUCT, product);
}

const where = (column: string, operator: string, value: string | number): string =>
  `(col:${column},opr:${operator},value:${value})`;

async function visit(client: Client, chosen: Choices): Promise<void> {
  const { product, supplier, price, status, edited, removed } = chosen;
  const ofSupplier = `${PRODUCT}?q=(filters:!(${where('supplier', 'rel_o_m', supplier)}))`;
  await logIn(client);
  if (chosen === TO_LEARN) await client.look(SUPPLIER, PRODUCT);
  await client.look(
    `${PRODUCT}${product}`,
    `${SUPPLIER}${supplier}`,
    `${SUPPLIER}?q=(filters:!(${where('city', 'eq', chosen.city)}))`,
    ofSupplier,
    `${PRODUCT}?q=(filters:!(${where('status', 'eq', status)}))`,
    `${PRODUCT}?q=(filters:!(${where('name', 'ct', chosen.word)}))`,
    `${PRODUCT}?q=(filters:!(${where('price', 'gt', price)}),order_column:price,order_direction:desc)`,
    `${PRODUCT}?q=(columns:!(name,price),filters:!(${where('status', 'eq', status)},${where('price', 'lt', price)}))`,
    `${PRODUCT}?q=(order_column:${chosen.sort},order_direction:asc,page:${Math.floor(chosen.offset / 4)},page_size:4)`,
  );
  const added = await client.send<{ id: number }>('POST', SUPPLIER, { name: chosen.newSupplier, city: 'Lyon' });
  const [first, second] = chosen.newProducts;
  const made = await client.send<{ id: number }>('POST', PRODUCT, { name: first, price, supplier: added.id });
  await client.send('POST', PRODUCT, { name: second, price: price - 3, status, supplier });
  await client.attempt('POST', PRODUCT, { price, supplier });
  await client.send('PUT', `${PRODUCT}${edited}`, { price: price + 20 });
  await client.send('PUT', `${PRODUCT}${made.id}`, { status: 'retired', supplier });
  await client.send('PUT', `${SUPPLIER}${supplier}`, { name: `${chosen.city} Wholesale` });
  await client.send('DELETE', `${PRODUCT}${removed}`);
  await client.look(`${PRODUCT}${made.id}`, `${PRODUCT}${removed}`, ofSupplier);
  await client.send('DELETE', `${SUPPLIER}${supplier - 1}`);
  await client.look(SUPPLIER, PRODUCT);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Flask-AppBuilder',
    version: '4.8.1',
    api_style:
      'Generated REST with a bearer token, the whole query as Rison in one parameter, and rows in an envelope beside their ids and column labels.',
  },
  port: 19071,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
