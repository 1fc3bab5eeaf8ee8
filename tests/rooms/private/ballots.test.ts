import { ballotWarning } from '@parley/domain/privacy/exposure.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { letStandIn } from '../../support/replicas.ts';
import { gather, numbersOf, offersTo, seenBy, shortlistOf, stageFor } from './friends.ts';

/** Cleo needs a vegan place, and Ann has proposed one that is not. */
async function againstCleo(names?) {
  const group = await gather(names);
  const need = await group.people[2].needs('vegan', 'private');
  return { ...group, need, proposal: await group.propose('n7') };
}
const ballotsSeenBy = (person) =>
  person.replica
    .state()
    .slots.flatMap(({ shown }) => (shown?.type === 'ballot' ? [shown.vote] : []))
    .sort();

describe('a proposal that fails my private need', () => {
  test('I am told first, and my no shows only with the last answer', async () => {
    const { people, proposal, approve } = await againstCleo();
    const [ann, ben, cleo, dev, eve] = people;
    expect(
      await cleo.tries('respond_to_proposal', { proposal, response: 'approve' }),
    ).toMatchObject({ code: 'own_need' });
    await approve(cleo, ann, ben, dev);
    expect(stageFor(ann)).toBe('approving');
    await approve(eve);
    expect(people.map(stageFor)).toEqual(Array(5).fill('closed'));
    expect(await ann.tries('lock_agreement')).toMatchObject({ code: 'not_available' });
  });

  test('until then, Ann sees just what she would if it suited me', async () => {
    const seen = [];
    for (const words of ['vegan', 'outdoor seating']) {
      const { people, propose, approve } = await gather();
      await people[2].needs(words, 'private');
      await propose('n7');
      await approve(people[2], people[1]);
      seen.push(await seenBy(people[0]));
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  test('I can waive it, for that proposal alone', async () => {
    const { people, proposal, approve, propose } = await againstCleo();
    const [ann, ben, cleo, dev, eve] = people;
    await cleo.does('respond_to_proposal', { proposal, response: 'approve', ballot: 'yes' });
    await approve(ann, ben, dev, eve);
    expect(stageFor(ann)).toBe('approved');
    await propose('n9');
    expect(cleo.view().proposals.map(({ ballot }) => ballot.vote)).toEqual(['yes', 'no']);
  });

  test('or object openly, and then no ballot is opened', async () => {
    const { people, proposal, approve } = await againstCleo();
    const [ann, ben, cleo, dev, eve] = people;
    await cleo.does('respond_to_proposal', { proposal, response: 'object' });
    await approve(ann, ben, dev, eve);
    expect(ann.view().proposals[0]).toMatchObject({
      stage: 'approving',
      poll: { outcome: 'sealed' },
    });
  });

  test('my agent’s request says what my ballot will be', async () => {
    const { people, proposal, settle } = await againstCleo();
    const cleo = people[2];
    await cleo.agent('respond_to_proposal', { proposal, response: 'approve' });
    const [{ question, request }] = cleo.session.state().staged;
    expect(render(question)).toMatch(
      /^Approve Place 7\? Because of “Vegan food”, your sealed ballot will be a no\./,
    );
    expect(ballotsSeenBy(cleo)).toEqual([]);
    await cleo.session.confirm(request.id);
    await settle();
    expect(ballotsSeenBy(people[0])).toEqual(['no']);
  });

  test('I am warned where too few answer to hide it', async () => {
    const { people, approve } = await againstCleo();
    const [ann, ben, cleo, dev] = people;
    const warning = (person) => ballotWarning(person.view(), person.view().proposals[0]);
    await approve(ann, ben);
    expect(render(warning(cleo))).toMatch(/before three have answered/);
    await approve(dev);
    expect(warning(cleo)).toBeUndefined();
    expect(render(warning((await againstCleo(['Ann', 'Ben', 'Cleo'])).people[2]))).toMatch(
      /so few of you/,
    );
  });
});

describe('a member has one ballot for each digest', () => {
  test('shared by their devices, through a changed answer and a later need, at no cost', async () => {
    const { people, propose, approve, pair, settle } = await gather();
    const [ann, , cleo] = people;
    const tablet = await pair(cleo, 'own-device');
    const proposal = await propose('n7');
    await approve(cleo);
    await tablet.does('respond_to_proposal', { proposal, response: 'retract' });
    await settle();
    expect(ballotsSeenBy(ann)).toEqual(['blank']);
    await approve(tablet);
    expect(ballotsSeenBy(ann)).toEqual(['yes']);

    const need = await tablet.needs('vegan', 'private');
    await settle();
    expect(ballotsSeenBy(ann)).toEqual(['no']);
    expect(cleo.view().privateNeeds[0].kept.examined.map(([id]) => id)).not.toContain('n7');
    await cleo.does('withdraw_need', { need });
    await settle();
    expect(ballotsSeenBy(ann)).toEqual(['yes']);
  });

  test('one that was changed too late shows beside the agreement', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, , cleo] = people;
    await propose('n7');
    await approve(...people);
    cleo.setOnline(false);
    await cleo.needs('vegan', 'private');
    await ann.does('lock_agreement');
    expect(ann.view().agreement.hasLateNo).toBe(false);
    cleo.setOnline(true);
    await settle();
    expect(ann.view().agreement.hasLateNo).toBe(true);
  });
});

describe('ballots that do not add up', () => {
  /** Only Cleo's signed answer gets through before her phone is lost. */
  async function withLostBallot() {
    const group = await againstCleo();
    const [ann, ben, cleo, dev, eve] = group.people;
    const { writeSlots } = cleo.replica;
    cleo.replica.writeSlots = async () => ({ ok: true });
    await group.approve(cleo, ann, ben, dev, eve);
    return { ...group, mend: () => (cleo.replica.writeSlots = writeSlots) };
  }

  test('an answer does not count without its ballot, which its device then makes good', async () => {
    const { people, mend, settle } = await withLostBallot();
    const [ann, , cleo] = people;
    expect(stageFor(ann)).toBe('screening');
    expect(await ann.tries('lock_agreement')).toMatchObject({ code: 'not_available' });
    mend();
    await cleo.does('like_option', { option: 'n2' });
    await settle();
    expect(stageFor(ann)).toBe('closed');
  });

  test('a ballot that someone adds keeps it from being settled', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben] = people;
    await propose('n7');
    const shown = {
      type: 'ballot',
      decision: ben.view().id,
      poll: ben.view().proposals[0].poll.id,
      vote: 'no',
    };
    await approve(...people);
    await ben.replica.writeSlots([{ name: 'one more', shown, kept: null }]);
    await settle();
    expect(stageFor(ann)).toBe('screening');
  });

  test('the organiser alone can call an open round, in which a need must be waived or object', async () => {
    const { people, proposal, approve, mend, settle } = await withLostBallot();
    const [ann, ben, cleo, dev, eve] = people;
    expect(await ben.tries('call_open_round', { proposal })).toMatchObject({ ok: false });
    await ann.does('call_open_round', { proposal });
    await settle();
    mend();
    expect(ann.view().proposals[0].consent.awaited).toHaveLength(5);
    await approve(ann, ben, dev, eve);
    const answer = { proposal, response: 'approve' };
    expect(await cleo.tries('respond_to_proposal', { ...answer, ballot: 'no' })).toMatchObject({
      code: 'own_need',
    });
    await cleo.does('respond_to_proposal', { ...answer, ballot: 'yes' });
    await settle();
    await ann.does('lock_agreement');
    expect(ann.view().agreement.approvedBy).toHaveLength(5);
  });

  test('the no of someone who was removed is not counted', async () => {
    const { people, approve, settle } = await againstCleo();
    const [ann, ben, cleo, dev, eve] = people;
    await approve(cleo, ann, ben);
    await ann.replica.append([{ type: 'member.removed', member: cleo.id }]);
    await settle();
    await approve(dev, eve);
    expect(stageFor(ann)).toBe('approved');
  });

  test('whoever takes their seat back keeps the one ballot that it has', async () => {
    const { people, propose, approve, world, adopt } = await gather();
    await propose('n7');
    await approve(...people);
    await adopt(await letStandIn(world, people[0].replica, people[1].replica));
    expect(ballotsSeenBy(people[0])).toHaveLength(5);
    expect(stageFor(people[0])).toBe('approved');
  });
});

