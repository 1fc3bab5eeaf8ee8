import type { GenericSchema } from 'valibot';
import type { Days } from '../calendar/days.ts';
import type { Chance } from '../chance.ts';
import type { AnyCommand, Outcome } from '../commands/command.ts';
import type { Bitset } from '../eligibility/bitset.ts';
import type { Verdict, Verdicts } from '../eligibility/verdicts.ts';
import type { Box } from '../records/boxes.ts';
import type { DeviceId, MemberId } from '../records/ids.ts';
import type { Result } from '../result.ts';
import type { DecisionBody } from '../room/decisions/bodies.ts';
import type { SharedNeed } from '../room/decisions/decision.ts';
import type { Counted, Ledger } from '../room/ledger.ts';
import type { Language } from '../words/language.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Piecemeal } from './piecemeal.ts';

type Eventually<Value> = Value | Promise<Value>;
type Schema<Value> = GenericSchema<unknown, Value>;

/** The shapes that a kind brings. All but `terms` and `world` are plain values that get stored. */
export interface KindTypes {
  /** One of its own shared records, such as a change to its settings or its catalogue. */
  readonly entry: unknown;
  /** What its entries fold to. */
  readonly terms: unknown;
  /** The terms with their packs opened: all that verdicts depend on. */
  readonly world: object;
  /** A need that a program can check. */
  readonly rule: unknown;
  /** What a proposal proposes. */
  readonly content: unknown;
  /** What one member keeps for themselves, sealed to their devices. */
  readonly own: unknown;
}

/** What an agreement hands on to the decisions after it. */
export interface Givens {
  /** Milliseconds since 1970, UTC. */
  readonly time?: {
    readonly start: number;
    readonly end: number;
    /** The same dates in every zone. No hour of them is agreed. */
    readonly wholeDays?: Days;
  };
  readonly venue?: { readonly name: string; readonly lat: number; readonly lon: number };
}

/** An entry made without a name. It has no part in the fold, so it never enters a digest. */
export interface AnonymousEntry<Entry = unknown> {
  /** The same for each version of it, and on every device. */
  readonly id: string;
  readonly entry: Entry;
  readonly mine: boolean;
}

/** A decision as one member's device has it. */
export interface Scene<T extends KindTypes = KindTypes> {
  readonly decision: string;
  readonly ledger: Ledger;
  readonly self: MemberId;
  readonly device: DeviceId;
  /** Those who have not counted themselves out. Once it is agreed, those who were in it then. */
  readonly takingPart: readonly MemberId[];
  readonly terms: T['terms'];
  /** The terms as its agreement saw them, which no later entry can change. */
  readonly agreedTerms?: T['terms'];
  readonly world: T['world'];
  readonly own: T['own'] | undefined;
  readonly givens: Givens;
  readonly anonymous: readonly AnonymousEntry<T['entry']>[];
}

export interface OptionList {
  readonly size: number;
  idAt(option: number): string;
  /** -1 if there is none. */
  positionOf(id: string): number;
  labelAt(option: number): Phrase;
  /** A short text that changes when the option's facts do. */
  stampAt(option: number): string;
  /** Lists of one edition have the same options and facts at each position, but for `amended`. */
  readonly edition: string;
  /** The positions that were added or changed since the edition. */
  readonly amended: readonly number[];
  /** From 0 to 1, how many plausible needs it meets. Quiet needs lean to those that meet many. */
  richnessAt(option: number): number;
}

export type Visibility = 'shared' | 'private' | 'agent';

/** One need found in what a person typed. Without a rule, people answer it option by option. */
export interface Understood<Rule = unknown> {
  readonly text: string;
  readonly rule?: Rule;
  /** The words made it a nice-to-have. */
  readonly wish?: boolean;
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
  /** In place of the rule's own, where they depend on more than the world: on who said what. */
  readonly outcome?: { readonly verdicts: Verdicts; readonly thin: boolean };
}

/** A way for this member to loosen a standing need, other than by a looser rule. */
export interface KindOffer {
  readonly need: string;
  readonly words: Phrase;
  readonly gain: number;
  readonly upTo: boolean;
  readonly otherChanges: number;
  readonly writes: Pick<Outcome, 'records' | 'slots'>;
}

export interface Check {
  readonly name: string;
  readonly verdict: Verdict;
  /** For one that does not work, how to mend it. */
  readonly message: Phrase;
}

export interface ApprovalCase<T extends KindTypes> {
  readonly content: T['content'];
  readonly terms: T['terms'];
  /** None for a proposal that was put forward anonymously. */
  readonly proposer: MemberId | undefined;
  /** Those who are in the room and have not counted themselves out. */
  readonly takingPart: readonly MemberId[];
  readonly organiser: MemberId;
}

/** Runs in the fold, so it may depend on nothing but its arguments. */
export interface ApprovalPolicy<T extends KindTypes> {
  whoMustConsent(proposal: ApprovalCase<T>): readonly MemberId[];
  /** Whether the group may go ahead without someone who is silent, or goes with the group. */
  readonly passesOverSilence: boolean;
  /** The names of the extra steps that a risk demands. An approval must acknowledge each. */
  stepsFor?(content: T['content'], terms: T['terms']): readonly string[];
}

export interface Packs {
  /** Refuses with `pack_incomplete` while parts of it are still on their way. */
  read(hash: string): Promise<Result<Uint8Array>>;
  /** Opens a box, if it is for this device. What comes out must stay out of every digest. */
  unbox?(box: Box): Promise<Uint8Array | undefined>;
}

