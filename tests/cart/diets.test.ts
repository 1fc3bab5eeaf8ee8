import { fitOf } from '@parley/domain/kinds/cart/needs/fit.ts';
import { verdictOn } from '@parley/domain/kinds/cart/needs/rule.ts';
import { expect, test } from 'vitest';
import { goShopping, product } from './shoppers.ts';

test.each([
  ['gluten-free bread', 'gluten-free', 'works'],
  ['glutenfreies Brot', 'gluten-free', 'works'],
  ['wheat baguette', 'gluten-free', 'out'],
  ['Weizenbrötchen', 'gluten-free', 'out'],
  ['6 free-range eggs', 'gluten-free', 'works'],
  ['Eier', 'gluten-free', 'works'],
  ['eggs', 'vegan', 'out'],
  ['chocolate eggs', 'gluten-free', 'unverified'],
  ['🍫 eggs', 'gluten-free', 'unverified'],
  ['oats', 'gluten-free', 'unverified'],
  ['bread (not gluten-free)', 'gluten-free', 'unverified'],
  ['gluten-free bread?', 'gluten-free', 'unverified'],
  ['gluten-free bread + pasta', 'gluten-free', 'unverified'],
  ['gluten-free bread', 'vegan', 'unverified'],
  ['vegan cheese', 'dairy-free', 'works'],
  ['vegan ham', 'halal', 'unverified'],
  ['vegan almond cake', 'nut-free', 'out'],
  ['nut-free almond cake', 'nut-free', 'unverified'],
  ['lactose-free milk', 'lactose-free', 'works'],
  ['lactose-free milk', 'dairy-free', 'out'],
  ['oat milk', 'dairy-free', 'unverified'],
  ['parmesan', 'vegetarian', 'unverified'],
  ['alkoholfreies Bier', 'alcohol-free', 'works'],
  ['alkoholfreies Bier', 'gluten-free', 'out'],
  ['chicken breast', 'halal', 'unverified'],
  ['kosher salt', 'kosher', 'unverified'],
  ['gluten-free rye bread', 'gluten-free', 'unverified'],
  ['gluten-free buckwheat bread', 'gluten-free', 'works'],
  ['gluten-free bread, baguette', 'gluten-free', 'unverified'],
  ['bread, gluten-free, 500 g', 'gluten-free', 'works'],
  ['Kirsche 0,7 l', 'alcohol-free', 'unverified'],
  ['Quorn mince', 'vegetarian', 'unverified'],
  ['Tofuwürstchen', 'vegan', 'unverified'],
  ['tofu and bacon', 'vegetarian', 'out'],
  ['cashew chicken', 'vegetarian', 'out'],
  ['cashew cheese', 'dairy-free', 'unverified'],
  ['cashew cheese', 'nut-free', 'out'],
  ['chickpea pasta', 'gluten-free', 'unverified'],
  ['pasta sauce', 'gluten-free', 'unverified'],
  ['fish sauce', 'vegetarian', 'out'],
  ['wine glasses', 'alcohol-free', 'unverified'],
  ['peanut butter cups', 'nut-free', 'out'],
  ['a can of mushroom', 'vegan', 'unverified'],
  ['toilet paper', 'gluten-free', 'works'],
  ['bin bags', 'halal', 'works'],
  ['Müllbeutel', 'vegan', 'works'],
  ['washing-up liquid', 'nut-free', 'works'],
  ['Weichspüler', 'vegan', 'unverified'],
  ['toilet paper and biscuits', 'gluten-free', 'out'],
  ['rice paper', 'gluten-free', 'unverified'],
])('“%s”, for %s: %s', (name, diet: any, verdict) =>
  expect(verdictOn({ name, tags: [] }, { is: 'diet', diet })).toBe(verdict),
);

test.each([
  [{ name: 'Bacon' }, 'pork', 'out'],
  [{ name: 'Apples' }, 'pork', 'works'],
  [{ name: 'Strawberry', category: 'Yoghurt' }, 'pork', 'unverified'],
  [{ name: 'Nudeln ohne Ei' }, 'egg', 'works'],
  [{ id: 'a', name: 'Erdnussflips', tags: ['vegan'] }, 'peanuts', 'unverified'],
  [{ id: 'a', name: 'Trail mix', tags: ['nuts'] }, 'almond', 'unverified'],
  [{ id: 'a', name: 'Sourdough', tags: ['gluten'] }, 'wheat', 'unverified'],
  [{ id: 'a', name: 'Sourdough', tags: ['gluten'] }, 'almond', 'works'],
  [{ name: 'Rolls', tags: ['vegan'] }, 'sesame', 'unverified'],
])('%j, without %s: %s', (goods, tag, verdict) =>
  expect(verdictOn({ tags: [], ...goods }, { is: 'without', tag })).toBe(verdict),
);

test('a typed item takes tags, and the page and the tools agree on it', async () => {
  const { ann, ben, settle } = await goShopping();
  await ben.does('state_need', { text: 'gluten-free', visibility: 'shared' });
  await settle();
  for (const name of ['gluten-free bread', 'wheat baguette', 'eggs']) await ann.adds(name);
  const { line } = await ann.adds('Crisps');
  async function verdicts() {
    const onPage = [...ben.terms().basket.lines.values()].map(
      ({ goods }) => fitOf(ben.view(), goods).answer,
    );
    const lines = [];
    for (let page: any = { next: 0 }; page.next !== undefined; lines.push(...page.lines))
      page = await ben.call('get_room_state', { cursor: page.next });
    expect(lines.map(({ fit }) => fit)).toEqual(onPage);
    return onPage;
  }
  expect(await verdicts()).toEqual(['works', 'out', 'works', 'unverified']);
  await ann.changes({ type: 'amend', line, tags: ['glutenfrei'] });
  await ann.changes({ type: 'amend', line, price: 150 });
  expect(await verdicts()).toEqual(['works', 'out', 'works', 'works']);

  const listed = await ann.changes({ type: 'add', item: product('Oat') });
  const change = { type: 'amend', line: listed.line, tags: ['gluten-free'] };
  expect(await ann.tries('propose_change', { change })).toMatchObject({ code: 'catalogue_item' });
});
