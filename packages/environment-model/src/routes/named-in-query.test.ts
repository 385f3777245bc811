import { recording } from '@rea/test-kit/recording';
import { twinOf } from '@rea/test-kit/twin';

const shelf = (object_name: string, display_name = `All ${object_name}`) => ({ display_name, object_name, open: true });
const shelves = ['atlases', 'novels', 'plays', 'poems'].map((name) => shelf(name));

test('a POST changes the row that its query names, and makes one without that name', () => {
  const twin = twinOf(
    recording()
      .get('/shelves', { objects: shelves })
      .get('/shelf?name=plays', shelves[2])
      .post('/shelf', shelf('tales'), shelf('tales'), { status: 201 })
      .post('/shelf?name=plays', { display_name: 'Drama' }, shelf('plays', 'Drama'), { status: 200 })
      .get('/shelf?name=plays', shelf('plays', 'Drama'))
      .get('/shelves', { objects: [...shelves.with(2, shelf('plays', 'Drama')), shelf('tales')] }),
  );

  expect(twin.post('/shelf?name=poems', { display_name: 'Verse' })).toMatchObject({
    status: 200,
    body: shelf('poems', 'Verse'),
  });
  expect(twin.post('/shelf', shelf('travels')).status).toBe(201);
  expect(twin.get('/shelf?name=poems').body).toEqual(shelf('poems', 'Verse'));
  expect(twin.get('/shelves').body.objects).toHaveLength(5);
});
