import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

async function withProposal(names = ['Ann', 'Ben', 'Cleo']) {
  const group = await createGroup(names, { opening: await smallTown() });
  const { proposal } = await group.people[0].does('propose_option', { option: 'n6' });
  await group.settle();
  const answer = async (response, ...people) => {
    for (const person of people) await person.does('respond_to_proposal', { proposal, response });
    await group.settle();
  };
  return { ...group, proposal, answer };
}
const stageFor = (person) => person.view().proposals[0].stage;
const agreed = (person) => person.view().agreement?.content.place;

describe('approval', () => {
  test('the decision can be settled only once everyone has approved', async () => {
    const { people, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await answer('approve', ann, ben);
    expect(await ann.tries('lock_agreement')).toMatchObject({ code: 'not_available' });
    await answer('approve', cleo);
    await ben.does('lock_agreement');
    await settle();
    expect(people.map(agreed)).toEqual(['n6', 'n6', 'n6']);
    expect(render(activityOf(cleo.session.state().room)[0].words)).toBe('Ben settled on Place 6');
  });

  test('a new shared need voids the approvals given before it', async () => {
    const { people, answer, settle } = await withProposal();
    await answer('approve', ...people);
    await people[1].needs('vegan');
    await settle();
    expect(people[0].view().proposals[0].consent).toMatchObject({
      complete: false,
      outdated: people.map(({ id }) => id),
    });
  });

  test('an agreement that lacks an approval counts nowhere, its author’s device included', async () => {
    const { people, answer, settle } = await withProposal();
    const [ann, ben] = people;
    await answer('approve', ann, ben);
    const { id: decision, proposals } = ann.view();
    const { content, digest, consent } = proposals[0];
    await ann.replica.append([
      {
        type: 'agreement',
        decision,
        round: 0,
        content,
        digest,
        approvals: [...consent.approvals.values()],
      },
    ]);
    await settle();
    expect(people.map(agreed)).toEqual([undefined, undefined, undefined]);
  });

  test('an approval signed by an agent does not count', async () => {
    const { people, proposal, pair, settle } = await withProposal(['Ann']);
    const [ann] = people;
    const approval = {
      type: 'proposal.approve',
      decision: ann.view().id,
      proposal,
      digest: ann.view().proposals[0].digest,
      steps: [],
    };
    await (await pair(ann, 'own-agent')).replica.append([approval]);
    await ann.replica.append([approval], { throughAgent: true });
    await settle();
    expect(stageFor(ann)).toBe('approving');
    await ann.replica.append([approval]);
    await settle();
    expect(stageFor(ann)).toBe('approved');
  });

  test('reopening starts a round to which no approval carries over', async () => {
    const { people, answer, settle } = await withProposal(['Ann', 'Ben']);
    const [ann, ben] = people;
    await answer('approve', ann, ben);
    await ann.does('lock_agreement');
    await settle();
    await ben.does('reopen_decision');
    await ben.does('propose_option', { option: 'n6' });
    await settle();
    expect(ann.view()).toMatchObject({ round: 1, agreement: undefined });
    expect(ann.view().proposals[0].consent.approvals.size).toBe(0);
  });
});

describe('who may change what is settled', () => {
  async function settledWithoutCleo() {
    const group = await withProposal();
    const [ann, ben, cleo] = group.people;
    await cleo.does('set_part', { part: 'out' });
    await group.answer('approve', ann, ben);
    return group;
  }

  test('someone whose approval was not needed cannot settle, even by signing it', async () => {
    const { people, settle } = await settledWithoutCleo();
    const cleo = people[2];
    expect(await cleo.tries('lock_agreement')).toMatchObject({ code: 'not_available' });
    const { content, digest, consent } = cleo.view().proposals[0];
    const approvals = [...consent.approvals.values()];
    await cleo.replica.append([
      { type: 'agreement', decision: cleo.view().id, round: 0, content, digest, approvals },
    ]);
    await settle();
    expect(people.map(agreed)).toEqual([undefined, undefined, undefined]);
  });

  test('nor reopen', async () => {
    const { people, settle } = await settledWithoutCleo();
    const [, ben, cleo] = people;
    await ben.does('lock_agreement');
    await settle();
    expect(await cleo.tries('reopen_decision')).toMatchObject({ code: 'not_available' });
    await cleo.replica.append([{ type: 'decision.reopen', decision: cleo.view().id, round: 0 }]);
    await settle();
    expect(people.map(agreed)).toEqual(['n6', 'n6', 'n6']);
  });

  test('a reopened decision hands on its place until another replaces it', async () => {
    const { people } = await settledWithoutCleo();
    const [ann] = people;
    const venue = () => ann.session.state().room.givens.venue?.name;
    await ann.does('lock_agreement');
    await ann.does('reopen_decision');
    expect(venue()).toBe('Place 6');
    const { proposal } = await ann.does('propose_option', { option: 'n7' });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('pass_over', { proposal });
    await ann.does('lock_agreement');
    expect(venue()).toBe('Place 7');
  });
});

describe('someone who does not answer', () => {
  test('the organiser goes ahead without Cleo, whose need still counts', async () => {
    const { people, proposal, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await cleo.needs('vegan');
    await settle();
    await answer('approve', ann, ben);
    await ann.does('pass_over', { proposal, member: cleo.id });
    await ann.does('lock_agreement');
    await settle();
    expect(cleo.view().agreement).toMatchObject({
      approvedBy: [ann.id, ben.id],
      passedOver: [cleo.id],
    });
    expect(ann.view().counts.works).toBe(30);
  });

  test('it takes all the others to go ahead without the organiser', async () => {
    const { people, proposal, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await answer('approve', ben, cleo);
    await ben.does('pass_over', { proposal, member: ann.id });
    await settle();
    expect(stageFor(cleo)).toBe('approving');
    await cleo.does('pass_over', { proposal, member: ann.id });
    expect(stageFor(cleo)).toBe('approved');
  });

  test('one member cannot pass over a silent majority', async () => {
    const { people, proposal, answer } = await withProposal();
    const [ann, ben, cleo] = people;
    await answer('approve', ben);
    for (const { id } of [ann, cleo]) await ben.does('pass_over', { proposal, member: id });
    expect(stageFor(ben)).toBe('approving');
  });

  test('an objection cannot be passed over, before or after', async () => {
    const { people, proposal, answer } = await withProposal(['Ann', 'Ben']);
    const [ann, ben] = people;
    await answer('approve', ann);
    await ann.does('pass_over', { proposal, member: ben.id });
    await answer('object', ben);
    expect(stageFor(ann)).toBe('approving');
    expect(await ann.tries('pass_over', { proposal, member: ben.id })).toMatchObject({
      code: 'not_silent',
    });
  });

  test('those who are out, or go with the group, hold nothing up', async () => {
    const { people, answer } = await withProposal();
    const [ann, ben, cleo] = people;
    await ben.does('set_part', { part: 'out' });
    await cleo.does('set_part', { part: 'follows' });
    await answer('approve', ann);
    await ann.does('lock_agreement');
    expect(ann.view().agreement).toMatchObject({ approvedBy: [ann.id], followed: [cleo.id] });
  });
});

describe('races', () => {
  test('of two agreements made apart, the same one wins everywhere, and the other is shown', async () => {
    const { people, answer, settle } = await withProposal(['Ann', 'Ben']);
    const [ann, ben] = people;
    const first = ann.view().proposals[0].id;
    const { proposal: second } = await ann.does('propose_option', { option: 'n7' });
    await answer('approve', ann, ben);
    for (const person of people)
      await person.does('respond_to_proposal', { proposal: second, response: 'approve' });
    await settle();

    ben.setOnline(false);
    await ann.does('lock_agreement', { proposal: first });
    await ben.does('lock_agreement', { proposal: second });
    ben.setOnline(true);
    await settle();
    expect(agreed(ann)).toBe(agreed(ben));
    expect(ben.view().agreement.rivals.map((rival) => render(rival))).toEqual([
      agreed(ann) === 'n6' ? 'Place 7' : 'Place 6',
    ]);
  });

  test('a withdrawal that races the agreement is shown beside it', async () => {
    const { people, answer, settle } = await withProposal(['Ann', 'Ben']);
    const [ann, ben] = people;
    await answer('approve', ann, ben);
    ben.setOnline(false);
    await answer('retract', ben);
    await ann.does('lock_agreement');
    ben.setOnline(true);
    await settle();
    for (const person of people) expect(person.view().agreement.racedBy).toEqual([ben.id]);
  });

  test('an agreement outlasts the racing removal of someone who approved it', async () => {
    const { people, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await answer('approve', ann);
    ann.setOnline(false);
    await answer('approve', ben, cleo);
    await ben.does('lock_agreement');
    await ann.replica.append([{ type: 'member.removed', member: cleo.id }]);
    ann.setOnline(true);
    await settle();
    expect([agreed(ann), agreed(ben)]).toEqual(['n6', 'n6']);
    expect(ann.view().agreement.approvedBy).toEqual([ann.id, ben.id]);
  });

  test('an agreement by someone who was being removed does not count', async () => {
    const { people, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await answer('approve', ...people);
    ann.setOnline(false);
    await cleo.does('lock_agreement');
    await ann.replica.append([{ type: 'member.removed', member: cleo.id }]);
    await settle();
    ann.setOnline(true);
    await settle();
    expect([agreed(ann), agreed(ben)]).toEqual([undefined, undefined]);
    expect(stageFor(ben)).toBe('approved');
  });
});
