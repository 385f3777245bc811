import { graphqlApp, graphqlStory, graphqlVisit } from '@rea/test-kit/graphql-app';
import { twinOf } from '@rea/test-kit/twin';

test('a root field that was recorded for one type is guessed for another', () => {
  const [twin, real] = [twinOf(graphqlStory(graphqlVisit())), graphqlApp()];
  for (const query of [
    'mutation { updateAuthor(id: 2, input: { name: "F. Herbert" }) { name country } }',
    '{ author(id: 2) { __typename id name } }',
  ])
    expect(twin.post('/graphql', { query })).toMatchObject({ source: 'guess', body: real(query) });
});