/** What a new decision begins with. */
export interface Opening<T extends KindTypes = KindTypes> {
  readonly entries: readonly T['entry'][];
  /** Packs to put into the room. Entries name each by its `digestOfBytes`. */
  readonly packs?: readonly Uint8Array[];
}

/** All that the core needs to know about one kind of decision. */
export interface Kind<T extends KindTypes = KindTypes> {
  readonly name: string;
  readonly schemas: {
    readonly entry: Schema<T['entry']>;
    readonly rule: Schema<T['rule']>;
    readonly content: Schema<T['content']>;
    readonly own: Schema<T['own']>;
  };
  /** "3 places", "1 slot". */
  countOptions(count: number): Phrase;

  /** The opening when nobody has set anything up, or the kind's invented sample. */
  open(setting: { sample: boolean; chance: Chance; zone: string }): Eventually<Opening<T>>;
  /**
   * Pure. Entries come in causal order, and it ignores those whose author had no right. `accepted`
   * is all the decision's records that the core let count, for a piecemeal kind to fold.
   */
  foldTerms(
    entries: readonly Counted<T['entry']>[],
    ledger: Ledger,
    accepted: readonly Counted<DecisionBody>[],
  ): T['terms'];
  /** Its line in the trail, with `{who}` left open. None keeps it out. */
  describeEntry(entry: Counted<T['entry']>, scene: Scene<T>): Phrase | undefined;
  /** The world is loaded again, and verdicts are forgotten, only when this text changes. */
  worldKey(terms: T['terms']): string;
  loadWorld(terms: T['terms'], packs: Packs): Promise<Result<T['world']>>;
  /** Called often, so keep the list in the world. */
  options(world: T['world']): OptionList;
  /** An option's facts for an agent: plain, short, and in English. */
  factsOf(option: number, scene: Scene<T>): Record<string, unknown>;
  facets(remaining: readonly number[], scene: Scene<T>): readonly Facet[];
  /** Breaks ties in the list: the higher comes first. `reason` says why, in the shortlist. */
  merit?(scene: Scene<T>): Eventually<{
    scoreAt(option: number): number;
    /** Beside a quiet need it names no fact: what the cleared options share would hint at it. */
    reasonAt(option: number, besideQuietNeed: boolean): Phrase | undefined;
  }>;

  understand(
    text: string,
    speaker: Speaker,
    scene: Scene<T>,
  ): Eventually<Result<Understood<T['rule']>[]>>;
  describeRule(rule: T['rule'], scene: Scene<T>): Phrase;
  /** A word or two, without values, for the rung "topic". */
  topicOf(rule: T['rule']): Phrase;
  verdicts(rule: T['rule'], world: T['world']): Eventually<Verdicts>;
  /** The fact behind a verdict. */
  explain(rule: T['rule'], option: number, scene: Scene<T>): Eventually<Phrase>;
  /**
   * The form of a rule that others may learn of, through its verdicts or by its being shared.
   * It must pass nothing that the rule itself does not.
   */
  conceal?(rule: T['rule']): T['rule'];
  /** What its verdicts give away besides the rule itself, if anything. */
  exposureOf?(rule: T['rule']): Phrase | undefined;
  /** Looser rules, the smallest change first. */
  relaxations(rule: T['rule'], scene: Scene<T>): readonly T['rule'][];
  /** “Widening the area to 1.2 km”, where that reads better than naming both rules. */
  describeRelaxing?(looser: T['rule']): Phrase | undefined;
  /** Whether `rule` gives up no more than `bound`, which is one of a need's relaxations. */
  staysWithin(rule: T['rule'], bound: T['rule']): boolean;
  standingNeeds?(scene: Scene<T>): readonly StandingNeed<T>[];
  /** Asked at an impasse. `blocked` is what each required need blocks, by the need's id. */
  offers?(scene: Scene<T>, blocked: ReadonlyMap<string, Bitset>): readonly KindOffer[];

  /** For a kind whose proposals each pick one option. */
  readonly picks?: {
    contentFor(id: string): T['content'];
    optionOf(content: T['content']): string;
  };
  /** For any other kind: what a rule of `owner`'s says of a whole proposal. */
  judge?(
    rule: T['rule'],
    content: T['content'],
    scene: Scene<T>,
    owner: MemberId,
  ): Eventually<Verdict>;
  /** The proposals, by id, that this one revises. They are no longer open while it stands. */
  revises?(content: T['content']): readonly string[];
  /** The kind's own checks. A proposal that one of them rules out cannot be approved. */
  check?(
    content: T['content'],
    scene: Scene<T>,
    needs: readonly SharedNeed<T['rule']>[],
  ): readonly Check[];
  describeContent(content: T['content'], scene: Scene<T>): Phrase;
  /** The plain part of the terms that a proposal is judged by. A change to it voids approvals. */
  termsOf(content: T['content'], terms: T['terms'], takingPart: readonly MemberId[]): unknown;
  readonly approval: ApprovalPolicy<T>;
  readonly piecemeal?: Piecemeal<T>;
  gives?(content: T['content'], scene: Scene<T>): Givens;

  /** Entries that a person's device makes unasked, such as a key for a new organiser. */
  dueEntries?(scene: Scene<T>, chance: Chance): readonly T['entry'][];

  /** Its own commands, loaded when an agent or the drawer asks for tools. */
  commands(): Promise<readonly AnyCommand[]>;
  /** Core commands that give no tool here, by name. */
  readonly pageOnly?: readonly string[];
  /** The tools that an agent should call first, if not the core's. */
  readonly firstCalls?: readonly string[];
}
