import { answerAt } from '@parley/domain/eligibility/verdicts.ts';
import { cellOf, centreOfCell } from '@parley/domain/geo/cell.ts';
import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { packFeed } from '@parley/domain/kinds/place/transit/feed-pack.ts';
import { spot, TEST_FEED, townOf, zipOf } from '@parley/domain/kinds/place/travel/test-town.ts';
import { previewNeed } from '@parley/domain/view/need-preview.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';

const lines = Array.from({ length: 7 }, (_, line) => line * 200 - 600);
const streets = townOf(
  ['highway=primary', [600, 0], [10_000, 0]],
  ...lines.map((east) => ['highway=residential', ...lines.map((north) => [east, north])]),
  ...lines.map((north) => ['highway=residential', ...lines.map((east) => [east, north])]),
);
const cafe = (id, name, east, hours) => ({
  id,
  name,
  ...spot(east, 0),
  tags: new Map([['amenity', 'cafe'], ...(hours ? [['opening_hours', hours]] : [])]),
});
const places = [
  cafe('n1', 'Mill Café', 100, '09:00-21:30'),
  cafe('n2', 'Corner Café', 1000, '09:00-18:00'),
  cafe('n3', 'Market Café', 5000, 'ask us'),
  cafe('n4', 'Harbour Café', 10_000, 'Fr 17:00-02:00'),
];
const landmarks = [{ ...spot(5000, 0), name: 'Central', type: 'station', otherNames: [] }];
const town = { ...streets, places, landmarks, timeZone: 'Europe/Berlin' };

const gather = (region = town) =>
  createGroup(['Ann', 'Ben'], { opening: openingWith(unwrap(writePack(region))) });
const answers = (person) =>
  places.map((_, at) => answerAt(person.view().needs.at(-1).verdicts, at));
const why = async (person, option) => {
  const { kind, needs, scene } = person.view();
  return render(await kind.needs.explain(needs.at(-1).test.rule, option, scene));
};
const addFeed = async (person) =>
  person.does('add_pack', { pack: unwrap(await packFeed(zipOf(TEST_FEED), town.bounds)).pack });

test('hours that cannot be read are unverified, and leaving earlier is offered', async () => {
  const { people, settle } = await gather({
    ...town,
    places: places.map((place, at) => (at < 3 ? place : { ...place, tags: places[1].tags })),
  });
  const [ann, ben] = people;
  await ann.needs('open 2027-01-08 19:00 to 22:00');
  await settle();
  expect(answers(ben)).toEqual(['out', 'out', 'unverified', 'out']);
  expect(await why(ben, 2)).toContain('cannot read');
  expect(ann.view().offers[0].change.rule).toMatchObject({ from: '19:00', to: '21:30' });
});

test("Ben learns Ann's cell from her walk, and never her door", async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  await ann.does('set_origin', { ...spot(30, 10), name: 'Home' });
  await ann.needs('within 14 minutes on foot', 'private');
  await settle();
  expect(answers(ann)).toEqual(['works', 'works', 'out', 'out']);

  await ann.needs('within 14 minutes on foot');
  await settle();
  const shared = ben.view().needs.find(({ owner }) => owner === ann.id);
  expect(shared.test.rule.from).toEqual({ ...centreOfCell(spot(30, 10)), privacy: 'cell' });
  expect([0, 1].map((option) => answerAt(shared.verdicts, option))).toEqual([
    'works',
    'unscreened',
  ]);
  expect(await why(ben, 1)).toMatch(/^\d+ min to \d+ min on foot from a rough starting point$/);
});

test.each([
  ['within 14 minutes on foot', 'shared', 'approved'],
  ['within 14 minutes on foot', 'private', 'approved'],
  ['within 1000 m', 'shared', 'approved'],
  ['within 1000 m', 'private', 'approved'],
  ['within 12 minutes on foot', 'shared', 'closed'],
  ['within 12 minutes on foot', 'private', 'closed'],
  ['within 950 m', 'shared', 'closed'],
  ['within 950 m', 'private', 'closed'],
])('at the edge of “%s”, %s, her ballot decides: %s', async (text, visibility, stage) => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  await ann.does('set_origin', spot(30, 10));
  const speaker = { language: ENGLISH, visibility, now: 0 };
  const preview = unwrap(await previewNeed(ann.view(), text, speaker));
  await ann.needs(text, visibility);
  await settle();
  expect(ann.view().counts).toEqual(preview.counts);

  const { proposal } = await ben.does('propose_option', { option: 'n2' });
  await settle();
  expect(ben.view().proposals[0].stage).toBe('approving');
  const answer = { proposal, response: 'approve' };
  await ben.does('respond_to_proposal', answer);
  // She is told first if her ballot will be a no.
  const { code } = await ann.tries('respond_to_proposal', answer);
  expect(code).toBe(stage === 'closed' ? 'own_need' : undefined);
  if (code) await ann.does('respond_to_proposal', { ...answer, ballot: 'no' });
  await settle();
  expect(ben.view().proposals[0].stage).toBe(stage);
});

