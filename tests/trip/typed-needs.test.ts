import { sharedBrief } from '@parley/domain/kinds/trip/plan/brief.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';

const gather = async () => (await createGroup(['Ann'], { kind: 'trip' })).people[0];
const add = (ann, name, price = 0) =>
  ann.does('edit_catalogue', {
    put: [{ id: 'new', name, type: 'activity', price, per: 'group', tags: [] }],
  });

test('a veto holds for what is added after it', async () => {
  const ann = await gather();
  await ann.does('state_need', { text: 'no camping', visibility: 'shared' });
  await add(ann, 'Lakeside campsite');
  expect(ann.view().counts.out).toBe(1);
});

test('a need that was stored as a question is read again once the catalogue can answer it', async () => {
  const ann = await gather();
  await ann.does('state_need', { text: 'no llamas', visibility: 'shared' });
  expect(sharedBrief(ann.view()).vetoes).toEqual([]);
  await add(ann, 'Llama trek');
  expect(ann.view().needs).toMatchObject([{ test: { by: 'people' } }]);
  expect(sharedBrief(ann.view()).vetoes).toEqual([{ words: 'Llama' }]);
});

test('the currency can change only while that relabels no price', async () => {
  const ann = await gather();
  const change = (currency) =>
    ann.tries('set_trip', { settings: { ...ann.view().scene.terms.settings, currency } });
  await add(ann, 'Walk');
  expect(await change('GBP')).toMatchObject({ ok: true });
  await add(ann, 'Walk', 500);
  expect(await change('EUR')).toMatchObject({ code: 'bad_settings' });
});
