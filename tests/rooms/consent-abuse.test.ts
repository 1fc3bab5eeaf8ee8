import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

async function withProposal() {
  const group = await createGroup(['Ann', 'Ben', 'Cleo'], { opening: await smallTown() });
  const propose = async (option) => {
    const { proposal } = await group.people[0].does('propose_option', { option });
    await group.settle();
    const answer = async (response, ...people) => {
      for (const person of people) await person.does('respond_to_proposal', { proposal, response });
      await group.settle();
    };
    return { proposal, answer };
  };
  return { ...group, propose, ...(await propose('n6')) };
}
const consentFor = (person) => person.view().proposals[0].consent;
const agreed = (person) => person.view().agreement?.content.place;
const agreementOn = (person) => {
  const { id: decision, round, proposals } = person.view();
  const { content, digest, consent } = proposals[0];
  const approvals = [...consent.approvals.values()];
  return { type: 'agreement', decision, round, content, digest, approvals };
};

describe('an agent', () => {
  test('cannot lift its person’s objection by repeating it and taking that back', async () => {
    const { people, proposal, answer, settle } = await withProposal();
    const [ann, ben] = people;
    await answer('object', ben);
    await ben.agent('respond_to_proposal', { proposal, response: 'object' });
    expect(await ben.agent('respond_to_proposal', { proposal, response: 'retract' })).toMatchObject(
      { staged: true },
    );
    await settle();
    expect([...consentFor(ann).objections.keys()]).toEqual([ben.id]);
  });

  test('cannot answer a question of fact, even by signing the record itself', async () => {
    const { people, pair, settle } = await withProposal();
    const [ann] = people;
    const need = await ann.needs('a fireplace that crackles');
    const { replica } = await pair(ann, 'own-agent');
    const decision = ann.view().id;
    await replica.append([{ type: 'need.answer', decision, need, option: 'n6', verdict: 'works' }]);
    await settle();
    expect(ann.view().proposals[0].verdict).toBe('unverified');
  });

  test('widens the area that its person set only as far as they delegated', async () => {
    const [ann] = (await withProposal()).people;
    const isStaged = async (input) => (await ann.agent('set_area', input)).staged === true;
    const centre = { lat: 50, lon: 8 };
    expect(await isStaged({ ...centre, metres: 900 })).toBe(false);
    await ann.does('set_area', { metres: 500 });
    expect(await isStaged({ metres: 300 })).toBe(false);
    expect(await isStaged({ metres: 500 })).toBe(false);
    for (const input of [{ metres: 600 }, { lat: 50.01, lon: 8, metres: 500 }, {}])
      expect(await isStaged(input)).toBe(true);

    await ann.does('delegate', { need: 'area', upTo: { type: 'area', centre, metres: 800 } });
    expect(await isStaged({ metres: 800 })).toBe(false);
    expect(await isStaged({ metres: 900 })).toBe(true);
  });
});

describe('going ahead without someone', () => {
  test('ends when they answer, and does not come back when the terms change', async () => {
    const { people, proposal, answer, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    await ann.does('pass_over', { proposal, member: cleo.id });
    await answer('approve', cleo);
    await ben.needs('vegan');
    await settle();
    await answer('approve', ann, ben);
    expect(consentFor(ann)).toMatchObject({ complete: false, awaited: [cleo.id] });

    await ann.does('pass_over', { proposal, member: cleo.id });
    expect(consentFor(ann).complete).toBe(true);
  });
});

describe('an agreement from a device that was left behind', () => {
  test.each([
    ['an objection', (cleo, answer) => answer('object', cleo)],
    ['a need', (cleo) => cleo.needs('outdoor seating')],
  ])('does not replace one that knew of %s', async (_, moveOn) => {
    const { people, answer, propose, pair, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    const tablet = await pair(ben, 'own-device');
    await answer('approve', ...people);
    tablet.setOnline(false);
    await moveOn(cleo, answer);
    await (await propose('n7')).answer('approve', ...people);
    await ann.does('lock_agreement');

    await tablet.does('lock_agreement');
    tablet.setOnline(true);
    await settle();
    expect([...people, tablet].map(agreed)).toEqual(['n7', 'n7', 'n7', 'n7']);
  });

  test('does not replace everyone’s approval with the organiser’s alone', async () => {
    const { people, answer, pair, settle } = await withProposal();
    const [ann, ben, cleo] = people;
    const tablet = await pair(ann, 'own-device');
    tablet.setOnline(false);
    await answer('approve', ...people);
    for (const option of ['n1', 'n2', 'n3', 'n4']) await ben.does('like_option', { option });
    await ben.does('lock_agreement');

    const { proposal } = await tablet.does('propose_option', { option: 'n7' });
    for (const { id } of [ben, cleo]) await tablet.does('pass_over', { proposal, member: id });
    await tablet.does('respond_to_proposal', { proposal, response: 'approve' });
    await tablet.does('lock_agreement');
    tablet.setOnline(true);
    await settle();
    expect(people.map(agreed)).toEqual(['n6', 'n6', 'n6']);
  });

  test('cannot crowd out its author’s true one by being many', async () => {
    const { people, answer, pair, settle } = await withProposal();
    const [ann, ben] = people;
    const tablet = await pair(ben, 'own-device');
    tablet.setOnline(false);
    for (let n = 0; n < 9; n++) await ann.does('like_option', { option: `n${n + 1}` });
    await answer('approve', ...people);
    await ben.does('lock_agreement');

    await tablet.replica.append(Array(120).fill(agreementOn(tablet)));
    tablet.setOnline(true);
    await settle();
    expect(people.map(agreed)).toEqual(['n6', 'n6', 'n6']);
  });
});