describe('unknown is never a yes', () => {
  test.each([
    [
      'an agent-only need whose agent is away',
      (cleo) => cleo.agent('state_need', { visibility: 'agent' }),
    ],
    [
      'a private need that no data can check',
      (cleo) => cleo.needs('a fireplace that crackles', 'private'),
    ],
  ])('the owner of %s is asked, also after answering', async (_, state) => {
    const { people, propose, approve, settle } = await gather();
    const [ann, , cleo] = people;
    const answer = { proposal: await propose('n7'), response: 'approve' };
    await approve(...people);
    await state(cleo);
    await settle();
    expect(stageFor(ann)).toBe('screening');
    expect(cleo.view().kind.process.nextStep(cleo.view()).step).toBe('approve');
    expect(await cleo.tries('respond_to_proposal', answer)).toMatchObject({ code: 'own_need' });

    const signed = ann.replica.state().ledger.records.length;
    await cleo.does('respond_to_proposal', { ...answer, ballot: 'yes' });
    await settle();
    expect(stageFor(ann)).toBe('approved');
    expect(ann.replica.state().ledger.records).toHaveLength(signed);
  });
});

describe('going with the group', () => {
  test('Ben is silent until his device has voted, so nothing is settled against his need', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben, ...others] = people;
    await ben.does('set_part', { part: 'follows' });
    await settle();
    ben.setOnline(false);
    await ben.needs('step-free', 'private');
    await propose('n7');
    await approve(ann, ...others);
    expect(ann.view().proposals[0]).toMatchObject({
      stage: 'approving',
      consent: { awaited: [ben.id] },
    });
    ben.setOnline(true);
    await settle();
    expect(stageFor(ann)).toBe('closed');

    await propose('n9');
    await approve(ann, ...others);
    await ann.does('lock_agreement');
    expect(ann.view().agreement).toMatchObject({ content: { place: 'n9' }, followed: [ben.id] });
  });

  test('where it would have to guess, his device answers like any other, and his ballot waits', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben, ...others] = people;
    await ben.needs('a fireplace that crackles', 'private');
    await ben.does('set_part', { part: 'follows' });
    const proposal = await propose('n7');
    expect(ann.view().proposals[0].consent.followed).toEqual([ben.id]);
    await approve(ann, ...others);
    expect(stageFor(ann)).toBe('screening');
    await ben.does('respond_to_proposal', { proposal, response: 'approve', ballot: 'yes' });
    await settle();
    expect(ann.view().proposals[0]).toMatchObject({
      stage: 'approved',
      consent: { followed: [ben.id] },
    });
  });

  test('a ballot of his that was not saved is made good', async () => {
    const { people, propose, approve, settle } = await gather();
    const [ann, ben, ...others] = people;
    await ben.does('set_part', { part: 'follows' });
    const { writeSlots } = ben.replica;
    ben.replica.writeSlots = async () => ({ ok: false, code: 'full' });
    await propose('n7');
    await approve(ann, ...others);
    ben.replica.writeSlots = writeSlots;
    await ben.does('like_option', { option: 'n2' });
    await settle();
    expect(stageFor(ann)).toBe('approved');
  });
});

