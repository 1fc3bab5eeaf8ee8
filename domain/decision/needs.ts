import type { Bitset } from '../eligibility/bitset.ts';
import type { Verdicts } from '../eligibility/verdicts.ts';
import type { Result } from '../result.ts';
import type { Writes } from '../room/writes.ts';
import type { Language } from '../words/language.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Eventually, KindTypes, Scene } from './scene.ts';

export type Visibility = 'shared' | 'private' | 'agent';

/** One need found in what a person typed. Without a rule, people answer it option by option. */
export interface Understood<Rule = unknown> {
  readonly text: string;
  readonly rule?: Rule;
  /** The words made it a nice-to-have. */
  readonly wish?: boolean;
  /** Where it has no rule: wordings that would be applied, the likeliest first. */
  readonly suggestions?: readonly string[];
  /** A reason, a greeting or "I'm easy". It is shown to its speaker, but never stated. */
  readonly aside?: boolean;
  /** What the words allow besides what their speaker stated before: "I'm also free on Monday". */
  readonly adds?: Rule;
  /** The id of the speaker's need that it widens, and so takes the place of. */
  readonly widens?: string;
}

export interface Speaker {
  readonly language: Language;
  readonly visibility: Visibility;
  readonly now: number;
  /** The IANA time zone that their times of day are meant in, if it is known. */
  readonly zone?: string;
}

export interface Facet {
  readonly name: Phrase;
  /** Words that `understand` reads as this facet, with how many options then work. */
  readonly suggestions: readonly { readonly words: Phrase; readonly works: number }[];
  readonly unknown: number;
}

/** A need that follows from the terms. It belongs to whoever is the organiser. */
export interface StandingNeed<T extends KindTypes> {
  readonly id: string;
  readonly rule: T['rule'];
  /** The entry that puts a looser rule in its place. Without it, it is never relaxed. */
  entryFor?(rule: T['rule']): T['entry'];
  /** Nobody could give way on it, so no offer counts on that. */
  readonly isFinal?: boolean;
  /** In place of the rule's own, where they depend on more than the world: on who said what. */
  readonly outcome?: { readonly verdicts: Verdicts; readonly thin: boolean };
  /** The same with what only this member knows. Nothing that others see goes by it. */
  readonly ownOutcome?: StandingNeed<T>['outcome'];
}

/** A way for this member to loosen a standing need, other than by a looser rule. */
export interface KindOffer {
  readonly need: string;
  readonly words: Phrase;
  readonly gain: number;
  readonly upTo: boolean;
  readonly otherChanges: number;
  readonly writes: Writes;
}

/**
 * The capability of checking needs against its options' facts, by rules that fit `schemas.rule`.
 * Without it, a need in words is a question that people answer.
 */
export interface Needs<T extends KindTypes> {
  /** Needs are their person's own acts here, so no tool states or changes one. */
  readonly byHandOnly?: boolean;
  facets(remaining: readonly number[], scene: Scene<T>): readonly Facet[];
  understand(
    text: string,
    speaker: Speaker,
    scene: Scene<T>,
  ): Eventually<Result<Understood<T['rule']>[]>>;
  /**
   * The rules that a question's words come to today: "no llamas", once a llama trek is listed. It
   * goes by nothing but the options, so every device reads the same.
   */
  readAgain?(text: string, scene: Scene<T>): Eventually<readonly T['rule'][]>;
  describeRule(rule: T['rule'], scene: Scene<T>): Phrase;
  /** A word or two, without values, for the rung "topic". */
  topicOf(rule: T['rule']): Phrase;
  verdicts(rule: T['rule'], world: T['world']): Eventually<Verdicts>;
  /** Whether any option has a fact that the rule goes by, however unclear. */
  hasFactsFor?(rule: T['rule'], world: T['world']): boolean;
  /** The fact behind a verdict. */
  explain(rule: T['rule'], option: number, scene: Scene<T>): Eventually<Phrase>;
  /**
   * The form of a rule that others may learn of, through its verdicts or by its being shared.
   * It agrees with the rule wherever it answers, and leaves the rest `unscreened`: they may work.
   */
  conceal?(rule: T['rule']): T['rule'];
  /** Whether even a few of its concealed verdicts would name its owner. If quiet, it gives none. */
  speaksOnlyByBallot?(rule: T['rule'], scene: Scene<T>): boolean;
  /** What its verdicts give away besides the rule itself, if anything. */
  exposureOf?(rule: T['rule'], scene: Scene<T>): Phrase | undefined;
  /** Whether stating `rule` withdraws its owner's `earlier` one of the same visibility. */
  replaces?(rule: T['rule'], earlier: T['rule']): boolean;
  /** `earlier` with room for what some words add. Nothing if they have no bearing on it. */
  widened?(earlier: T['rule'], added: T['rule'], scene: Scene<T>): T['rule'] | undefined;
  /** Looser rules, the smallest change first. */
  relaxations(rule: T['rule'], scene: Scene<T>): readonly T['rule'][];
  /** “Widening the area to 1.2 km”, where that reads better than naming both rules. */
  describeRelaxing?(looser: T['rule']): Phrase | undefined;
  /** Whether `rule` gives up no more than `bound`, which is one of a need's relaxations. */
  staysWithin(rule: T['rule'], bound: T['rule']): boolean;
  standingNeeds?(scene: Scene<T>): readonly StandingNeed<T>[];
  /** Asked at an impasse. `blocked` is what each required need blocks, by the need's id. */
  offers?(scene: Scene<T>, blocked: ReadonlyMap<string, Bitset>): readonly KindOffer[];
}
