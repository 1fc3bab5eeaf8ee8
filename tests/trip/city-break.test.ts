import { solver } from '@parley/client/solver/solver.ts';
import { catalogueImporter } from '@parley/domain/kinds/trip/catalogue/read-catalogue.ts';
import { briefFrom, paymentsFor, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import { obstacleTo } from '@parley/domain/kinds/trip/plan/obstacles.ts';
import { findFairest } from '@parley/domain/kinds/trip/plan/search.ts';
import { awaitingWishes } from '@parley/domain/kinds/trip/plan/wishes.ts';
import { writePlan } from '@parley/domain/kinds/trip/plan/write-plan.ts';
import { settingsOn } from '@parley/domain/kinds/trip/terms.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import { imported } from '../support/tables.ts';

// Invented prices and times.
const CATALOGUE = `name,type,price,per,place,to,start,end,capacity
Train out,transport,20,person,Berlin Hbf,Prague hl. n.,2027-05-14 07:00,11:00,
Night bus,transport,10,person,Prague Florenc,Berlin ZOB,2027-05-15 23:30,04:30,
Hostel,lodging,100,group,Prague 3,,2027-05-14,2027-05-15,6
Castle,activity,15,person,Prague Castle,,2027-05-14 14:00,16:00,
Club,activity,10,person,Prague,,2027-05-14 22:00,02:00,
Balloon,activity,900,person,Prague,,2027-05-15 08:00,10:00,
Bridge walk,activity,0,person,Charles Bridge,,2027-05-15 12:00,13:00,`;

const read = (text, known?) =>
  unwrap(imported(text, catalogueImporter('EUR', { days: [] }, known)));
const items = read(CATALOGUE);
const named = (name) => items.find((item) => item.name === name);
const settings = {
  ...settingsOn('2027-05-14'),
  lastDay: '2027-05-15',
  currency: 'EUR',
  home: 'Berlin',
  stops: ['Prague'],
};
const party = ['Ann', 'Ben', '=Cleo'].map((name) => ({ id: name, name, contribution: 10_000 }));

function briefWith(wishes: Record<string, string>) {
  const needs = Object.entries(wishes).map(([owner, name]) => ({
    owner,
    required: false,
    rule: { is: 'include', subject: { item: named(name).id }, weight: 2, together: false },
  }));
  return briefFrom({ settings, items }, party, needs);
}
const planFor = async (brief, narrowing?) =>
  unwrap(await findFairest(brief, solver.solve, narrowing)).items;
const namesIn = (plan) => plan.map(({ name }) => name).sort();

test('stations and sights are at their towns, and the rest say why no plan has them', () => {
  const reasons = items.flatMap((item) => obstacleTo(item, briefWith({}))?.words ?? []);
  expect(reasons.map((words) => render(words))).toEqual([
    'It costs more than the €300.00 that can be spent.',
    '“Charles Bridge” is at none of the stops.',
  ]);
});

test('a wish that cannot be met costs the others nothing', async () => {
  const plan = await planFor(briefWith({ Ann: 'Balloon', Ben: 'Castle', '=Cleo': 'Club' }));
  expect(namesIn(plan)).toEqual(['Castle', 'Club', 'Hostel', 'Night bus', 'Train out']);
});

test('a cheaper plan can leave a wish out', async () => {
  const plan = await planFor(briefWith({ Ben: 'Castle' }), { mostCost: 20_000 });
  expect(namesIn(plan)).toEqual(['Hostel', 'Night bus', 'Train out']);
});

test('wishes are asked for until one is for something that a plan can have', () => {
  for (const wishes of [{}, { Ann: 'Hostel' }, { Ann: 'Balloon' }])
    expect(namesIn(awaitingWishes(briefWith(wishes)))).toEqual(['Castle', 'Club']);
  expect(awaitingWishes(briefWith({ Ann: 'Club' }))).toEqual([]);
});

test('a stop that was picked outlasts importing the file again', () => {
  const picked = { ...named('Bridge walk'), place: 'Charles Bridge, Prague' };
  expect(read(CATALOGUE, [picked]).at(-1)).toEqual(picked);
});

test('the spreadsheet adds up both ways to what each pays, and can be imported again', () => {
  const plan = [named('Hostel'), { ...named('Castle'), per: 'group', price: 1001 }, named('Club')];
  const file = writePlan({ title: 'Prague', settings, party: 3, items: plan }, party);
  const [header, ...rows] = file
    .trim()
    .split('\r\n')
    .map((line) => line.split(',').slice(-4));
  const cents = rows.map((row) => row.map((cell) => Math.round(100 * Number(cell))));
  const total = totalOf(plan, party);

  expect(header).toEqual([
    'Party of 3 (EUR)',
    ...party.map(({ name }) => `Share of ${name} (EUR)`),
  ]);
  expect(cents.pop()).toEqual([total, ...paymentsFor(total, party)]);
  for (const [cost, ...shares] of cents) expect(shares.reduce((a, b) => a + b)).toBe(cost);
  expect(cents.reduce((a, b) => a.map((sum, at) => sum + b[at])).slice(1)).toEqual(
    paymentsFor(total, party),
  );
  expect(read(file)).toEqual(plan);
});
