import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import type { Client } from '../harness/client.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import { type Choices, PRODUCTS, SUPPLIERS, TO_LEARN, TO_PROBE } from '../harness/shop.ts';
import type { Site } from '../harness/site.ts';

/** The framework makes the types, filters, connections and form mutations. It has no delete, so that one is written out. */
const SERVER = `
import django, sys
from django.conf import settings
settings.configure(SECRET_KEY="recording", ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, USE_TZ=True, TIME_ZONE="UTC",
  DEFAULT_AUTO_FIELD="django.db.models.AutoField", INSTALLED_APPS=["graphene_django", "shop"],
  DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.db"}})
django.setup()
import django_filters, graphene
from django import forms
from django.core.management import call_command
from django.db import connection, models
from django.urls import path
from graphene import relay
from graphene_django import DjangoObjectType
from graphene_django.filter import DjangoFilterConnectionField
from graphene_django.forms.mutation import DjangoModelFormMutation
from graphene_django.views import GraphQLView

class Supplier(models.Model):
  name = models.CharField(max_length=80, unique=True)
  city = models.CharField(max_length=80, blank=True)
  class Meta: app_label, ordering = "shop", ["id"]

class Product(models.Model):
  name = models.CharField(max_length=80)
  price = models.PositiveIntegerField()
  status = models.CharField(max_length=20, choices=[("listed", "Listed"), ("retired", "Retired")])
  supplier = models.ForeignKey(Supplier, models.CASCADE, related_name="products")
  updated = models.DateTimeField(auto_now=True)
  class Meta: app_label, ordering = "shop", ["id"]

class ProductFilter(django_filters.FilterSet):
  order_by = django_filters.OrderingFilter(fields=["name", "price"])
  class Meta:
    model = Product
    fields = {"name": ["icontains"], "price": ["gte", "lt"], "status": ["exact"], "supplier": ["exact"], "supplier__city": ["exact"]}

class Counted(relay.Connection):
  total_count = graphene.Int(resolver=lambda page, info: page.length)
  class Meta: abstract = True

class SupplierNode(DjangoObjectType):
  pk = graphene.Int(source="pk")
  class Meta: model, interfaces, connection_class, filter_fields = Supplier, [relay.Node], Counted, {"name": ["icontains"], "city": ["exact"]}

class ProductNode(DjangoObjectType):
  pk = graphene.Int(source="pk")
  class Meta: model, interfaces, connection_class, filterset_class = Product, [relay.Node], Counted, ProductFilter

class SaveSupplier(DjangoModelFormMutation):
  class Meta: form_class = forms.modelform_factory(Supplier, fields="__all__")

class SaveProduct(DjangoModelFormMutation):
  class Meta: form_class = forms.modelform_factory(Product, fields="__all__")

class DeleteProduct(relay.ClientIDMutation):
  class Input: id = graphene.ID(required=True)
  deleted_id = graphene.ID()
  @classmethod
  def mutate_and_get_payload(cls, root, info, id):
    product = relay.Node.get_node_from_global_id(info, id, ProductNode)
    if not product: raise Product.DoesNotExist("No such product.")
    product.delete()
    return cls(deleted_id=id)

class Query(graphene.ObjectType):
  supplier, all_suppliers = relay.Node.Field(SupplierNode), DjangoFilterConnectionField(SupplierNode)
  product, all_products = relay.Node.Field(ProductNode), DjangoFilterConnectionField(ProductNode)

class Mutation(graphene.ObjectType):
  save_supplier, save_product, delete_product = SaveSupplier.Field(), SaveProduct.Field(), DeleteProduct.Field()

urlpatterns = [path("graphql", GraphQLView.as_view(schema=graphene.Schema(Query, Mutation)))]
if not connection.introspection.table_names():
  with connection.schema_editor() as editor:
    editor.create_model(Supplier)
    editor.create_model(Product)
call_command("runserver", sys.argv[1], use_reloader=False)
`;

const PRODUCT_FIELDS = 'id pk name price status updated supplier { id pk name }';
const LIST_PRODUCTS = `
query Products($first: Int, $after: String, $search: String, $from: Int, $below: Int, $status: String, $supplier: ID, $city: String, $orderBy: String) {
  allProducts(first: $first, after: $after, name_Icontains: $search, price_Gte: $from, price_Lt: $below, status: $status, supplier: $supplier, supplier_City: $city, orderBy: $orderBy) {
    totalCount pageInfo { hasNextPage endCursor } edges { cursor node { ${PRODUCT_FIELDS} } }
  }
}`;
const LIST_SUPPLIERS = `
query Suppliers($search: String, $city: String) {
  allSuppliers(name_Icontains: $search, city: $city) { totalCount edges { node { id pk name city products { totalCount } } } }
}`;
const SHOW_PRODUCT = `query Product($id: ID!) { product(id: $id) { ${PRODUCT_FIELDS} } }`;
const SHOW_SUPPLIER = `
query Supplier($id: ID!) { supplier(id: $id) { id pk name city products { edges { node { id name price } } } } }`;
const SAVE_PRODUCT = `
mutation SaveProduct($input: SaveProductInput!) {
  saveProduct(input: $input) { product { ${PRODUCT_FIELDS} } errors { field messages } }
}`;
const SAVE_SUPPLIER = `
mutation SaveSupplier($input: SaveSupplierInput!) {
  saveSupplier(input: $input) { supplier { id pk name city } errors { field messages } }
}`;
const DELETE_PRODUCT = 'mutation DeleteProduct($id: ID!) { deleteProduct(input: { id: $id }) { deletedId } }';

