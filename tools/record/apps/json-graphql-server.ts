import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScriptedApplication } from '../harness/application.ts';
import { GraphqlClient } from '../harness/graphql.ts';
import type { Site } from '../harness/site.ts';

const NAMES = ['Nora Quist', 'Omar Haddad', 'Pia Rossi', 'Quentin Roy', 'Rita Sousa'];
const TITLES = (
  'Pruning roses,A winter bed,Seeds to save,Compost basics,Roses in pots,Rain barrels,Winter salads,' +
  'Slugs again,Sowing seeds indoors,The new shed,Bees and borage,Compost tea'
).split(',');
const REMARKS = ['Very useful', 'This failed for me', 'More pictures please', 'Thank you', 'Which month?'];

const DATA = {
  users: NAMES.map((name, index) => ({ id: index + 1, name, role: index % 2 ? 'writer' : 'editor' })),
  posts: TITLES.map((title, index) => ({
    id: index + 1,
    title,
    views: 20 + ((index * 137) % 400),
    published: index % 4 !== 1,
    user_id: 1 + (index % 4),
  })),
  comments: [...REMARKS, ...REMARKS, ...REMARKS].map((body, index) => ({
    id: index + 1,
    body,
    post_id: 1 + ((index * 3) % 8),
  })),
};

const LIST_POSTS = `
  query allPosts($page: Int, $perPage: Int, $sortField: String, $sortOrder: String, $filter: PostFilter) {
    items: allPosts(page: $page, perPage: $perPage, sortField: $sortField, sortOrder: $sortOrder, filter: $filter) {
      id title views published user_id
    }
    total: _allPostsMeta(filter: $filter) { count }
  }`;
const GET_POST =
  'query Post($id: ID!) { Post(id: $id) { id title views published User { id name } Comments { id body } } }';
const ADD_POST = `
  mutation createPost($title: String!, $published: Boolean!, $user_id: ID!) {
    createPost(title: $title, views: 0, published: $published, user_id: $user_id) { id title views published user_id }
  }`;
const EDIT_POST = `
  mutation updatePost($id: ID!, $title: String, $views: Int, $published: Boolean) {
    updatePost(id: $id, title: $title, views: $views, published: $published) { id title views published user_id }
  }`;
const LIST_USERS = 'query allUsers($filter: UserFilter) { allUsers(filter: $filter) { id name role } }';
const GET_USER = 'query User($id: ID!) { User(id: $id) { id name role Posts { id title } } }';
const ADD_USER =
  'mutation createUser($name: String!, $role: String!) { createUser(name: $name, role: $role) { id name role } }';
const EDIT_USER = 'mutation updateUser($id: ID!, $role: String) { updateUser(id: $id, role: $role) { id name role } }';
const LIST_COMMENTS = 'query allComments($filter: CommentFilter) { allComments(filter: $filter) { id body post_id } }';
const ADD_COMMENT = `
  mutation createComment($body: String!, $post_id: ID!) { createComment(body: $body, post_id: $post_id) { id body post_id } }`;
const EDIT_COMMENT =
  'mutation updateComment($id: ID!, $body: String) { updateComment(id: $id, body: $body) { id body } }';
const removal = (type: string): string => `mutation delete${type}($id: ID!) { delete${type}(id: $id) { id } }`;

async function start(site: Site): Promise<void> {
  writeFileSync(join(site.data, 'blog.json'), JSON.stringify(DATA));
  const program = join(site.installed, 'node_modules/.bin/json-graphql-server');
  site.serve(program, ['blog.json', '--host', '127.0.0.1', '--port', String(site.port)]);
  await site.answers('/?query={__typename}');
}

interface Choices {
  posts: [read: string, edited: string, removed: string];
  users: [read: string, removed: string];
  comments: [edited: string, removed: string];
  page: number;
  sortField: string;
  word: string;
  views: number;
  role: string;
  name: string;
  title: string;
  remark: string;
}

