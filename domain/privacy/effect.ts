import * as v from 'valibot';
import { CountSchema, IdSchema, needEntries, NeedStateSchema } from '../room/decisions/bodies.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Slot } from '../room/ledger.ts';
import { CoverageSchema, TargetSchema, type Target } from './coverage.ts';

/** The disclosure ladder, from the bottom. Only a need's owner climbs it. */
export const RUNGS = ['quiet', 'map', 'topic', 'shared'] as const;
export type Rung = (typeof RUNGS)[number];

export const LONGEST_TOPIC = 40;

const PrivateRungSchema = v.picklist(['quiet', 'map', 'topic']);
export const BandSchema = v.picklist(['few', 'half', 'most']);
const TopicSchema = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TOPIC)));

export type Band = v.InferOutput<typeof BandSchema>;

export function bandOf(share: number): Band {
  return share < 1 / 3 ? 'few' : share < 2 / 3 ? 'half' : 'most';
}

export const EffectSchema = v.object({
  type: v.literal('need'),
  decision: IdSchema,
  state: NeedStateSchema,
  required: v.boolean(),
  rung: PrivateRungSchema,
  /** For a draw, which says how much all quiet needs rule out. None while an agent is screening. */
  band: v.optional(BandSchema),
  topic: TopicSchema,
  thin: v.boolean(),
  /** No data can check it. A quiet need does not say. */
  isQuestion: v.optional(v.boolean()),
  coverage: CoverageSchema,
  /** It will clear nothing more unless its owner allows it. */
  spent: v.boolean(),
  /** It found nothing to clear among the options that this names. */
  dry: v.optional(v.string()),
  /** What its kind's process adds. Unchecked. */
  said: v.optional(v.unknown()),
});

/** All that the room learns of a private need. */
export type Effect = v.InferOutput<typeof EffectSchema>;

const KeptNeedSchema = v.object({
  type: v.literal('need'),
  decision: IdSchema,
  ...needEntries,
  /** Raised by the owner's own changes only, so that no automatic refresh can undo one. */
  edit: CountSchema,
  /** When it was stated, if an agent did that. */
  byAgentAt: v.optional(v.number()),
  rung: PrivateRungSchema,
  topic: TopicSchema,
  /** Said once for each rule: if they followed the area or the facts, they could be probed. */
  band: v.optional(BandSchema),
  thin: v.optional(v.boolean()),
  /** Verdicts from the owner or their agent, where there is no rule. */
  told: v.optional(CoverageSchema),
  /** What it has given away: options by clearing, answers to changes, and fruitless searches. */
  examined: v.array(TargetSchema),
  answered: v.array(TargetSchema),
  dryPools: v.array(v.string()),
  /** What the owner has added to its allowance for clearing. */
  granted: CountSchema,
});

export type KeptNeed = v.InferOutput<typeof KeptNeedSchema>;

/** A private need, and what it tells the room. */
export interface Disclosure {
  readonly kept: KeptNeed;
  readonly shown: Effect;
}

/** A need that only its owner's devices can read. */
export interface PrivateNeed {
  readonly slot: string;
  readonly kept: KeptNeed;
}

const needsIn = new WeakMap<Slot, PrivateNeed | undefined>();

export function privateNeedIn(slot: Slot): PrivateNeed | undefined {
  if (!needsIn.has(slot)) needsIn.set(slot, mergeVersions(slot));
  return needsIn.get(slot);
}

/** Devices that were apart each spent from the one budget, and none undoes another's withdrawal. */
function mergeVersions({ own }: Slot): PrivateNeed | undefined {
  const versions = (own?.kept ?? []).flatMap(({ value }) => parseOnce(KeptNeedSchema, value) ?? []);
  if (!own || versions.length === 0) return undefined;
  const latest = versions.reduce((best, each) => (each.edit >= best.edit ? each : best));
  const merged = (targets: Target[]): Target[] => [
    ...new Map(targets.map((target) => [target.join(' '), target])).values(),
  ];
  const kept: KeptNeed = {
    ...latest,
    state: versions.some(({ state }) => state === 'withdrawn') ? 'withdrawn' : latest.state,
    examined: merged(versions.flatMap((each) => each.examined)),
    answered: merged(versions.flatMap((each) => each.answered)),
    dryPools: [...new Set(versions.flatMap((each) => each.dryPools))],
  };
  return { slot: own.name, kept };
}
