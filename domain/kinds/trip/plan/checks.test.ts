import { expect, test } from 'vitest';
import { render } from '../../../words/language.ts';
import { briefFrom } from './brief.ts';
import { checkPlan } from './checks.ts';
import { fairnessOf } from './fairness.ts';

const at = (day, time) => `2027-05-${day}${time ? `T${time}` : ''}`;
const item = (name, type, price, more) => ({
  id: name,
  name,
  type,
  price,
  per: 'group',
  tags: [],
  ...more,
});
const timed = (place, day, start, end, more = {}) => ({
  place,
  start: at(day, start),
  end: at(day, end),
  ...more,
});

const ITEMS = [
  item('Train', 'transport', 5000, timed('Home', 14, '08:00', '10:00', { to: 'Bay' })),
  item('Late train', 'transport', 2000, timed('Home', 14, '13:00', '15:00', { to: 'Bay' })),
  item('Bus', 'transport', 3000, timed('Bay', 15, '16:00', '19:00', { to: 'Home' })),
  item('Dawn bus', 'transport', 3000, timed('Bay', 14, '05:00', '07:00', { to: 'Home' })),
  item('Late bus', 'transport', 3000, timed('Bay', 16, '16:00', '19:00', { to: 'Home' })),
  item('Sleeper', 'transport', 3000, {
    place: 'Bay',
    to: 'Home',
    start: at(14, '22:00'),
    end: at(15, '07:00'),
  }),
  item('Inn', 'lodging', 10_000, { place: 'Bay', capacity: 2 }),
  item('Cot', 'lodging', 1000, { place: 'Bay', capacity: 1 }),
  item('Barn', 'lodging', 1000, { place: 'Bay' }),
  item('Museum', 'activity', 1000, timed('Quay, Bay', 14, '11:00', '12:00', { per: 'person' })),
  item('Lunch', 'meal', 1000, timed('Quay, Bay', 14, '12:00', '13:00', { tags: ['Vegan'] })),
  item('Brunch', 'meal', 0, timed('Quay, Bay', 14, '11:30', '12:00')),
  item('Hike', 'activity', 0, timed('Hill, Bay', 14, '13:10', '15:00')),
  item('Swim', 'activity', 0, timed('Bay', 15, '09:00', '10:00')),
  item('Boat', 'activity', 0, timed('Bay', 15, '11:00', '12:00', { tags: ['water'] })),
  item('Opera', 'activity', 0, timed('Elsewhere', 15, '13:00', '14:00')),
];
const SETTINGS = {
  currency: 'EUR',
  firstDay: at(14),
  lastDay: at(15),
  home: 'Home',
  stops: ['Bay'],
  buffer: 2000,
  transferMinutes: 30,
};
const need = (owner, required, rule) => ({
  owner,
  required,
  rule: { weight: 2, together: false, ...rule },
});
const NEEDS = [
  need('Ann', true, { is: 'include', subject: { item: 'Museum' } }),
  need('Ann', true, { is: 'include', subject: { tag: 'vegan' }, together: true }),
  need('Ann', true, { is: 'avoid', subject: { tag: 'water' } }),
  need('Ben', false, { is: 'include', subject: { item: 'Swim' }, weight: 3 }),
  need('Ben', false, { is: 'include', subject: { item: 'Opera' }, weight: 1 }),
];
const GOOD = ['Train', 'Bus', 'Inn', 'Museum', 'Lunch', 'Swim'];

function briefOf({ each = 15_000, needs = NEEDS, items = ITEMS } = {}) {
  const party = ['Ann', 'Ben'].map((name) => ({ id: name, name, contribution: each }));
  return briefFrom({ settings: SETTINGS, items }, party, needs);
}

function findings(add, remove, brief = briefOf()) {
  const checks = checkPlan(brief, [...GOOD.filter((id) => !remove.includes(id)), ...add]);
  const open = checks.filter(({ verdict }) => verdict !== 'works');
  return Object.fromEntries(open.map(({ name, message }) => [name, render(message)]));
}

test('a good plan passes all eleven checks', () => {
  expect(checkPlan(briefOf(), GOOD).map(({ verdict }) => verdict)).toEqual(Array(11).fill('works'));
});

test.each([
  [[], ['Museum'], 'must_haves', 'A must-have is missing: Museum. Adding Museum would mend that.'],
  [['Boat'], [], 'vetoes', 'Boat is vetoed. Take it out.'],
  [[], ['Lunch'], 'shared_preferences', /for vegan\. Adding Lunch/],
  [[], ['Inn'], 'lodging', 'There is no lodging for the night of Fri, May 14. Add one.'],
  [[], ['Swim'], 'everyone', /^Ben gets nothing they asked for\. Adding/],
  [['Brunch'], [], 'overlaps', /^Brunch and Museum overlap/],
  [['Cot'], ['Inn'], 'capacity', /^Cot holds 1, and the party is 2/],
  [[], ['Bus'], 'transport', 'There is no transport from Bay to Home. Add some.'],
  [['Late bus'], ['Bus'], 'transport', /^Late bus lies outside the trip’s dates/],
  [['Hike'], [], 'reach', 'Getting from Lunch to Hike needs 20 min more. Move one, or swap it.'],
  [
    ['Late train'],
    ['Train'],
    'reach',
    /^Late train comes before Museum on the route.*1 more like it/,
  ],
  [['Opera'], [], 'reach', /^Opera is not on the route/],
  [['Gone'], [], 'pool', /^1 item has left the catalogue/],
])('with %j and without %j, only %s fails, and says how to mend it', (add, remove, name, words) => {
  expect(findings(add, remove)).toEqual({ [name]: expect.stringMatching(words) });
});

