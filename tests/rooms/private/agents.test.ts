import { giveToAgent } from '@parley/domain/commands/needs/agent-reading.ts';
import { expect, it } from 'vitest';
import { createGroup } from '../../support/group.ts';
import { unwrap } from '../../support/replicas.ts';

const textsOf = (friend) => friend.view().privateNeeds.map(({ kept }) => kept.text);
const needOf = (friend, id) => friend.view().allNeeds.find((need) => need.id === id);

async function annWithAgent() {
  const group = await createGroup(['Ann', 'Ben', 'Cleo']);
  const [ann] = group.people;
  const [vegan] = [await ann.needs('vegan', 'private'), await ann.needs('step-free', 'private')];
  const agent = await group.pair(ann, 'own-agent');
  async function give(id, to = agent.replica.state().self.device) {
    unwrap(await ann.replica.writeSlots(await giveToAgent(ann.view(), needOf(ann, id), to)));
    await group.settle();
  }
  return { ...group, ann, agent, vegan, give };
}

it('reads no private need until Ann gives it one, with its delegation', async () => {
  const { ann, agent, vegan, give, settle } = await annWithAgent();
  await ann.does('delegate', { need: vegan, mayDrop: true });
  await settle();
  expect([textsOf(agent), agent.session.state().room.notes.delegations.size]).toEqual([[], 0]);

  await give(vegan);
  expect(textsOf(agent)).toEqual(['vegan']);
  const withdrawn = await agent.agent('withdraw_need', { need: vegan });
  expect([withdrawn.ok, withdrawn.staged]).toEqual([true, undefined]);
  await settle();
  const states = ann.view().privateNeeds.map(({ kept }) => `${kept.text} ${kept.state}`);
  expect(states.sort()).toEqual(['step-free active', 'vegan withdrawn']);
});

it('stages what it was not allowed, and loses a need that Ann takes back', async () => {
  const { ann, agent, vegan, give, settle } = await annWithAgent();
  await give(vegan);
  expect(await agent.agent('withdraw_need', { need: vegan })).toMatchObject({ staged: true });
  await settle();
  expect(ann.session.state().room.notes.requests).toHaveLength(1);
  await give(vegan, null);
  expect([textsOf(agent), textsOf(ann).length]).toEqual([[], 2]);
});

it('states a need that Ann sees and changes', async () => {
  const { ann, agent, settle } = await annWithAgent();
  const { stated } = await agent.agent('state_need', {
    text: 'outdoor seating',
    visibility: 'private',
  });
  await settle();
  expect(textsOf(ann)).toContain('outdoor seating');
  await ann.does('withdraw_need', { need: stated[0].id });
  await settle();
  expect(agent.view().privateNeeds.map(({ kept }) => kept.state)).toEqual(['withdrawn']);
});
