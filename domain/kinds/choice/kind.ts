import type { Kind } from '../../decision/kind.ts';
import { optionsNamed } from '../../decision/named-options.ts';
import { pickOne } from '../../decision/processes/pick-one.ts';
import { canonical } from '../../records/digest.ts';
import { ok } from '../../result.ts';
import type { DecisionState, NextStep } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import { ChoiceSchema, idOf, labelOf } from './choice.ts';
import { EntrySchema, foldTerms, listOf, type ChoiceTypes } from './terms.ts';

const picking = pickOne<ChoiceTypes>({
  contentFor: (option, { world }) => world.list.find(({ id }) => id === option)!.choice,
  optionOf: idOf,
});

export const choiceKind: Kind<ChoiceTypes> = {
  name: 'choice',
  schemas: { entry: EntrySchema, content: ChoiceSchema },

  open: () => ({ entries: [] }),
  foldTerms,
  worldKey: (terms, anonymous) => canonical(listOf(terms, anonymous)),
  async loadWorld(terms, _, anonymous) {
    const list = listOf(terms, anonymous);
    const named = list.map(({ id, choice }) => ({ id, name: labelOf(choice) }));
    return ok({ list, options: optionsNamed(named, canonical(named)) });
  },

  describeEntry({ id, body }, { terms }) {
    const names = terms.counted.get(id)?.map(labelOf);
    if (!names) return undefined;
    if (body.type === 'remove')
      return say('{who} took {name} off the list', { name: names[0] ?? say('a suggestion') });
    return names.length > 3
      ? say('{who} added {count} choices', { count: names.length })
      : say('{who} added {names}', { names });
  },
  describeContent: (choice) => say('{name}', { name: labelOf(choice) }),

  // A proposal holds its whole choice, so no change to the list voids an approval.
  termsOf: () => null,
  approval: { whoMustConsent: ({ takingPart }) => takingPart, passesOverSilence: true },
  process: { ...picking, nextStep },

  options: {
    listIn: ({ options }) => options,
    count: (count) => say('{count} choice|{count} choices', { count }),
    factsOf: (option, { world }) => ({ link: world.list[option]!.choice.link }),
  },
};

/** The usual steps, in a poll's words. */
function nextStep(decision: DecisionState<ChoiceTypes>): NextStep {
  const next = picking.nextStep(decision);
  if (next.step !== 'state' && next.step !== 'propose') return next;
  if (decision.options.size === 0) return { ...next, words: say('Add the first choices') };
  const words = next.step === 'state' ? say('Tap all that you like') : say('Propose a favourite');
  return { ...next, words };
}
