import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import { createGroup, type Friend } from '../../support/group.ts';
import { smallTown } from '../../support/small-town.ts';

export const FIVE = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve'];

export async function gather(names = FIVE, seed = 1) {
  const group = await createGroup(names, { opening: await smallTown(), seed });
  const eachOf = async (people: Friend[], name: string, input: object) => {
    for (const person of people) {
      await person.does(name, input);
      await group.settle();
    }
  };
  return {
    ...group,
    done: (...people: Friend[]) => eachOf(people, 'set_ready', {}),
    async propose(option: string): Promise<string> {
      const { proposal } = await group.people[0].does('propose_option', { option });
      await group.settle();
      return proposal;
    },
    /** Each answers the newest proposal, and keeps any need that stands against it. */
    approve: (...people: Friend[]) =>
      eachOf(people, 'respond_to_proposal', {
        proposal: people[0].view().proposals.at(-1)!.id,
        response: 'approve',
        ballot: 'no',
      }),
  };
}

export const numbersOf = (person: Friend, options: Iterable<number>) =>
  [...options].map((option) => Number(person.view().options.idAt(option).slice(1)));

export const shortlistOf = (person: Friend) =>
  numbersOf(
    person,
    person
      .view()
      .shortlist()
      .map(({ option }) => option),
  );

export const stageFor = (person: Friend) => person.view().proposals.at(-1)!.stage;

export const offersTo = (person: Friend) => person.view().offers.map(({ words }) => render(words));

/** All that a member's page and tools show. */
export async function seenBy(person: Friend) {
  const { kind, counts, situation, offers } = person.view();
  return {
    brief: person.brief(),
    counts,
    situation,
    offers: offers.length,
    shortlist: person
      .view()
      .shortlist()
      .map(({ option, reason }) => [option, render(reason)]),
    ranked: person.view().ranked(),
    next: render(kind.process.nextStep(person.view()).words),
    trail: activityOf(person.session.state().room).map(({ words }) => render(words)),
    tools: await person.toolNames(),
    session: await person.call('sync_session'),
    options: await person.call('list_options'),
  };
}
