import { fitOf } from '@parley/domain/kinds/cart/needs/fit.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';

test('a need that was stored as a question is read again once the catalogue can answer it', async () => {
  const [ann] = (await createGroup(['Ann'], { kind: 'cart' })).people;
  await ann.does('state_need', { text: 'no durian', visibility: 'shared' });
  const durian = { id: 'durian', name: 'Dried durian', price: 300, tags: [] };
  await ann.does('edit_catalogue', { put: [durian] });
  expect(ann.view().needs).toMatchObject([{ isQuestion: false, test: { by: 'rule' } }]);
  expect(fitOf(ann.view(), durian).answer).toBe('out');
});

test('words that are plain only without the rest of their sentence stay a question', async () => {
  const [ann] = (await createGroup(['Ann'], { kind: 'cart', sample: true })).people;
  await ann.does('state_need', { text: 'no meat except chicken', visibility: 'shared' });
  expect(ann.view().needs.filter(({ mine }) => mine)).toMatchObject([
    { isQuestion: true },
    { isQuestion: true },
  ]);
});