test('without streets a walk may work and makes no impasse, and the card says that it is an estimate', async () => {
  const { people, settle } = await gather({ ...town, network: townOf().network });
  await people[0].needs('within 60 minutes on foot of the station');
  await settle();
  expect(answers(people[1])).toEqual(['out', 'unscreened', 'unscreened', 'out']);
  expect(people[1].view().situation).toBe('open');
  expect(await why(people[1], 1)).toContain('estimate');
});

test('beyond a walk, a bus need may work until the organiser adds the timetable', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  await ben.needs('within 20 minutes by bus from Mill Café, leaving 2027-01-08 17:55');
  await settle();
  expect(answers(ben)).toEqual(['works', 'works', 'unscreened', 'unscreened']);
  await addFeed(ann);
  await settle();
  expect(answers(ben)).toEqual(['works', 'works', 'works', 'out']);
});

test('once both share a cell, the place between them leads, and each sees their own journey', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  await ann.does('set_origin', spot(0, 0));
  await ben.does('set_origin', spot(9000, 0));
  for (const person of people) await person.does('share_start', { mode: 'bike' });
  await settle();
  const [first, second] = people.map((person) => person.view().shortlist()[0]);
  expect([first.option, second.option]).toEqual([2, 2]);
  expect(render(first.reason)).toMatch(/yours 2[01] min/);
  expect(render(second.reason)).toMatch(/yours 1[67] min/);
  const shared = ben.view().scene.terms.starts.get(ann.id);
  expect(shared).toEqual({ ...centreOfCell(spot(0, 0)), mode: 'bike' });
  expect(cellOf(shared)).toEqual(cellOf(spot(0, 0)));
  expect(await ann.toolNames()).not.toContain('share_start');
});

test('beside named cells, a quiet distance shows the same from each, and its ballot still counts', async () => {
  async function seenWith(owner: number) {
    const opening = openingWith(unwrap(writePack(town)));
    const { people, settle } = await createGroup(['Ann', 'Ben', 'Cleo'], { opening });
    for (const [at, east] of [0, 5000, 9900].entries()) {
      await people[at].does('set_origin', spot(east, 0));
      await people[at].does('share_start', { mode: 'bike' });
    }
    await people[owner].needs('within 2000 m', 'private');
    await settle();
    for (const person of people) await person.does('set_ready');
    await settle();
    const { allNeeds, draw, shortlist } = people[1].view();
    const seen = [allNeeds[0].source.effect, draw.record, shortlist()];

    await people[1].does('propose_option', { option: 'n3' });
    await settle();
    expect(people[owner].view().proposals[0].ballot.vote).toBe('no');
    return seen;
  }
  expect(await seenWith(0)).toEqual(await seenWith(2));
});

test("Ben's agent finds the station, and later gets his buses and a calendar file", async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  expect((await ben.call('find_landmarks', { text: 'the station' })).landmarks).toMatchObject([
    { name: 'Central' },
  ]);
  await addFeed(ann);
  await ann.needs('open 2027-01-08 18:30 to 22:00');
  await ben.does('set_origin', { ...spot(-400, 0), name: 'Home' });
  const { proposal } = await ann.does('propose_option', { option: 'n4' });
  await settle();
  for (const person of people)
    await person.does('respond_to_proposal', { proposal, response: 'approve' });
  await settle();
  await ann.does('lock_agreement');
  await settle();

  const plan = await ben.agent('plan_arrival', { mode: 'transit' });
  expect(plan.advice).toMatch(/^Leave at 5:5[45].PM to be there by 6:2[45].PM/);
  expect(plan.route.steps).toHaveLength(4);
  expect(JSON.stringify(plan).length).toBeLessThan(1500);
  const { calendar } = await ben.agent('plan_arrival', { calendar: true });
  expect(calendar).toContain('DTSTART:20270108T173000Z\r\nDTEND:20270108T210000Z');
  expect(calendar).not.toMatch(/Home|Mill/);
});

test('a place without a position is unverified for distance, and can be proposed', async () => {
  const unpinned = { id: 'p1', name: 'Somewhere', tags: new Map() };
  const { people, settle } = await gather({ ...town, places: [...places, unpinned] });
  const [ann, ben] = people;
  await ben.does('add_place', { name: 'Elsewhere' });
  await ann.does('set_origin', spot(30, 10));
  await ann.does('set_area', { metres: 6000 });
  for (const need of ['within 2 km', 'within 14 minutes on foot']) await ann.needs(need);
  await settle();
  expect(ben.view().needs).toHaveLength(3);
  for (const { verdicts } of ben.view().needs)
    expect([4, 5].map((option) => answerAt(verdicts, option))).toEqual([
      'unverified',
      'unverified',
    ]);
  expect(await why(ben, 4)).toBe('Its position is not known');

  await ann.does('propose_option', { option: 'p1' });
  await settle();
  expect(ben.view().proposals.map(({ option }) => option)).toEqual([4]);
});
