import type { Chance } from '../chance.ts';
import type { MemberId } from '../records/ids.ts';
import type { Region } from '../region/region.ts';
import type { Result } from '../result.ts';
import type { Counted } from '../room/ledger.ts';
import type { DecisionState } from '../view/decision-state.ts';
import type { Phrase } from '../words/phrase.ts';
import type { KindRules } from './base.ts';
import type { Needs } from './needs.ts';
import type { Options } from './options.ts';
import type { Process } from './process.ts';
import type {
  AnonymousEntry,
  Eventually,
  Givens,
  KindTypes,
  Opening,
  Packs,
  Scene,
} from './scene.ts';

/** What a person's device has before it, since they opened the room. */
export interface Visit<T extends KindTypes = KindTypes> {
  readonly began: number;
  readonly decision: DecisionState<T>;
}

/** Something that one member should hear of at once. The key is the same for as long as it stands. */
export interface PersonalNews {
  readonly member: MemberId;
  readonly key: string;
}

/** One kind of decision: a base, a process, and only the capabilities that it has. */
export interface Kind<T extends KindTypes = KindTypes> extends KindRules<T> {
  /** The opening when nobody has set anything up, or the kind's invented sample. */
  open(setting: { sample: boolean; chance: Chance; zone: string }): Eventually<Opening<T>>;
  /** The world is loaded again, and verdicts are forgotten, only when this text changes. */
  worldKey(terms: T['terms'], anonymous: readonly AnonymousEntry<T['entry']>[]): string;
  loadWorld(
    terms: T['terms'],
    packs: Packs,
    anonymous: readonly AnonymousEntry<T['entry']>[],
  ): Promise<Result<T['world']>>;
  /** Its line in the trail, with `{who}` left open. None keeps it out. */
  describeEntry(entry: Counted<T['entry']>, scene: Scene<T>): Phrase | undefined;
  describeContent(content: T['content'], scene: Scene<T>): Phrase;
  /** From `pickOne`, `agreePlan` or `changeByChange`. */
  readonly process: Process<T>;

  readonly options?: Options<T>;
  readonly needs?: Needs<T>;
  /** The streets that it has, for any map in the room. */
  regionOf?(world: T['world']): Region | undefined;
  /** What its agreement hands on to the decisions after it. */
  gives?(content: T['content'], scene: Scene<T>): Givens;
  /**
   * It also goes by a time that a decision after it agrees on. That enters no digest, so it suits
   * only a kind whose proposals mean the same at any time.
   */
  readonly takesLaterTime?: boolean;
  /** The options that are out, in the order of how little keeps each from working. */
  nearestMisses?(decision: DecisionState<T>): readonly number[];
  /** Entries that a person's device makes unasked, such as a key for a new organiser. */
  dueEntries?(scene: Scene<T>, chance: Chance, visit: Visit<T>): readonly T['entry'][];
  /** Whom this member's device should notify, beyond proposals and agreements. */
  newsFor?(decision: DecisionState<T>): readonly PersonalNews[];
}
