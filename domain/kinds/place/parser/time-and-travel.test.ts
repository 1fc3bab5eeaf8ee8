import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH, render } from '../../../words/language.ts';
import translations from '../../../words/languages/de.json';
import { placeKind } from '../kind.ts';
import { sceneAlone } from '../scene-alone.ts';
import { spot, townOf } from '../travel/test-town.ts';

const GERMAN = { locale: 'de', translations };
const landmark = (name, type) => ({ ...spot(0, 0), name, type, otherNames: [] });
const region = {
  ...townOf(),
  timeZone: 'Europe/Helsinki',
  landmarks: [landmark('Nordbahnhof', 'station'), landmark('Old Mill', 'attraction')],
};
const scene = {
  ...sceneAlone(region),
  own: { origin: { ...spot(9, 9), privacy: 'private', name: 'Home' } },
};
// Wednesday 6 January, 00:31 in Helsinki, while it is still Tuesday in London.
const now = Date.parse('2027-01-05T22:31Z');

async function heard(text, language, setting = scene) {
  const needs = await placeKind.needs.understand(
    text,
    { language, now, visibility: 'shared' },
    setting,
  );
  if (!needs.ok) return needs.code;
  const brief = (rule) =>
    typeof rule === 'object'
      ? rule.lat
        ? (rule.name ?? 'middle')
        : Object.values(rule).map(brief).join(' ')
      : rule;
  return needs.value
    .map(({ rule, suggestions }) => brief(rule ?? `?${suggestions?.[0] ?? ''}`))
    .join('; ');
}

// These phrases are model-labelled.
test.each([
  ['Open Friday 19:00 to 22:00', 'open 2027-01-08 19:00 22:00'],
  ['must be open on Fri, 7-10pm', 'open 2027-01-08 19:00 22:00'],
  ['open between 19:00 and 22:00 on Friday', 'open 2027-01-08 19:00 22:00'],
  ['open Friday evening 7 to 10', 'open 2027-01-08 19:00 22:00'],
  ['open Saturday 10 to 2am', 'open 2027-01-09 22:00 02:00'],
  ['open Saturday 11am to 2', 'open 2027-01-09 11:00 14:00'],
  ['open Sunday 10:00–12:30', 'open 2027-01-10 10:00 12:30'],
  ['open Friday night at 1am', 'open 2027-01-09 01:00'],
  ['open tonight at 8', 'open 2027-01-06 20:00'],
  ['open tomorrow at noon', 'open 2027-01-07 12:00'],
  ['open Friday until midnight', 'open 2027-01-08 23:59 00:00'],
  ['open Friday until 2am', 'open 2027-01-09 01:59 02:00'],
  ['open Wednesday at 00:10', 'open 2027-01-13 00:10'],
  ['open on 2 January at 18:00', 'open 2028-01-02 18:00'],
  ['open March 3rd 6pm', 'open 2027-03-03 18:00'],
  ['open 2027-02-01', 'open 2027-02-01'],
  ['open until 2am', 'open 2027-01-06 01:59 02:00'],
  ['open tonight until 2', 'open 2027-01-06 01:59 02:00'],
  ['open Friday night until 4', 'open 2027-01-09 03:59 04:00'],
  ['open Friday night at 12', 'open 2027-01-09 00:00'],
  ['open Saturday afternoon at 3', 'open 2027-01-09 15:00'],
  ['open tonight at 5', 'open 2027-01-06 17:00'],
  ['open Saturday 9 to 01:00', '?Open on Saturday from 21:00 to 01:00'],
  ['open 24h', '?'],
  ['open now', 'open 2027-01-06 00:31'],
  ['open on Sunday', 'open 2027-01-10'],
  ['open Friday 7 to 10', '?Open on Friday from 19:00 to 22:00'],
  ['open Friday evening', '?Open on Friday from 19:00 to 22:00'],
  ['open Monday 8 January 19:00', '?Open on Friday at 19:00'],
  ['open next Friday at 19:00', '?Open on Friday at 19:00'],
  ['open 1/2 at 19:00', '?Open on 2027-02-01 at 19:00'],
  ['not open on Sunday', '?'],
  ['open kitchen', '?'],
  ['within 15 minutes on foot', 'travel Home foot 15'],
  ['a 10-minute walk from the station', 'travel Nordbahnhof foot 10'],
  ['max half an hour by bike from the middle', 'travel middle bike 30'],
  ['within 12 min of the Old Mill by wheelchair', 'travel Old Mill wheelchair 12'],
  ['within 20 minutes by bus', 'travel Home transit 20 2027-01-06 00:35'],
  ['20 min by tram, leaving Friday at 18:30', 'travel Home transit 20 2027-01-08 18:30'],
  ['more than 15 minutes on foot', '?'],
  ['within 15 minutes by car', '?'],
  ['within 15 minutes on foot of Atlantis', '?Within 15 min on foot'],
  ['within 9 hours on foot', 'need_out_of_range'],
  ['near the station', 'distance Nordbahnhof 500'],
  ['within 1.5 km of old mill', 'distance Old Mill 1500'],
  ['not near the station', '?'],
  [
    'vegan, near the station and open Friday 19:00',
    'feature diet:vegan true; distance Nordbahnhof 500; open 2027-01-08 19:00',
  ],
])('%s', async (text, meaning) => {
  expect(await heard(text, ENGLISH)).toBe(meaning);
});

