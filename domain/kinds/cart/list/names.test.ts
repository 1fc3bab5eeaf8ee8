import { expect, test } from 'vitest';
import { buyOf } from './same-buy.ts';
import { productMeantBy, readTypedItems, readTypedLines } from './typed-items.ts';

test.each([
  ['Milk 1 l', 'milk'],
  ['MILK (1,5L)', '2 bottles of milk'],
  ['Eggs, 10', 'an egg'],
  ['Tomatoes 1kg', 'tomato'],
  ['Strawberries', 'strawberry'],
  ['Cookies', 'cookie'],
  ['Green beans', 'bean, green'],
  ['Tomaten 500 g', 'Tomate'],
  ['Crème fraîche', 'creme fraiche'],
])('“%s” and “%s” are the same buy', (a, b) => expect(buyOf({ name: a })).toBe(buyOf({ name: b })));

test.each([
  ['Oat milk', 'milk'],
  ['Milk chocolate', 'milk'],
  ['Peas', 'pears'],
  ['🍌', '🍎'],
  ['Bags', 'Boxes'],
])('“%s” and “%s” are not', (a, b) => expect(buyOf({ name: a })).not.toBe(buyOf({ name: b })));

test.each([
  ['milk, 2x bread; tea 2.50', ['1 milk', '2 bread', '1 tea 250']],
  ['- Milk 1,5 l\n- 6 eggs\n\n', ['1 Milk 1,5 l', '1 6 eggs']],
  ['beer x6 €0,89 each', ['6 beer 89']],
  ['beer @ 0,89 € x 6', ['6 beer 89']],
  ['2 Milch je 1,20; 2 milk for 2.40', ['2 Milch 120', '1 2 milk 240']],
  ['€90 headphones, coffee 3,-, gum 99ct', ['1 headphones 9000', '1 coffee 300', '1 gum 99']],
  ['milk, 1.20, bread - 2.10, jam (€3)', ['1 milk 120', '1 bread 210', '1 jam 300']],
  ['Cola 0,33 0,89, 2 kg rice 3.50', ['1 Cola 0,33 89', '1 2 kg rice 350']],
  [
    '2 pounds of apples, rope 12 ft, milk 3.5%',
    ['1 2 pounds of apples', '1 rope 12 ft', '1 milk 3.5%'],
  ],
  ['flour 405, shelf 80 x 40, sofa 1200 €', ['1 flour 405', '1 shelf 80 x 40', '1 sofa 120000']],
  [
    'For Sat:; - [ ] milk; - [x] eggs; ☑ tea; Drinks:; wine 7€; -----; Total 30.89',
    ['1 milk', '1 eggs', '1 tea', '1 wine 700'],
  ],
  ['Brot 2,10\nSumme: 2,10 €', ['1 Brot 210']],
  ['Total yoghurt 2.10, Colgate Total', ['1 Total yoghurt 210', '1 Colgate Total']],
  ['tomatoes, chopped 0.89', ['1 tomatoes, chopped 89']],
  ['Tomaten, gehackt, milk, 1 l 1.19', ['1 Tomaten, gehackt', '1 milk, 1 l 119']],
  ['rice, seaweed, chopped nuts, airbed', ['1 rice', '1 seaweed', '1 chopped nuts', '1 airbed']],
  ['2-3 onions 0.99, flour 405 - 1.20', ['1 2-3 onions 99', '1 flour 405 120']],
  ['2 x 4 timber', ['1 2 x 4 timber']],
  ['3 x 7up, 2x 500 g rice', ['3 7up', '2 500 g rice']],
])('typing %j', (text, expected) => {
  const { value }: any = readTypedItems(text, 'EUR');
  expect(
    value.map(({ quantity, name, price }) => [quantity, name, price].join(' ').trim()),
  ).toEqual(expected);
});

test.each([
  ['eggs x12 3.49', ['1 eggs x12 349', '12 eggs 349']],
  ['2 milk 1.20', ['1 2 milk 120', '2 milk 120']],
  ['gift 20-30€', ['1 gift 20-30€', '1 gift 2000', '1 gift 3000']],
  ['€20–€30 gift', ['1 €20–€30 gift', '1 gift 2000', '1 gift 3000']],
  ['Wein 5 bis 8 Euro', ['1 Wein 5 bis 8 Euro', '1 Wein 500', '1 Wein 800']],
  ['eggs 6 - 7.50', ['1 eggs 6 - 7.50', '1 eggs 750', '1 eggs 6 750']],
  ['Cola 0,33', ['1 Cola 0,33', '1 Cola 33']],
  ['Wein 0,75', ['1 Wein 0,75', '1 Wein 75']],
  ['petrol 1.799€', ['1 petrol 180', '1 petrol 179900']],
  ['sofa 1 200 €', ['1 sofa 1 200 €', '1 sofa 1 20000']],
  ['voucher -5 €', ['1 voucher -5 €', '1 voucher 500']],
])('%j is added only once its writer has chosen a reading', (text, expected) => {
  const { value }: any = readTypedLines(text, 'EUR');
  const { readings } = value[0];
  expect(
    readings.map(({ quantity, name, price }) => [quantity, name, price].join(' ').trim()),
  ).toEqual(expected);
  expect(readTypedItems(text, 'EUR')).toMatchObject({ code: 'ambiguous_item' });
  expect(readTypedItems(text, 'EUR', { [text]: 1 })).toMatchObject({ value: [readings[1]] });
});

test.each([
  ['EUR', 'sofa 1,200.00', 'sofa', 120_000],
  ['CHF', 'tea CHF 2.50', 'tea', 250],
  ['CAD', 'tea CA$2.50', 'tea', 250],
  ['JPY', 'tea 250 yen', 'tea', 250],
  ['JPY', 'cola 0.33', 'cola 0.33', undefined],
  ['KWD', 'tea 0.250', 'tea', 250],
  ['KWD', 'tea 2.50', 'tea', 2500],
])('in %s, typing %j', (currency, text, name, price) =>
  expect(readTypedItems(text, currency)).toMatchObject({ value: [{ name, price }] }),
);

test.each([
  ['tea $3', 'wrong_currency'],
  ['0x tea', 'bad_item'],
  ['1000x tea', 'bad_item'],
  [`milk, ${'a'.repeat(101)}`, 'bad_item'],
])('typing %j is refused', (text, code) =>
  expect(readTypedItems(text, 'EUR')).toMatchObject({ code }),
);

test('a typed name means a product only where nothing else could be meant', () => {
  const products: any = ['Milk 1 l', 'Oat milk', 'Rice 1 kg', 'Rice 5 kg'].map((name) => ({
    name,
    price: 100,
  }));
  const meant = (name, price?) => productMeantBy({ name, price, quantity: 1 }, products)?.name;
  expect([meant('milk'), meant('rice 5 KG')]).toEqual(['Milk 1 l', 'Rice 5 kg']);
  expect([meant('milk 2 l'), meant('rice'), meant('milk', 90)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
