import { canonical } from '@parley/domain/records/digest.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';

const listed = (friend) => friend.view().scene.world.list;
const names = (friend) => listed(friend).map(({ choice }) => choice.name);
const idOf = (friend, name) => listed(friend).find(({ choice }) => choice.name === name).id;

async function filmNight() {
  const group = await createGroup(['Ann', 'Ben', 'Cleo'], { kind: 'choice' });
  const arrives = async (work) => (await work, group.settle());
  await arrives(group.people[0].does('add_choices', { choices: ['Dune\nHeat'] }));
  async function settleOnTheProposal() {
    const [{ id: proposal }] = group.people[0].view().proposals;
    for (const friend of group.people)
      await arrives(friend.does('respond_to_proposal', { proposal, response: 'approve' }));
    await arrives(group.people[0].does('lock_agreement'));
  }
  return { ...group, arrives, settleOnTheProposal };
}

test('likes lead, a private veto shows only with the draw, and the group settles', async () => {
  const { people, arrives, settleOnTheProposal } = await filmNight();
  const [ann, ben, cleo] = people;
  await arrives(ben.agent('like_option', { option: idOf(ben, 'Heat') }));
  expect(ann.view().ranked()).toEqual([1, 0]);
  await arrives(cleo.does('rule_out_option', { option: idOf(ann, 'Heat'), visibility: 'private' }));
  for (const friend of people) {
    expect([ann.view().ranked(), ann.brief()]).toEqual([[1, 0], []]);
    await arrives(friend.does('set_ready'));
  }
  expect([...ann.view().privatelyOut]).toEqual([1]);
  await arrives(ann.does('propose_option', { option: idOf(ann, 'Dune') }));
  await settleOnTheProposal();
  expect(render(ben.view().agreement.proposed.label)).toBe('Dune');
});

test('an agent is led to likes and vetoes, as words rule nothing out', async () => {
  const [, ben] = (await filmNight()).people;
  const { nextCalls } = (await ben.call('sync_session')).manifest;
  expect(nextCalls).toEqual(expect.arrayContaining(['like_option', 'rule_out_option']));
  expect(nextCalls).not.toContain('state_need');
  const { stated } = await ben.agent('state_need', { visibility: 'shared', text: 'not Dune' });
  expect(stated[0].note).toContain('rule_out_option');
});

test('one choice typed apart by three people is one, with all its likes', async () => {
  const { people, settle } = await filmNight();
  for (const friend of people) friend.setOnline(false);
  for (const [at, friend] of people.entries()) {
    await friend.does('add_choices', { choices: [['Up', ' up', 'UP'][at]], anonymous: at === 2 });
    await friend.does('like_option', { option: listed(friend)[2].id });
  }
  for (const friend of people) friend.setOnline(true);
  await settle();
  const [ann] = people;
  expect(listed(ann)).toHaveLength(3);
  expect(ann.view().likes.get(listed(ann)[2].id).by).toHaveLength(3);
  expect(await ann.agent('add_choices', { choices: ['dune', 'Jaws'] })).toMatchObject({
    added: 1,
    alreadyThere: 1,
  });
});

test('a nameless suggestion is in no signed record, and only its owner takes it back', async () => {
  const { people, arrives } = await filmNight();
  const [ann, ben, cleo] = people;
  const before = canonical(ann.view().scene.ledger.records);
  await arrives(cleo.does('add_choices', { choices: ['Jaws'], anonymous: true }));
  const option = idOf(ann, 'Jaws');
  expect((await ben.tries('remove_choice', { option })).code).toBe('not_yours');
  await arrives(cleo.does('remove_choice', { option }));
  expect(names(ann)).toEqual(['Dune', 'Heat']);
  expect(canonical(ann.view().scene.ledger.records)).toBe(before);
});

test('a proposal stands when its suggestion is taken back apart from it', async () => {
  const { people, arrives, settleOnTheProposal } = await filmNight();
  const [ann, , cleo] = people;
  await arrives(cleo.does('add_choices', { choices: ['Jaws https://a.example'], anonymous: true }));
  const option = idOf(ann, 'Jaws');
  cleo.setOnline(false);
  await cleo.does('remove_choice', { option });
  await ann.does('propose_option', { option });
  await arrives(cleo.setOnline(true));
  expect(ann.view().scene.anonymous).toEqual([]);
  await settleOnTheProposal();
  expect(cleo.view().agreement.content).toEqual({ name: 'Jaws', link: 'https://a.example' });
});

test('the organiser takes any choice off, and a member only their own, whatever they sign', async () => {
  const { people, arrives } = await filmNight();
  const [ann, ben] = people;
  await arrives(ben.does('add_choices', { choices: ['Spam'], anonymous: true }));
  await arrives(ben.does('add_choices', { choices: ['Oops'] }));
  await arrives(ben.does('remove_choice', { option: idOf(ben, 'Oops') }));
  await arrives(ann.does('remove_choice', { option: idOf(ann, 'Spam') }));
  const entry = { type: 'remove', id: idOf(ben, 'Dune') };
  await arrives(ben.replica.append([{ type: 'decision.entry', decision: ben.view().id, entry }]));
  expect(names(ben)).toEqual(['Dune', 'Heat']);
  const again = await ben.tries('add_choices', { choices: ['Spam'], anonymous: true });
  expect(again.code).toBe('bad_choice');
});

test('a list takes a hundred choices at their longest, and no more', async () => {
  const { people, arrives } = await filmNight();
  const longest = (_, at) =>
    `${`${at}`.padEnd(120, '字')} ${'https://a.example/'.padEnd(500, '字')}`;
  await arrives(people[1].does('add_choices', { choices: Array.from({ length: 98 }, longest) }));
  expect(listed(people[0])).toHaveLength(100);
  expect((await people[0].tries('add_choices', { choices: ['Up'] })).code).toBe('too_many_choices');
});
