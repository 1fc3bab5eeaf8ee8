import { expect, test } from 'vitest';
import { findLandmarks, landmarkCalled } from './find-landmarks.ts';

const at = (north, name, type, ...otherNames) => ({
  lat: 60 + north / 100,
  lon: 25,
  name,
  type,
  otherNames,
});
const landmarks = [
  at(0, 'Kamppi', 'station'),
  at(2, 'Helsinki', 'station', 'Helsinki Central'),
  at(2.01, 'Helsinki', 'station'),
  at(1, 'Töölön kirkko', 'place_of_worship', 'Töölö Church'),
  at(3, 'Vanha kirkko', 'place_of_worship', 'Old Church'),
];
const places = [
  at(0, 'The Station', 'pub'),
  at(1, 'Café Engel', 'cafe'),
  ...['Feed Me Diner', 'Golden River', 'River', 'Blue Lagoon'].map((name) =>
    at(2, name, 'restaurant'),
  ),
];
const vicinity = {
  world: { region: { landmarks }, places },
  middle: { lat: 60, lon: 25 },
};

test.each([
  ['the station', 'Helsinki'],
  ['KAMPPI', 'Kamppi'],
  ['toolo church', 'Töölön kirkko'],
  ['the old church', 'Vanha kirkko'],
  ['engel', 'Café Engel'],
  ['the church', undefined],
  ['me', undefined],
  ['the river', undefined],
  ['the lagoon', undefined],
  ['Golden River', 'Golden River'],
  ['kamp', undefined],
  ['the zoo', undefined],
  ['', undefined],
])('"%s" means %s', (text, name) => {
  expect(landmarkCalled(text, vicinity)?.name).toBe(name);
});

test('a few letters list each landmark once, the nearest first', () => {
  const names = (text) => findLandmarks(text, vicinity).map(({ name }) => name);
  expect(names('kirk')).toEqual(['Töölön kirkko', 'Vanha kirkko']);
  expect(names('hels')).toEqual(['Helsinki']);
});