async function visit(api: GraphqlClient, chosen: Choices): Promise<void> {
  const { posts, users, comments, page, sortField, views, role, title } = chosen;
  await api.send(LIST_POSTS, { page, perPage: 5, sortField: 'id', sortOrder: 'asc' });
  await api.send(LIST_POSTS, { page: 0, perPage: 5, sortField, sortOrder: 'desc' });
  await api.send(LIST_POSTS, { filter: { q: chosen.word } });
  await api.send(LIST_POSTS, { filter: { views_gte: views }, sortField: 'views', sortOrder: 'asc' });
  await api.send(LIST_POSTS, { filter: { user_id: users[0], published: true } });
  await api.send(GET_POST, { id: posts[0] });
  await api.send(GET_USER, { id: users[0] });
  await api.send(LIST_USERS, { filter: { role } });
  await api.send(LIST_COMMENTS, { filter: { post_id: posts[1] } });
  await api.send(`{ allPosts(filter: { views_lt: ${views} }) { title User { name } } }`);

  const { createUser } = await api.send<{ createUser: { id: string } }>(ADD_USER, { name: chosen.name, role });
  const post = { title, published: false, user_id: createUser.id };
  const { createPost } = await api.send<{ createPost: { id: string } }>(ADD_POST, post);
  await api.send(EDIT_POST, { id: createPost.id, published: true });
  await api.send(ADD_COMMENT, { body: chosen.remark, post_id: createPost.id });
  await api.send(GET_POST, { id: createPost.id });
  await api.send(GET_USER, { id: createUser.id });
  await api.send(EDIT_POST, { id: posts[1], title: `More on ${chosen.word}`, views: views + 1 });
  await api.send(EDIT_USER, { id: users[0], role: 'guest' });
  await api.send(EDIT_COMMENT, { id: comments[0], body: `See "${title}"` });
  await api.send(removal('Comment'), { id: comments[1] });
  await api.send(removal('Post'), { id: posts[2] });
  await api.send(removal('User'), { id: users[1] });
  await api.send(GET_POST, { id: posts[2] });
  await api.send(GET_POST, { id: posts[1] });
  await api.send(LIST_POSTS, { filter: { q: chosen.word } });
  await overview(api);
}

async function overview(api: GraphqlClient): Promise<void> {
  await api.send(LIST_POSTS, { page: 0, perPage: 25, sortField: 'id', sortOrder: 'asc' });
  await api.send(LIST_USERS);
  await api.send(LIST_COMMENTS);
}

export const application: ScriptedApplication = {
  kind: 'scripted',
  facts: {
    application: 'json-graphql-server',
    version: '3.3.2',
    api_style:
      'GraphQL with bare lists, counts in a field of their own, suffixed filters, and one argument for each value written.',
  },
  port: 19202,
  start,
  async learn(client) {
    const api = new GraphqlClient(client, '/');
    await overview(api);
    await visit(api, {
      posts: ['1', '4', '10'],
      users: ['2', '5'],
      comments: ['2', '7'],
      page: 1,
      sortField: 'views',
      word: 'roses',
      views: 200,
      role: 'writer',
      name: 'Sven Tamm',
      title: 'Frost dates',
      remark: 'Just in time',
    });
  },
  async probe(client) {
    const api = new GraphqlClient(client, '/');
    await api.send('{ Comment(id: 9) { body Post { id title } } }');
    await visit(api, {
      posts: ['5', '7', '12'],
      users: ['1', '4'],
      comments: ['11', '4'],
      page: 2,
      sortField: 'title',
      word: 'seeds',
      views: 120,
      role: 'editor',
      name: 'Tilde Ødegård',
      title: 'Seeds by post',
      remark: 'Mine never came',
    });
    await api.send('{ allUsers(sortField: "name", sortOrder: "desc") { name Posts { title views } } }');
  },
};
