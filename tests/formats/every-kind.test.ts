// Cleo's device wrote this invented room with records of version 1, and it is never made again.
// She has a second device and an agent, and the room has a decision of every kind of its day.
import { readFileSync } from 'node:fs';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import { render } from '@parley/domain/words/language.ts';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { befriend, type Friend } from '../support/group.ts';
import { createWorld, namesIn } from '../support/replicas.ts';

let cleo: Friend;

beforeAll(async () => {
  const file = readFileSync(new URL('stored/every-kind-1.parley', import.meta.url));
  const world = createWorld();
  const device = world.addDevice();
  const opening = openRoomFile(device, new Uint8Array(file), 'an invented passphrase');
  cleo = await befriend(await world.adopt(device, opening));
  // What her device writes on finding old records must undo nothing either.
  for (let turn = 0; turn < 3; turn++) {
    await cleo.session.settled();
    await world.settle();
  }
});
afterAll(() => cleo.session.close());

const room = () => cleo.session.state().room;
const viewOf = (title): any => room().decisions.find((tab) => tab.title === title).view;
const named = (ids) => ids.map((id) => room().ledger.members.get(id).name);
const ownNeeds = (title) =>
  viewOf(title)
    .needs.filter(({ mine }) => mine)
    .map(({ label }) => render(label))
    .sort();

it('opens with its members, devices and decisions', () => {
  const { roster } = room().ledger;
  expect(namesIn(cleo.replica)).toEqual(['Ann', 'Ben', 'Cleo', 'Dan', 'Eve', 'Finn']);
  expect(roster.devicesIn(roster.seats.get(cleo.id)).map(({ role }) => role)).toEqual([
    'person',
    'person',
    'agent',
  ]);
  expect(room().decisions.map(({ title, view }) => [title, view?.kind.name])).toEqual([
    ['Invented dinner', 'place'],
    ['Invented brunch', 'place'],
    ['Invented lunch time', 'time'],
    ['Invented lunch place', 'place'],
    ['Invented call', 'time'],
    ['Invented trip', 'trip'],
    ['Invented festival', 'crew'],
    ['Invented shopping', 'cart'],
    ['Invented street', 'report'],
  ]);
});

it('keeps an agreement made with a follower, someone passed over and someone who was out', () => {
  const { content, approvedBy, followed, passedOver } = viewOf('Invented dinner').agreement;
  expect(content.place).toBe('n6');
  expect([approvedBy, followed, passedOver].map(named)).toEqual([
    ['Ann', 'Ben', 'Cleo'],
    ['Dan'],
    ['Eve'],
  ]);
  expect(ownNeeds('Invented dinner')).toEqual(['Wheelchair access']);
});

it('keeps an open proposal, and private needs of each rung with a private veto', () => {
  const { agreement, proposals, needs } = viewOf('Invented brunch');
  expect(agreement).toBeUndefined();
  expect(proposals.map(({ content }) => content.place)).toEqual(['n30']);
  expect(ownNeeds('Invented brunch')).toEqual([
    'Dogs allowed',
    'Not Place 60',
    'Vegan food',
    'Wheelchair access',
  ]);
  expect(needs.map(({ label }) => render(label))).toContain('Restaurant');
});

it('keeps the place that was agreed for a time, and that time reopened', () => {
  expect(viewOf('Invented lunch time').round).toBe(1);
  expect(viewOf('Invented lunch place').agreement.content.place).toBe('n12');
});

it('keeps a time that was agreed on answers without a name', () => {
  const { content, approvedBy } = viewOf('Invented call').agreement;
  expect(JSON.stringify(content)).toContain('2031-03-04T14:00Z');
  expect(named(approvedBy)).toEqual(['Ann', 'Ben', 'Cleo']);
});

it('keeps the agreed plans of a trip and a crew', () => {
  const [trip, crew] = ['Invented trip', 'Invented festival'].map((it) => viewOf(it).agreement);
  expect([named(trip.approvedBy), named(crew.approvedBy)]).toEqual([
    ['Ann', 'Ben', 'Cleo'],
    ['Ann'],
  ]);
  expect(render(trip.proposed.label)).toContain('1,920');
  expect(render(crew.proposed.label)).toContain('7 jobs');
});

it('keeps a cart’s list, balances and private cap', () => {
  const { terms } = viewOf('Invented shopping').scene;
  expect([...terms.basket.lines.values()].map(({ goods }) => goods.name)).toEqual([
    'Bread',
    'Cheese',
  ]);
  expect(accountsOf(terms).accounts.map(({ balance }) => balance)).toEqual([600, 0, -600]);
  expect(ownNeeds('Invented shopping')).toEqual(['Pay at most €26.00']);
});

it('keeps a submitted report', () => {
  const [{ draft, stage }] = ownReports(viewOf('Invented street').scene);
  expect(draft.description).toBe('The street light is out');
  expect(stage).not.toBe('draft');
});
