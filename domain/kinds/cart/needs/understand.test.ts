import { expect, test } from 'vitest';
import { ENGLISH, render } from '../../../words/language.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { describeRule, verdictOn } from './rule.ts';
import { understand } from './understand.ts';

const GERMAN = LANGUAGES.find(({ locale }) => locale === 'de');
const products = [{ id: 'a', name: 'Palm oil spread', tags: ['organic', 'bio'] }];

function read(text, language = ENGLISH) {
  const result = understand(text, { products, currency: 'EUR', language });
  if (!result.ok) return result.code;
  return result.value
    .filter(({ aside }) => !aside)
    .map(({ rule, wish, suggestions }) =>
      rule
        ? render(describeRule(rule, 'EUR')) + (wish ? '?' : '')
        : suggestions
          ? `offers ${suggestions.join(' / ')}`
          : 'open',
    )
    .join(' + ');
}

test.each([
  ['I’m vegan', 'Vegan'],
  ['vegan, gluten-free; at most 30', 'Vegan + Gluten-free + Pay at most €30.00'],
  ['no gluten', 'Gluten-free'],
  ['lactose intolerant', 'Lactose-free'],
  ['nut allergy', 'Nut-free'],
  ['allergic to peanuts', 'offers Nut-free / Without peanuts'],
  ['no peanuts', 'Without peanuts'],
  ['no meat or fish', 'Vegetarian'],
  [
    'no meat, dairy, eggs or honey',
    'offers Vegan / Vegetarian; Dairy-free; Without eggs; Without honey',
  ],
  ['Vegetarian; Dairy-free; Without eggs', 'Vegetarian + Dairy-free + Without eggs'],
  ['no meat, allergic to fish', 'Vegetarian + Without fish'],
  ['nothing that comes from an animal', 'offers Vegan'],
  ['not vegan just vegetarian', 'open + offers Vegetarian'],
  ['vegan, I do eat honey though', 'offers Vegan + open'],
  ['Vegetarierin, esse aber Fisch', 'offers Vegetarian + open'],
  ['happy to put in 20', 'offers Pay at most €20.00'],
  ['I will pay for 20 napkins', 'open'],
  ['no nuts or sesame', 'Nut-free + Without sesame'],
  ['no pork and vegetarian', 'Without pork + Vegetarian'],
  ['sugar-free', 'Without sugar'],
  ['no palm oil', 'Without palm oil'],
  ['preferably organic', 'Tagged organic?'],
  ['I can’t pay more than 12,50 €', 'Pay at most €12.50'],
  ['more than 30', 'open'],
  ['not 30', 'open'],
  ['not vegan', 'open'],
  ['not gluten free', 'open'],
  ['vegan or halal', 'offers Vegan / Halal'],
  ['I don’t eat meat', 'Vegetarian'],
  ['Vegan 🌱', 'Vegan'],
  ['no shellfish please 🦐', 'Without shellfish'],
  ['vegatarian', 'offers Vegetarian'],
  ['gluten free, I’m coeliac', 'Gluten-free'],
  ['gluten and dairy free', 'Gluten-free + Dairy-free'],
  ['I’m pregnant so no alcohol', 'Alcohol-free'],
  ['no nuts, eggs or soy', 'Nut-free + Without eggs + Without soy'],
  ['ich habe eine Nussallergie', 'Nut-free'],
  ['no durian', 'offers Without “durian”'],
  ['Without “durian”', 'Without durian'],
  ['fairtrade only', 'Tagged fairtrade'],
  ['vegan cheese', 'offers Vegan'],
  ['vegetarian but I eat fish', 'offers Vegetarian + open'],
  ['nothing that my aunt dislikes', 'open'],
  ['at most $30', 'wrong_currency'],
])('%s', (text, meaning) => expect(read(text)).toBe(meaning));

test.each([
  ['ich bin vegan und glutenfrei', 'Vegan + Gluten-free'],
  ['keine Nüsse, höchstens 25 Euro', 'Nut-free + Pay at most €25.00'],
  ['allergisch gegen Sesam', 'Without Sesam'],
  ['am liebsten bio', 'Tagged bio?'],
  ['nicht mehr als 20', 'Pay at most €20.00'],
])('%s', (text, meaning) => expect(read(text, GERMAN)).toBe(meaning));

test.each([
  ['vegetarian', ['Vegan'], 'works'],
  ['vegan', ['vegetarian'], 'unverified'],
  ['vegan', ['vegetarisch', 'Käse'], 'out'],
  ['vegan', ['not vegan'], 'out'],
  ['gluten-free', ['Glutenfrei'], 'works'],
  ['gluten-free', ['contains gluten'], 'out'],
  ['lactose-free', ['dairy', 'lactose-free'], 'works'],
  ['dairy-free', ['dairy', 'lactose-free'], 'out'],
  ['nut-free', ['vegan'], 'unverified'],
  ['vegan', [], 'unverified'],
])('%s, for the tags %j: %s', (diet: any, tags, verdict) =>
  expect(verdictOn({ name: 'Vegan-style thing', tags }, { is: 'diet', diet })).toBe(verdict),
);

test('a need holds for products that are added later, in either language', () => {
  const { value }: any = understand('keine Pilze', {
    products: [],
    currency: 'EUR',
    language: ENGLISH,
  });
  expect(verdictOn({ name: 'Mushroom soup', tags: ['vegan'] }, value[0].rule)).toBe('out');
});
