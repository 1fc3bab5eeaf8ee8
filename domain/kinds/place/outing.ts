import { say, type Phrase } from '../../words/phrase.ts';

/** What the group goes out for. It orders the places, and rules none out. */
export const OUTINGS = ['meal', 'drinks', 'coffee', 'anything'] as const;
export type Outing = (typeof OUTINGS)[number];

export const USUAL_OUTING: Outing = 'meal';

export const OUTING_NAMES: Readonly<Record<Outing, Phrase>> = {
  meal: say('A meal'),
  drinks: say('Drinks'),
  coffee: say('Coffee'),
  anything: say('Other'),
};
