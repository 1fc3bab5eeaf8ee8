import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { gather, offersTo, stageFor } from './friends.ts';

const stepOf = (person) => render(person.view().kind.process.nextStep(person.view()).words);
const awaitedBy = (person) => person.view().kind.process.awaited(person.view()).toSorted();

test('after her no, its owner has everyone’s next step, and an offer until she approves another', async () => {
  const { people, done, propose, approve } = await gather();
  const cleo = people[2];
  await cleo.needs('vegan', 'private');
  await done(...people);
  await propose('n7');
  await approve(...people);
  expect(people.map(stepOf)).toEqual(Array(5).fill('Place 7 is ruled out. Propose another'));

  const proposal = await propose('n8');
  expect(offersTo(cleo)).toHaveLength(1);
  await cleo.does('respond_to_proposal', { proposal, response: 'approve' });
  expect(offersTo(cleo)).toEqual([]);
});

test('while the ballots do not add up, all who answered are awaited alike', async () => {
  const { people, propose, approve, settle } = await gather();
  const [ann, ben] = people;
  await propose('n7');
  await approve(...people);
  const { shown } = ben.view().ownBallots[0];
  await ben.replica.writeSlots([{ name: 'one too many', shown, kept: null }]);
  await settle();
  expect(stageFor(ann)).toBe('screening');
  expect(people.map(awaitedBy)).toEqual(Array(5).fill(people.map(({ id }) => id).sort()));
});

test('someone who is out is told so, and not asked to answer', async () => {
  const { people, propose } = await gather();
  await propose('n7');
  await people[3].does('set_part', { part: 'out' });
  expect(stepOf(people[3])).toBe('You are out');
});
