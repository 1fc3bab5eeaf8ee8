import { expect, test } from 'vitest';
import { ENGLISH, render } from '../../../words/language.ts';
import translations from '../../../words/languages/de.json';
import { describeRule, matcherOf } from './rule.ts';
import { understand } from './understand.ts';

const items = [
  ['Shipwreck museum', 'museum'],
  ['Seal watching', 'boat'],
  ['Love Boat party', 'Musik'],
  ['Fish and chips', 'Wandern'],
  ['Early train'],
  ['Evening train'],
].map(([name, ...tags], at) => ({ id: `${at}`, name, type: 'activity', tags }));

function read(text, language = ENGLISH) {
  const result = understand(text, { items, currency: 'EUR', language });
  if (!result.ok) return result.code;
  const words = ({ rule, wish, text: part }) =>
    rule ? `${wish ? 'wish: ' : ''}${render(describeRule(rule, items))}` : `? ${part}`;
  return result.value
    .filter(({ aside }) => !aside)
    .map(words)
    .join(' | ');
}

test.each([
  ['museums', 'wish: With museum'],
  ['I’d really love a museum', 'wish: With museum, very much'],
  ['maybe seal watching', 'wish: With Seal watching, a little'],
  ['must see the shipwreck', 'With Shipwreck museum'],
  ['we want a meal together', 'For the group: Meal'],
  ['no boats', 'Without boat'],
  ["I don't like boats or museums", 'Without boat | Without museum'],
  ['I’d rather not go on a boat', 'wish: Without boat'],
  ['Love Boat party', 'wish: With Love Boat party'],
  ['must have fish and chips', 'With Fish and chips'],
  ['no boats; museum; at most 1,200 €', 'Without boat | wish: With museum | Pay at most €1,200.00'],
  ['no boats, museums', 'Without boat | ? museums'],
  ['no camping, hostels or buses', 'Without camping | Without hostels | Without buses'],
  ['I get seasick so no boats', 'Without boat'],
  ['no hiking please, bad knee', 'Without hiking'],
  ['no hotel over 100', '? no hotel over 100'],
  ['never been to a sauna', '? never been to a sauna'],
  ['I prefer museums to boats', '? I prefer museums to boats'],
  ['not too much hiking', '? not too much hiking'],
  ['I don’t want to stay in a hostel', 'Without hostel'],
  ['max 80 per night', '? max 80 per night'],
  ['we can spend at most 900', '? we can spend at most 900'],
  ['I can’t afford more than €250.50', 'Pay at most €250.50'],
  ['max 300', 'Pay at most €300.00'],
  ['at most $300', 'wrong_currency'],
  ['can’t swim so no boats', '? can’t swim | Without boat'],
  ['can’t get enough of museums', '? can’t get enough of museums'],
  ['max 300 for the two of us', '? max 300 for the two of us'],
  ['max 350, less if possible', '? max 350'],
  ['I’d love a boat, museums', 'wish: With boat, very much | wish: With museum'],
  ['sauna. non negotiable.', 'With sauna'],
  ['can we do a sauna', 'wish: With sauna'],
  ['no train', 'Without train'],
  ['more than 300', '? more than 300'],
  ['under 2 hours', '? under 2 hours'],
  ['I don’t need a museum', ''],
  ['museum or boat', '? museum or boat'],
  ['no boats after dark', '? no boats after dark'],
])('“%s” is %s', (text, meaning) => {
  expect(read(text)).toBe(meaning);
});

test.each([
  ['ich möchte gern ins Museum', 'wish: With museum'],
  ['keine Museen', 'Without Museen'],
  ['unbedingt Wandern', 'With Wandern'],
  ['wir wollen zusammen Musik', 'For the group: Musik'],
  ['lieber nicht wandern', 'wish: Without Wandern'],
  ['weder Musik noch Wandern', 'Without Musik | Without Wandern'],
  ['höchstens 1.200,50 Euro', 'Pay at most €1,200.50'],
  ['ich kann nicht mehr als 300 € zahlen', 'Pay at most €300.00'],
  ['ich muss nicht wandern', ''],
])('in German, “%s” is %s', (text, meaning) => {
  expect(read(text, { locale: 'de', translations })).toBe(meaning);
});

test.each([
  ['sauna or I riot', 'Must have sauna'],
  ['ohne Sauna fahr ich nicht mit', 'Must have Sauna'],
  ['Sauna darf nicht fehlen', 'Must have Sauna'],
  ['really hoping we can fit in the sauna', 'With sauna if possible'],
  ['no bunk beds with snoring strangers', 'Without dorm'],
  ['can’t paddle', 'Without kayaking'],
  ['hotel only', 'Must have hotel'],
  ['it’s not a holiday without a sauna', 'Must have sauna'],
  ['drop the sauna', 'Without sauna'],
  ['can stretch to 500', 'Pay at most €500.00'],
])('“%s” is offered first as “%s”', (text, wording) => {
  const { value }: any = understand(text, { items, currency: 'EUR', language: ENGLISH });
  expect(value[0].suggestions[0]).toBe(wording);
});

test.each([
  ['no camping', 'Lakeside campsite', true],
  ['kein Zelten', 'Campingplatz am See', true],
  ['No hostels', 'Hostel dorm', true],
  ['no museums', 'Stadtmuseum', true],
  ['without “llamas”', 'Llama trek', true],
  ['no hostels', 'Harbour Hotel', false],
  ['no trains', 'Surf training', false],
  ['no bars', 'Barn dance', false],
])('“%s”, typed before “%s” is added, rules it out: %s', (text, name, isOut) => {
  const { value }: any = understand(text, { items: [], currency: 'EUR', language: ENGLISH });
  expect(matcherOf(value[0].rule.subject)({ name, tags: [] } as any)).toBe(isOut);
});
