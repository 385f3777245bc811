import { shapeIssues } from '@rea/evidence-core/schemas';
import { library } from '@rea/test-kit/library';
import { projectModel } from '../index.ts';
import { ModelResultSchema } from '../schemas.ts';

test('the view lists the entities and the operations, and gives the model on request', () => {
  const { result, confidence } = projectModel(library().build(), { kind: 'environment-model' });

  expect(confidence).toBe('inferred');
  expect(shapeIssues(ModelResultSchema, result)).toEqual([]);
  expect(result.entities[1]).toMatchObject({
    name: 'book',
    rows: 5,
    places: [
      { operation: 'get_books', pointer: '/*' },
      { operation: 'get_books_by_id', pointer: '' },
    ],
  });
  expect(result.operations.at(-1)).toMatchObject({
    path_template: '/authors/{author}',
    served: 'guess',
    hint: 'Record it for authors too.',
  });
  expect(result.model).toBeUndefined();
  expect(
    projectModel(library().build(), { kind: 'environment-model', include_model: true }).result.model,
  ).toMatchObject({ version: 1 });
});
