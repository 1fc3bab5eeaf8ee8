import { tokensOf } from '../../../language/tokens.ts';
import { likelyWord } from '../../../language/lookup/typos.ts';
import type { Clue } from './clues/clue.ts';
import { COLLAPSE } from './clues/collapse.ts';
import { ELECTRIC } from './clues/electric.ts';
import { FIRE } from './clues/fire.ts';
import { FLOOD } from './clues/flood.ts';
import { GAS } from './clues/gas.ts';
import { HARMLESS, LOOKALIKES, MISTYPED } from './clues/harmless.ts';
import { HOLE } from './clues/hole.ts';
import { INJURY } from './clues/injury.ts';
import { OTHER } from './clues/other.ts';
import { TRAFFIC } from './clues/traffic.ts';
import { withoutDenied } from './denials.ts';
import { withoutStreetNames } from './street-names.ts';
import { without, wordsAmong } from '../../../language/lookup/word-patterns.ts';

/** In the order of their guidance: get clear first, then help. `other` has no known cause. */
export const ALL_HAZARDS = [
  'gas',
  'electric',
  'fire',
  'collapse',
  'flood',
  'traffic',
  'hole',
  'injury',
  'other',
] as const;
export type Hazard = (typeof ALL_HAZARDS)[number];

const CLUES: Readonly<Record<Hazard, readonly Clue[]>> = {
  gas: GAS,
  electric: ELECTRIC,
  fire: FIRE,
  collapse: COLLAPSE,
  flood: FLOOD,
  traffic: TRAFFIC,
  hole: HOLE,
  injury: INJURY,
  other: OTHER,
};

/** In words. Further apart, a thing and a state are seldom about each other. */
const REACH = 12;
/** One slip turns a shorter word into too many others: “wird”, “wire”. */
const SHORTEST_MENDED = 5;

/** What to give guidance for before anyone is asked. Finding none does not mean that there is none. */
export function hazardsIn(text: string): Hazard[] {
  const typed = wordsAmong(withoutDenied(withoutStreetNames(tokensOf(text))));
  const readings = [typed, typed.map(mended)].map((words) => without(HARMLESS, words));
  const found = ALL_HAZARDS.filter((hazard) =>
    CLUES[hazard].some((clue) => readings.some((words) => fits(clue, words))),
  );
  return found.length > 1 ? found.filter((hazard) => hazard !== 'other') : found;
}

function mended(word: string): string {
  return word.length < SHORTEST_MENDED || LOOKALIKES.isIn([word])
    ? word
    : (likelyWord(word, MISTYPED.words) ?? word);
}

function fits(
  { all: [first, ...others], unless, within = REACH }: Clue,
  words: readonly string[],
): boolean {
  return first.hitsIn(words).some(({ at, length }) => {
    const around = words.slice(Math.max(0, at - within), at + length + within);
    return others.every((list) => list.isIn(around)) && !unless?.isIn(around);
  });
}