test('money is checked to the cent, with prices per person', () => {
  expect(findings([], [], briefOf({ each: 11_500 }))).toEqual({});
  expect(findings([], [], briefOf({ each: 11_499 }))).toEqual({
    buffer: expect.stringContaining('save €0.02'),
  });
  expect(findings([], [], briefOf({ each: 10_000 })).pool).toMatch(
    /€10\.00 more than the pool.*Inn/,
  );
});

test('a shared ceiling limits what its owner pays', () => {
  const upTo = (amount) =>
    briefOf({ needs: [...NEEDS, need('Ben', true, { is: 'ceiling', amount, currency: 'EUR' })] });
  expect(findings([], [], upTo(10_500))).toEqual({});
  expect(findings([], [], upTo(10_000)).pool).toMatch(/^Ben would pay more.*€10\.00 cheaper/);
});

test('the way home cannot leave before the way out arrives', () => {
  expect(findings(['Dawn bus'], ['Bus']).transport).toMatch(
    /^Dawn bus leaves before Train arrives/,
  );
});

test('a night train is that night’s lodging', () => {
  const brief = briefOf({ needs: [] });
  expect(findings(['Sleeper'], ['Bus', 'Inn', 'Swim'], brief)).toEqual({});
  expect(findings(['Sleeper'], ['Bus', 'Swim'], brief).lodging).toMatch(/share the night/);
});

test('known positions decide how long the way takes', () => {
  const hikeAt = (lat) =>
    briefOf({
      items: ITEMS.map((each) =>
        each.id === 'Hike' || each.id === 'Lunch'
          ? { ...each, point: { lat: each.id === 'Hike' ? lat : 50, lon: 0 } }
          : each,
      ),
    });
  expect(findings(['Hike'], [], hikeAt(50.005))).toEqual({});
  expect(findings(['Hike'], [], hikeAt(50.2)).reach).toMatch(/needs 64 min more/);
});

test('a missing fact leaves a plan unverified, not out', () => {
  const checks = checkPlan(briefOf(), [...GOOD.filter((id) => id !== 'Inn'), 'Barn']);
  expect(checks.filter(({ verdict }) => verdict !== 'works')).toMatchObject([
    { name: 'capacity', verdict: 'unverified' },
  ]);
});

test('fairness goes by weight, and leaves out whoever has no preference', () => {
  const plan = ITEMS.filter(({ id }) => GOOD.includes(id));
  expect(fairnessOf(briefOf(), plan)).toEqual({
    shares: [undefined, 0.75],
    worst: 0.75,
    mean: 0.75,
  });
});

const wish = (subject) => need('Ben', false, { is: 'include', subject });
const everyone = (brief, search?) =>
  checkPlan(brief, ['Train', 'Bus', 'Inn'], search).find(({ name }) => name === 'everyone')!;

test.each([
  [{ tag: 'llamas' }, 15_000, /Nothing in the catalogue would do/],
  [{ item: 'Opera' }, 15_000, /No plan can have Opera\. “Elsewhere” is at none of the stops/],
  [{ item: 'Museum' }, 10_000, /None of it fits/],
])('a wish for %j that cannot be met is named, and fails no plan', (subject, each, words) => {
  const { verdict, message } = everyone(briefOf({ each, needs: [wish(subject)] }));
  expect([verdict, render(message)]).toEqual(['unverified', expect.stringMatching(words)]);
});

test('a wish that one change would grant fails a plan, unless its search had limits', () => {
  const brief = briefOf({ needs: [wish({ item: 'Barn' })] });
  expect(everyone(brief).verdict).toBe('out');
  expect(render(everyone(brief).message)).toContain('Barn in place of Inn would mend that.');
  expect(everyone(brief, { narrowed: true, proven: true }).verdict).toBe('unverified');
});

test('the last evening may run past midnight, but nothing starts after it', () => {
  const late = (name, start, end) => item(name, 'activity', 0, { place: 'Bay', start, end });
  const items = [
    ...ITEMS,
    late('Club', at(15, '22:00'), at(16, '02:00')),
    late('Dawn', at(16, '05:00'), at(16, '06:00')),
  ];
  const brief = briefOf({ items });
  const staying = { ...brief, settings: { ...brief.settings, home: undefined } };
  expect(findings(['Club'], ['Train', 'Bus'], staying)).toEqual({});
  expect(findings(['Dawn'], ['Train', 'Bus'], staying).reach).toMatch(/outside the trip’s dates/);
});
