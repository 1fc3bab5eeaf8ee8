import { ballotWarning, quietWarning } from '@parley/domain/privacy/exposure.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { letStandIn } from '../../support/replicas.ts';
import { gather, offersTo, shortlistOf, stageFor } from './friends.ts';

const HOUR = 3_600_000;

describe('an old yes does not outlive a new need', () => {
  test('when a shared need comes and goes', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    await propose('n7');
    await approve(ann, ben, cleo, dev);
    const need = await ben.needs('outdoor seating');
    await settle();
    await cleo.needs('vegan', 'private');
    await settle();
    cleo.setOnline(false);
    await ben.does('withdraw_need', { need });
    await settle();
    await approve(eve);
    expect(stageFor(ann)).toBe('screening');
    cleo.setOnline(true);
    await settle();
    expect(stageFor(ann)).toBe('closed');
  });

  test('when the proposal is withdrawn and made again, which also ends its deadline', async () => {
    const { people, propose, approve, settle, world } = await gather();
    const [ann, ben, cleo, dev] = people;
    const proposal = await propose('n7');
    await ann.does('set_deadline', { proposal, at: world.clock.now + HOUR });
    await approve(ann, ben, cleo, dev);
    await ann.does('withdraw_proposal', { proposal });
    await settle();
    await cleo.does('rule_out_option', { option: 'n7', visibility: 'private' });
    await settle();
    cleo.setOnline(false);
    world.clock.now += 2 * HOUR;
    await propose('n7');
    expect(stageFor(ann)).toBe('approving');
    await approve(people[4]);
    expect(stageFor(ann)).toBe('screening');
  });

  test.each([1, 2, 3, 4])(
    'when an earlier waiver arrives from another device, seed %i',
    async (seed) => {
      const { people, propose, approve, pair, settle, world } = await gather(undefined, seed);
      const [ann, ben, cleo, dev, eve] = people;
      await cleo.needs('vegan', 'private');
      const tablet = await pair(cleo, 'own-device');
      const answer = { proposal: await propose('n7'), response: 'approve' };
      tablet.setOnline(false);
      await tablet.does('respond_to_proposal', { ...answer, ballot: 'yes' });
      world.clock.now += HOUR;
      await approve(cleo);
      tablet.setOnline(true);
      await settle();
      await approve(ann, ben, dev, eve);
      expect(stageFor(ann)).toBe('closed');
    },
  );

  test('when a stand-in has answered for a seat whose own device knows better', async () => {
    const { people, propose, approve, world, adopt } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    await cleo.needs('vegan', 'private');
    const standIn = await adopt(await letStandIn(world, ann.replica, cleo.replica));
    await propose('n7');
    await approve(standIn, ann, ben, dev, eve);
    expect(await ann.tries('lock_agreement')).toMatchObject({ code: 'not_available' });
  });

  test('an agent without a browser is told that it is too late to state one', async () => {
    const { people, propose, approve, pair } = await gather();
    const agent = await pair(people[2], 'own-agent');
    await propose('n7');
    await approve(people[2]);
    const stated = await agent.agent('state_need', { text: 'vegan', visibility: 'private' });
    expect(stated.error.code).toBe('already_answered');
  });

  test('in an open round, where its owner is told first and nobody’s device answers for them', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    await eve.does('set_part', { part: 'follows' });
    const proposal = await propose('n7');
    await approve(ann, ben, cleo, dev);
    await ben.needs('a fireplace that crackles', 'private');
    await settle();
    await ann.does('call_open_round', { proposal });
    await settle();
    await approve(cleo);
    expect(render(quietWarning(cleo.view()))).toMatch(/taken back, by name/);
    await cleo.needs('vegan', 'private');
    await settle();
    expect(ann.view().proposals[0].consent.awaited).toHaveLength(5);
  });
});

test.each(['was passed over', 'joined late'])(
  'someone who %s is told that a no would be known as theirs',
  async (how) => {
    const { people, propose, approve, settle, join } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    const proposal = await propose('n7');
    await approve(ann, ben, dev, eve);
    const warningFor = (person) => ballotWarning(person.view(), person.view().proposals[0]);
    expect(warningFor(cleo)).toBeUndefined();
    await (how === 'joined late' ? approve(cleo) : ann.does('pass_over', { proposal }));
    await settle();
    expect(render(warningFor(how === 'joined late' ? await join('Fay') : cleo))).toMatch(
      /will know/,
    );
  },
);

describe('after Cleo’s no', () => {
  async function afterNo() {
    const group = await gather();
    const [ann, ben, cleo, dev, eve] = group.people;
    await cleo.needs('vegan', 'private');
    await group.propose('n9');
    await group.propose('n7');
    await group.approve(ann, ben, dev, eve);
    // Only her device sees the outcome at first.
    for (const person of [ann, ben, dev, eve]) person.setOnline(false);
    await group.approve(cleo);
    for (const person of group.people) person.setOnline(true);
    await group.settle();
    return group;
  }

  test('the proposal stays closed, and the draw stands, when she goes', async () => {
    const { people, settle } = await afterNo();
    const [ann, , cleo] = people;
    const before = shortlistOf(ann);
    await ann.replica.append([{ type: 'member.removed', member: cleo.id }]);
    await settle();
    expect(stageFor(ann)).toBe('closed');
    expect(shortlistOf(ann)).toEqual(before);
  });

  test('she is offered nothing once a change of hers could no longer lift it', async () => {
    const { people, settle } = await afterNo();
    expect(offersTo(people[2])).toHaveLength(1);
    await people[4].does('set_part', { part: 'out' });
    await settle();
    expect(offersTo(people[2])).toEqual([]);
  });

  test('a no that was lifted does not come back with a new shared need', async () => {
    const { people, settle } = await afterNo();
    const [ann, ben, cleo] = people;
    await cleo.does('respond_to_offer', { offer: cleo.view().offers[0].id, response: 'accept' });
    await settle();
    await ben.needs('outdoor seating');
    await settle();
    expect(stageFor(ann)).toBe('approving');
  });
});

test('going with the group ends a turn', async () => {
  const { people, done } = await gather(['Ann', 'Ben', 'Cleo']);
  await people[2].does('set_part', { part: 'follows' });
  await done(people[0], people[1]);
  expect(people[0].view().draw).toBeDefined();
});

test('the nameless like and the answers of someone who is out do not count', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  const need = await ann.needs('a fireplace that crackles');
  await settle();
  await ben.does('answer_need', { need, option: 'n3', verdict: 'out' });
  await ben.does('like_option', { option: 'n2', visibility: 'private' });
  await settle();
  expect([ann.view().counts.out, ann.view().likes.size]).toEqual([1, 1]);
  await ben.does('set_part', { part: 'out' });
  await settle();
  expect([ann.view().counts.out, ann.view().likes.size]).toEqual([0, 0]);
});
