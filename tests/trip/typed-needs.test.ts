import { sharedBrief } from '@parley/domain/kinds/trip/plan/brief.ts';
import { render } from '@parley/domain/words/language.ts';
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
  expect(ann.view().needs).toMatchObject([{ isQuestion: false }]);
  expect(render(ann.view().needs[0].label)).toBe('Without Llama');
  expect(sharedBrief(ann.view()).vetoes).toEqual([{ words: 'Llama' }]);
});

test('so is a private one, which stays out of the brief that others have', async () => {
  const group = await createGroup(['Ann', 'Ben', 'Cleo'], { kind: 'trip' });
  const [ann, ben] = group.people;
  await ben.does('state_need', { text: 'no llamas', visibility: 'private' });
  await group.settle();
  await add(ann, 'Llama trek');
  await group.settle();
  expect(ben.view().needs).toMatchObject([{ isQuestion: false, test: { rule: { is: 'avoid' } } }]);
  expect([ben.view().counts.out, ann.view().counts.out]).toEqual([1, 0]);
  expect(sharedBrief(ben.view()).vetoes).toEqual([]);
});

test('a price that is added offline while the currency changes is never relabelled', async () => {
  const group = await createGroup(['Ann', 'Ben'], { kind: 'trip' });
  const [ann, ben] = group.people;
  ben.setOnline(false);
  await add(ben, 'Kayak', 2000);
  await ben.does('contribute', { amount: 9000 });
  await ann.does('set_trip', { settings: { ...ann.view().scene.terms.settings, currency: 'JPY' } });
  ben.setOnline(true);
  await group.settle();
  for (const { terms } of [ann.view().scene, ben.view().scene]) {
    expect([terms.items, terms.contributions.size]).toEqual([[], 0]);
    expect(terms.strays).toEqual([
      { name: 'Kayak', amount: 2000, currency: 'EUR' },
      { name: 'Ben', amount: 9000, currency: 'EUR' },
    ]);
  }
  await add(ben, 'Kayak', 3200);
  await ben.does('contribute', { amount: 15000 });
  expect(ben.view().scene.terms).toMatchObject({ items: [{ price: 3200 }], strays: [] });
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
