import { CUES } from '../../../language/sentences/cues.ts';
import MAP_WORDS from './map-words.json' with { type: 'json' };
import { tokensOf } from '../../../language/tokens.ts';
import { render } from '../../../words/language.ts';
import type { Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { PLACE_TYPES } from '../categories.ts';
import { featureFor } from '../facts/answers.ts';
import { TYPE_KEY } from '../facts/choices.ts';
import { CUISINE_SPELLINGS, CUISINES } from '../facts/cuisines.ts';
import { FEATURES } from '../facts/features.ts';
import type { Alternative } from '../needs/either-rule.ts';
import { CONDITIONS, HINTS, LIKELY_OBSTACLES, OBSTACLES, SYNONYMS } from './sayings.ts';

/** What some words ask for: one of these rules. */
export interface Sense {
  readonly rules: readonly Alternative[];
  /** It is only offered. */
  readonly guessed?: boolean;
}

/** Something that a place can be or have. */
export interface Term {
  readonly is: 'term';
  readonly wanted?: Sense | undefined;
  /** What a no to it asks for. Nobody asks for a place without wifi. */
  readonly avoided?: Sense | undefined;
  readonly telling?: boolean | undefined;
}

export type Entry = readonly [phrase: string, term: Term];

/** Cuisines whose names are everyday words or occasions too, and which mappers seldom use. */
const LOOSE_CUISINES = new Set(
  'bistro breakfast brunch dessert diner european fries friture grill juice oriental pastry polish regional sausage soup tea western wings'.split(
    ' ',
  ),
);

export function termFor(rule: Alternative, avoidable: boolean, guessed = false): Term {
  const avoided = avoidable ? { rules: [{ ...rule, wanted: false }], guessed } : undefined;
  return { is: 'term', wanted: { rules: [rule], guessed }, avoided };
}

export function choiceTerm(key: string, value: string): Term {
  const guessed = key === 'cuisine' && LOOSE_CUISINES.has(value);
  return termFor({ type: 'choice', key, value, wanted: true }, true, guessed);
}

/** Every term that needs no list of places. Where two share a phrase, the first sense counts. */
export function knownTerms(): Entry[] {
  const terms = new Map<string, Term>();
  for (const [phrase, term] of [...sayings(), ...namesInParley(), ...namesOnTheMap()]) {
    const first = terms.get(phrase.toLowerCase()) ?? term;
    terms.set(phrase.toLowerCase(), {
      ...first,
      wanted: first.wanted ?? term.wanted,
      avoided: first.avoided ?? term.avoided,
    });
  }
  return [...terms];
}

export function cuisinesOnTheMap(): [value: string, names: string[]][] {
  return Object.entries(MAP_WORDS.cuisines).map(([tag, names]) => [
    CUISINE_SPELLINGS.get(plain(tag))?.at(-1) ?? plain(tag),
    names,
  ]);
}

function sayings(): Entry[] {
  const all = (table: typeof SYNONYMS, termOf: (rules: Alternative[]) => Term): Entry[] =>
    Object.entries(table).flatMap(([name, lists]) =>
      named(
        lists.flatMap((list) => list.split(', ')),
        termOf(name.split('|').map(ruleCalled)),
      ),
    );
  return [
    ...all(OBSTACLES, (rules) => ({ is: 'term', avoided: { rules } })),
    ...all(LIKELY_OBSTACLES, (rules) => ({ is: 'term', avoided: { rules, guessed: true } })),
    ...all(CONDITIONS, (rules) => ({ is: 'term', wanted: { rules }, telling: true })),
    ...all(SYNONYMS, ([rule]) => termFor(rule!, isAvoidable(rule!))),
    ...all(HINTS, (rules) => ({
      ...termFor(rules[0]!, isAvoidable(rules[0]!), true),
      wanted: { rules, guessed: true },
    })),
  ];
}

function namesInParley(): Entry[] {
  const spellings = (label: Phrase, list?: string): string[] =>
    [render(label), ...(list?.split(', ') ?? [])].filter((phrase) => !holdsNo(phrase));
  return [
    ...FEATURES.flatMap(({ key, label, words, avoidable = false, absence }) => [
      ...named(spellings(label, words), termFor(ruleCalled(key), avoidable)),
      ...named(
        absence ? spellings(absence.label, absence.words) : [],
        termFor(ruleCalled(`-${key}`), false),
      ),
    ]),
    ...PLACE_TYPES.flatMap(({ value, label, words }) =>
      named(spellings(label, words), choiceTerm(TYPE_KEY, value)),
    ),
    ...[...CUISINES].flatMap(([value, label]) =>
      named(spellings(label), choiceTerm('cuisine', value)),
    ),
  ];
}

function namesOnTheMap(): Entry[] {
  const diets = Object.entries(MAP_WORDS.diets).map(([diet, names]) => [`diet:${diet}`, names]);
  const features = [...Object.entries(MAP_WORDS.features), ...diets] as [string, string[]][];
  return [
    ...cuisinesOnTheMap().flatMap(([value, names]) => named(names, choiceTerm('cuisine', value))),
    ...features
      .filter(([key]) => featureFor(key))
      .flatMap(([key, names]) => named(names, termFor(ruleCalled(key), false))),
  ];
}

function named(phrases: readonly string[], term: Term): Entry[] {
  return phrases.filter(Boolean).map((phrase) => [phrase, term]);
}

/** "No meat" is read as a no and an obstacle, so that the no also reaches "or fish". */
function holdsNo(phrase: string): boolean {
  const tokens = tokensOf(phrase);
  return tokens.some((_, at) => ['not', 'without'].includes(CUES.at(tokens, at)?.meaning ?? ''));
}

function ruleCalled(name: string): Alternative {
  const [key, value] = name.replace(/^-/, '').split('=') as [string, string?];
  return value
    ? { type: 'choice', key: key === 'type' ? TYPE_KEY : key, value, wanted: true }
    : { type: 'feature', key, wanted: !name.startsWith('-') };
}

function isAvoidable({ type, key, wanted }: Alternative): boolean {
  return type === 'choice' || (wanted && featureFor(key)?.avoidable === true);
}
