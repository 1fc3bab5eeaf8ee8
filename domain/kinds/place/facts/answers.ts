import { readYesNo } from '../../../language/readers/yes-no.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Tags } from '../../../region/region.ts';
import { FEATURES, type Feature } from './features.ts';

/** `unclear`: there is a value, but it is neither a yes nor a no. */
export type Answer = 'yes' | 'no' | 'partly' | 'unclear' | 'unknown';

// OpenStreetMap's own words.
const YES = 'yes only designated'.split(' ');
const NO = 'no none'.split(' ');
const PARTLY = 'limited half partial partly eingeschränkt teilweise'.split(' ');

const LONGEST_ANSWER = 60;

const BY_KEY = new Map(FEATURES.map((feature) => [feature.key, feature]));

export function featureFor(key: string): Feature | undefined {
  return BY_KEY.get(key);
}

export function featureLabel(key: string): Phrase {
  return featureFor(key)?.label ?? say('{name}', { name: key });
}

/** The tag that answers for a feature: its own, or else one that implies it. */
export function keyAnswering(tags: Tags, key: string): string {
  if (tags.has(key)) return key;
  return featureFor(key)?.impliedBy?.find((other) => answerTo(tags.get(other)) === 'yes') ?? key;
}

export function answerFor(tags: Tags, key: string): Answer {
  return answerTo(tags.get(keyAnswering(tags, key)), featureFor(key));
}

/** In a list such as `yes;sidewalk`, the parts that mean something must agree. */
export function answerTo(value: string | undefined, feature?: Feature): Answer {
  if (!value) return 'unknown';
  if (value.length > LONGEST_ANSWER) return 'unclear';
  let answer: Answer = 'unclear';
  for (const part of value.toLowerCase().split(/[;,/]/)) {
    const said = answerToWord(part.trim(), feature);
    if (said && answer !== 'unclear' && said !== answer) return 'unclear';
    answer = said ?? answer;
  }
  return answer;
}

function answerToWord(word: string, feature?: Feature): Answer | undefined {
  if (YES.includes(word) || feature?.yes?.includes(word)) return 'yes';
  if (NO.includes(word) || feature?.no?.includes(word)) return 'no';
  if (PARTLY.includes(word) || feature?.partly?.includes(word)) return 'partly';
  // In a list of places, a dash says that nobody knows.
  const [typed, other] = /^\p{Pd}$/u.test(word) ? [] : readYesNo(word);
  return typed === 'maybe' || other ? undefined : typed;
}