describe('someone who is silent', () => {
  test('can be gone ahead without, before the outcome shows', async () => {
    const { people, proposal, approve } = await againstCleo();
    const [ann, ben, cleo, dev, eve] = people;
    await approve(ann, ben, dev);
    await ann.does('pass_over', { proposal });
    await ann.does('lock_agreement');
    expect(ann.view().agreement.passedOver).toEqual([cleo.id, eve.id]);
  });

  test('is gone ahead without once the proposal’s deadline has passed', async () => {
    const { people, approve, settle, world } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    const { proposal } = await ben.does('propose_option', { option: 'n7' });
    await ben.does('set_deadline', { proposal, at: world.clock.now + 3_600_000 });
    await settle();
    await ben.replica.append([{ type: 'proposal.time-up', decision: ben.view().id, proposal }]);
    await approve(ben, cleo, dev);
    expect(stageFor(ben)).toBe('approving');
    world.clock.now += 3_600_000;
    await ben.does('like_option', { option: 'n7' });
    await ben.does('lock_agreement');
    expect(ben.view().agreement.passedOver).toEqual([ann.id, eve.id]);
  });

  test('a guest’s deadline does not let them settle alone', async () => {
    const { people, approve, world } = await gather();
    const ben = people[1];
    const { proposal } = await ben.does('propose_option', { option: 'n7' });
    await ben.does('set_deadline', { proposal, at: world.clock.now + 3_600_000 });
    world.clock.now += 3_600_000;
    await approve(ben);
    expect(ben.view().proposals[0]).toMatchObject({
      stage: 'approving',
      deadline: { hasPassed: true },
    });
  });
});

describe('when the outcome is no', () => {
  test('the proposal stays closed without any one person, and cannot be made again', async () => {
    const { people, proposal, approve, settle } = await againstCleo();
    const [ann, , cleo] = people;
    await approve(...people);
    await cleo.does('set_part', { part: 'out' });
    await settle();
    expect(stageFor(ann)).toBe('closed');
    await ann.does('withdraw_proposal', { proposal });
    expect(await ann.tries('propose_option', { option: 'n7' })).toMatchObject({
      code: 'ruled_out',
    });
    expect(numbersOf(ann, ann.view().privatelyOut)).toEqual([7]);
  });

  test('the shortlist is drawn again, and its owner alone is offered the change that lifts it', async () => {
    const { people, approve, settle } = await againstCleo();
    const [ann, , cleo] = people;
    await approve(...people);
    expect(shortlistOf(ann).filter((n) => n % 2 === 1)).toEqual([]);
    expect(offersTo(ann)).toEqual([]);
    expect(offersTo(cleo)).toEqual([
      'Making “Vegan food” a nice-to-have would allow this after all: Place 7',
    ]);
    await cleo.does('respond_to_offer', { offer: cleo.view().offers[0].id, response: 'accept' });
    await settle();
    expect(stageFor(ann)).toBe('approved');
  });
});
