import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const card = (id: number, name: string, folder_id: number) => ({ id, name, folder_id, chart: 'bar' });
const board = (id: number, name: string, folder_id: number) => ({ id, name, folder_id });
const listed = (row: { id: number; name: string }) => ({ ...row, model: 'chart' in row ? 'card' : 'board' });
const [costs, sales, waste] = [card(1, 'Costs', 1), card(2, 'Sales', 1), card(3, 'Waste', 2)];
const [daily, yearly] = [board(1, 'Daily', 1), board(2, 'Yearly', 2)];

const folders = () =>
  recording()
    .get('/folders', [
      { id: 1, name: 'Shop' },
      { id: 2, name: 'Kitchen' },
    ])
    .get('/folders/1/items', [costs, daily, sales].map(listed))
    .get('/folders/2/items', [waste, yearly].map(listed))
    .get('/folders/1/items?model=board', [daily].map(listed))
    .get('/cards/2', sales)
    .get('/boards/1', daily)
    .put('/cards/1', { name: 'Taxes' }, { ...costs, name: 'Taxes' })
    .post('/boards', { name: 'Weekly', folder_id: 1 }, board(3, 'Weekly', 1))
    .get('/folders/1/items', [daily, sales, { ...costs, name: 'Taxes' }, board(3, 'Weekly', 1)].map(listed));

test('a list that mixes two types, whose ids are counted apart, follows the writes to each', () => {
  const twin = twinOf(folders());

  twin.put('/cards/2', { folder_id: 2 });
  twin.post('/boards', { name: 'Hourly', folder_id: 2 });
  expect(twin.get('/folders/2/items').body).toEqual(
    [board(3, 'Hourly', 2), card(2, 'Sales', 2), waste, yearly].map(listed),
  );
  expect(twin.get('/boards/2').body).toEqual(yearly);
});

test('such a list is filtered by kind', () => {
  expect(twinOf(folders()).get('/folders/2/items?model=card').body).toEqual([listed(waste)]);
});

test('search results that hold each row in a member named for its kind', () => {
  const task = (id: number, title: string) => ({ type: 'task', task: { id, title, done: false } });
  const page = (id: number, title: string) => ({ type: 'page', page: { id, title } });
  const twin = twinOf(
    recording()
      .get('/search', [task(1, 'Order flour'), task(2, 'Clean ovens'), page(1, 'Flour prices')])
      .get('/search?q=flour', [task(1, 'Order flour'), page(1, 'Flour prices')])
      .post('/pages', { title: 'Holidays' }, page(2, 'Holidays').page)
      .get('/search?type=page', [page(1, 'Flour prices'), page(2, 'Holidays')]),
  );

  twin.post('/pages', { title: 'Care of ovens' });
  expect(twin.get('/search?q=ovens').body).toEqual([task(2, 'Clean ovens'), page(2, 'Care of ovens')]);
  expect(twin.get('/search?type=task').body).toEqual([task(1, 'Order flour'), task(2, 'Clean ovens')]);
});

test('a log whose entries say what they are about is of one type', () => {
  const entry = (id: number, type: string) => ({ id, type, text: `Entry ${id}` });
  const story = folders().get('/events', [entry(1, 'card'), entry(2, 'board'), entry(3, 'card')]);

  expect(twinOf(story).model.state.event).toHaveLength(3);
});