const globalId = (type: 'Product' | 'Supplier', pk: number): string => btoa(`${type}Node:${pk}`);

async function start(site: Site): Promise<void> {
  // Django follows relations only between the models of an installed application.
  writeFileSync(join(site.data, 'shop.py'), '');
  writeFileSync(join(site.data, 'server.py'), SERVER);
  site.serve('/usr/bin/python3', ['server.py', `127.0.0.1:${site.port}`]);
  await site.answers('/graphql?query={__typename}');
}

async function seed(client: Client): Promise<void> {
  const api = new GraphqlClient(client);
  for (const input of SUPPLIERS) await api.send(SAVE_SUPPLIER, { input });
  for (const input of PRODUCTS) await api.send(SAVE_PRODUCT, { input });
  for (const { name, price, supplier } of PRODUCTS)
    await api.send(SAVE_PRODUCT, {
      input: { name: `${name}, bulk`, price: price * 3, status: 'listed', supplier: supplier + 1 },
    });
}

interface Page {
  allProducts: { pageInfo: { endCursor: string } };
}

async function visit(client: Client, chosen: Choices): Promise<void> {
  const api = new GraphqlClient(client);
  const { product, supplier, edited, removed, price, status, city, word, sort } = chosen;
  const list = (variables: object): Promise<Page> => api.send(LIST_PRODUCTS, { first: 10, ...variables });
  const show = (pk: number): Promise<unknown> => api.send(SHOW_PRODUCT, { id: globalId('Product', pk) });
  const showSupplier = (pk: number): Promise<unknown> => api.send(SHOW_SUPPLIER, { id: globalId('Supplier', pk) });
  const save = (input: object): Promise<unknown> => api.send(SAVE_PRODUCT, { input });
  async function leaf(pages: number, variables: object): Promise<void> {
    let after: string | undefined;
    for (let page = 0; page < pages; page++)
      after = (await list({ ...variables, after })).allProducts.pageInfo.endCursor;
  }

  if (chosen === TO_LEARN) {
    await api.send(LIST_SUPPLIERS, {});
    await leaf(3, {});
    await list({ below: 6 });
    await list({ orderBy: '-name' });
  } else {
    await list({ below: 20, status, orderBy: '-price' });
    await list({ search: 'BULK', city });
  }
  await show(product);
  await show(90 + product);
  await showSupplier(supplier);
  await list({ search: word });
  await list({ status });
  await list({ city });
  await list({ supplier: globalId('Supplier', supplier) });
  await list({ from: price, orderBy: '-price' });
  await leaf(2, { first: chosen.offset, orderBy: sort });
  await api.send(LIST_SUPPLIERS, { city });

  await api.send(SAVE_SUPPLIER, { input: { name: chosen.newSupplier, city: 'Lyon' } });
  await api.send(SAVE_SUPPLIER, { input: { name: SUPPLIERS[supplier]?.name } });
  await save({ name: chosen.newProducts[0], price: -price, status, supplier: 6 });
  await save({ name: chosen.newProducts[0], price, status, supplier: 6 });
  await save({ name: chosen.newProducts[1], price: price + 1, status: 'listed', supplier });
  await save({ ...PRODUCTS[edited - 1], id: edited, price: price + 20, supplier: 5 });
  await api.send(SAVE_SUPPLIER, { input: { id: supplier, name: `${city} Traders`, city } });
  for (const pk of [removed, removed]) await api.attempt(DELETE_PRODUCT, { id: globalId('Product', pk) });

  for (const pk of [2 * PRODUCTS.length + 1, edited, removed]) await show(pk);
  for (const pk of [6, supplier]) await showSupplier(pk);
  await api.send(LIST_SUPPLIERS, { search: 'trad' });
  await api.send(LIST_SUPPLIERS, {});
  await leaf(2, {});
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'Graphene on Django',
    version: '2.15.0',
    api_style:
      'Relay connections with Base64 ids and cursors, filters as arguments with suffixes, and one form mutation that creates or edits by plain key.',
  },
  port: 19313,
  start,
  seed,
  learn: (client) => visit(client, TO_LEARN),
  probe: (client) => visit(client, TO_PROBE),
};
