import { expect, test } from 'vitest';
import { writeIcs } from '../../../calendar/write-ics.ts';
import { settingsOn } from '../terms.ts';
import { eventsOf } from './events.ts';
import { readPlanLink, writePlanLink } from './plan-link.ts';

const item = (name, start, end) => ({
  id: 'a',
  name,
  type: 'transport',
  price: 0,
  per: 'group',
  tags: [],
  start,
  end,
});
const planOf = (items, trip = 'one') => ({
  edition: { trip, sequence: 1 },
  title: 'Coast',
  settings: settingsOn('2027-05-14'),
  party: 2,
  items,
});
const uidsOf = (plan) => eventsOf(plan).map(({ uid }) => uid);
const trains = [item('Train', '2027-05-14T09:00'), item('Train', '2027-05-14T18:00')];

test('an item that moves keeps its UID, in the room and behind a link', async () => {
  const moved = planOf([{ ...trains[0], start: '2027-05-14T10:00', place: 'Harbour' }, trains[1]]);
  const linked = (await readPlanLink(await writePlanLink(moved))).value;
  expect([uidsOf(moved), uidsOf(linked)]).toEqual(Array(2).fill(uidsOf(planOf(trains))));
});

test('namesakes differ, as do two trips of one title', () => {
  expect(new Set([...uidsOf(planOf(trains)), ...uidsOf(planOf(trains, 'two'))]).size).toBe(4);
});

test('a flight west, and a train with no arrival, end after they start', () => {
  const plan = planOf([item('Flight', '2027-05-14T11:00', '2027-05-14T10:30'), trains[1]]);
  const [a, b, c, d] = writeIcs(eventsOf(plan), 0).match(/(?<=DT(?:START|END):)\w+/g);
  expect([a < b, c < d]).toEqual([true, true]);
});
