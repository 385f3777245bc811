import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const FILMS = ['Dawn', 'Harbour', 'The Mill', 'Snow', 'Orchard'].map((title, index) => ({
  id: index + 1,
  title,
  release_year: 1990 + 3 * index,
  description: `About ${title}`,
  director: `Director ${index}`,
}));

function twin() {
  const sent = { title: 'Tide', release_year: 2020, description: 'About the sea', director: 'Director 9' };
  const { title: _, director: __, ...untitled } = sent;
  const refusal = { message: 'Title is required', errors: { title: ['The title field is required.'] } };
  return twinOf(
    recording()
      .get('/films', FILMS)
      .post('/films', sent, { id: 6, ...sent }, { status: 201 })
      .post('/films', untitled, refusal, { status: 422 })
      .get('/films', [...FILMS, { id: 6, ...sent }]),
  );
}

test('a member that every create sent and every row has is guessed to be required, as another one was', () => {
  expect(twin().post('/films', { title: 'Fog', description: 'Grey', director: 'Director 7' })).toMatchObject({
    status: 422,
    source: 'guess',
    body: { message: 'Release year is required', errors: { release_year: ['The release_year field is required.'] } },
  });
});

test('prose is not, nor is a member that the refused call left out without being told so', () => {
  expect(twin().post('/films', { title: 'Fog', release_year: 2021 })).toMatchObject({ status: 201 });
});