test.each([
  ['Freitag von 19 bis 22 Uhr geöffnet', 'open 2027-01-08 19:00 22:00'],
  ['geöffnet am 8.1. 19:30-22:00', 'open 2027-01-08 19:30 22:00'],
  ['am Sonntag von 9 bis 11 Uhr offen', '?Geöffnet am Sonntag von 09:00 bis 11:00'],
  ['heute Abend um 8 Uhr offen', 'open 2027-01-06 20:00'],
  ['morgen ab 18 Uhr geoeffnet', 'open 2027-01-07 18:00'],
  ['am 3. März um 19.30 Uhr geöffnet', 'open 2027-03-03 19:30'],
  ['Samstag Nachmittag um 3 Uhr offen', 'open 2027-01-09 15:00'],
  ['Freitag Nacht bis 4 Uhr offen', 'open 2027-01-09 03:59 04:00'],
  ['Freitag bis 24 Uhr offen', 'open 2027-01-08 23:59 00:00'],
  ['sonntags nicht geöffnet', '?'],
  ['höchstens 15 Minuten zu Fuß', 'travel Home foot 15'],
  ['10 Gehminuten vom Bahnhof', 'travel Nordbahnhof foot 10'],
  ['in einer halben Stunde mit dem Rad erreichbar', 'travel Home bike 30'],
  ['max. 20 min mit dem Bus am Freitag um 18 Uhr', 'travel Home transit 20 2027-01-08 18:00'],
  ['in der Nähe des Bahnhofs', 'distance Nordbahnhof 500'],
  ['nicht am Bahnhof', '?'],
])('%s', async (text, meaning) => {
  expect(await heard(text, GERMAN)).toBe(meaning);
});

test('once the group has agreed on a time, "open" means then', async () => {
  const time = { start: Date.parse('2027-01-15T17:00Z'), end: Date.parse('2027-01-15T19:30Z') };
  expect(await heard('open', ENGLISH, { ...scene, givens: { time } })).toBe(
    'open 2027-01-15 19:00 21:30',
  );
});

test('any jumble of these words is refused, asked about, or shown back', async () => {
  const pieces =
    'open Friday 31 Feb 0 24 24:59 12am 7 - to until night tonight min walk by bus of near station 8.1. ,';
  const text = fc.array(fc.constantFrom(...pieces.split(' ')), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('open', '9 min by bus', ''), text, async (start, words) => {
      const speaker = { language: ENGLISH, now, visibility: 'shared' };
      const needs = await placeKind.needs.understand([start, ...words].join(' '), speaker, scene);
      const shown = needs.ok
        ? needs.value.map(({ rule, text }) =>
            rule ? render(placeKind.needs.describeRule(rule, scene)) : text,
          )
        : [render(needs.message)];
      expect(shown.join()).not.toMatch(/Invalid|NaN|undefined|^$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
