import { expect, test } from 'vitest';
import { placeIn, townOf } from './stops.ts';
import { placeOnTrip } from './timetable.ts';

const route = { home: 'Berlin', stops: ['Prague', 'York', 'New York', 'Kraków, Poland', '京都'] };

test.each([
  ['Prague Castle', 'Prague'],
  ['Berlin Hbf', 'Berlin'],
  ['berlin-tegel', 'Berlin'],
  ['Old Town (Prague)', 'Prague'],
  ['Hotel Berlin, Prague', 'Prague'],
  ['New York Penn Station', 'New York'],
  ['York Minster', 'York'],
  ['Krakow Główny', 'Kraków, Poland'],
  ['京都駅', '京都'],
  ['Berliner Dom', undefined],
  ['Prague–Berlin', undefined],
  ['Charles Bridge', undefined],
])('“%s” is at %s', (place, town) => expect(townOf(place, route)).toBe(town));

test.each(['', 'Charles Bridge', 'Hotel Berlin', 'Quay, York', 'x'.repeat(80)])(
  '“%s” is at whichever stop is picked for it',
  (place) => {
    for (const town of route.stops) {
      const picked = placeIn(town, place, route);
      expect([townOf(picked, route), picked.length <= 80]).toEqual([town, true]);
    }
  },
);

test.each([
  [{ type: 'activity', name: 'Prague Castle' }, 1],
  [{ type: 'lodging', name: 'Hostel York' }, 3],
  [{ type: 'meal', name: 'Café Prague', place: 'York' }, 3],
  [{ type: 'transport', name: 'Train to Prague' }, undefined],
  [{ type: 'activity', name: 'Berlin techno night' }, undefined],
  [{ type: 'activity', name: 'Walking tour' }, undefined],
])('%j has the stage %s on the route', (item, stage) => {
  const settings = { ...route, firstDay: '2027-05-14', lastDay: '2027-05-20' };
  expect(placeOnTrip(item, settings)).toMatchObject({ stage, isOffRoute: false });
});
