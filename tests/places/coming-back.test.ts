import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

async function agreed(need?: string) {
  const { people, settle } = await createGroup(['Ann'], { opening: await smallTown() });
  const [ann] = people;
  if (need) await ann.needs(need);
  await ann.does('propose_option', { option: 'n2' });
  const proposal = ann.view().proposals[0].id;
  await ann.does('respond_to_proposal', { proposal, response: 'approve' });
  await settle();
  await ann.does('lock_agreement', { proposal });
  return ann;
}

const startOf = async (person) =>
  /DTSTART:(\w+)/.exec((await person.call('plan_arrival', { calendar: true })).calendar)[1];

test('the summary has the group’s time, whenever its copier means to come', async () => {
  const ann = await agreed('open 2027-01-08 19:00 to 22:00');
  await ann.does('plan_arrival', { time: '19:45' });
  expect((await ann.call('plan_arrival')).summary).toMatch(/^When: Fri, Jan 8, 7:00\sPM$/m);
});

test('“be there at” is kept, through a new start and mode, until it is taken back', async () => {
  const ann = await agreed('open 2027-01-08 19:00 to 22:00');
  await ann.does('plan_arrival', { time: '19:45' });
  await ann.does('set_origin', { lat: 50, lon: 8 });
  await ann.does('plan_arrival', { mode: 'bike' });
  expect(await startOf(ann)).toBe('20270108T184500Z');
  await ann.does('plan_arrival', { time: null });
  expect(await startOf(ann)).toBe('20270108T180000Z');
});

test('where the group has no time, the summary has one’s own or none', async () => {
  const ann = await agreed();
  expect((await ann.call('plan_arrival')).summary).not.toContain('When');
  await ann.does('plan_arrival', { date: '2027-01-09', time: '12:30' });
  expect((await ann.call('plan_arrival')).summary).toMatch(/^When: Sat, Jan 9, 12:30\sPM$/m);
});

test('Ben declines an offer, and takes it after all', async () => {
  const { people, settle } = await createGroup(['Ann', 'Ben'], { opening: await smallTown() });
  const [ann, ben] = people;
  await ann.needs('vegan');
  await ben.needs('outdoor seating');
  await settle();
  const offer = ben.view().offers[0].id;
  await ben.does('respond_to_offer', { offer, response: 'decline' });
  expect(ben.view()).toMatchObject({ offers: [], declinedOffers: [{ id: offer }] });
  expect((await ben.call('list_offers')).offers).toMatchObject([{ id: offer, declined: true }]);

  await ben.does('respond_to_offer', { offer, response: 'accept' });
  await settle();
  expect([ann.view().situation, ben.view().declinedOffers]).toEqual(['open', []]);
});
