import * as v from 'valibot';
import { groupBy } from '../grouping.ts';
import { CountSchema, IdSchema, NoteSchema } from '../room/decisions/bodies.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Slot } from '../room/ledger.ts';
import { BandSchema, EffectSchema } from './effect.ts';

const IdsSchema = v.pipe(v.array(IdSchema), v.maxLength(1000));

/** Everything that a member can say without their name. */
const ShownSchema = v.variant('type', [
  EffectSchema,
  v.object({ type: v.literal('entry'), decision: IdSchema, entry: v.unknown() }),
  v.object({ type: v.literal('like'), decision: IdSchema, option: IdSchema }),
  v.object({
    type: v.literal('proposal'),
    decision: IdSchema,
    round: CountSchema,
    content: v.unknown(),
    note: NoteSchema,
  }),
  v.object({
    type: v.literal('ballot'),
    decision: IdSchema,
    poll: IdSchema,
    /** `blank`: its answer was taken back, or its member has a question to answer first. */
    vote: v.picklist(['yes', 'no', 'blank']),
  }),
  // A poll came to a no. This keeps the proposal closed if an answer is taken away.
  v.object({
    type: v.literal('closed'),
    decision: IdSchema,
    round: CountSchema,
    content: v.unknown(),
    poll: IdSchema,
    voters: CountSchema,
    /** Rises when the no is lifted, and again with a new one. The highest holds. */
    turn: CountSchema,
    isLifted: v.boolean(),
  }),
  v.object({
    type: v.literal('draw'),
    decision: IdSchema,
    serial: CountSchema,
    /** What it was due for: the round, how many batches were done, and how many noes there were. */
    occasion: v.tuple([CountSchema, CountSchema, CountSchema]),
    band: BandSchema,
    /** The options to lead the list, in order. Those past the shortlist stand in for any that drop out. */
    lead: IdsSchema,
    out: IdsSchema,
    isEmpty: v.boolean(),
  }),
]);

export type Shown = v.InferOutput<typeof ShownSchema>;
export type ShownOf<Type extends Shown['type']> = Extract<Shown, { type: Type }>;

export const likeName = (decision: string, option: string): string => `like ${decision} ${option}`;

export interface Nameless<Type extends Shown['type']> {
  readonly slot: Slot;
  readonly shown: ShownOf<Type>;
}

/** What has been said without a name in one decision. */
export type NamelessIn = <Type extends Shown['type']>(type: Type) => readonly Nameless<Type>[];

export function namelessIn(slots: readonly Slot[], decision: string): NamelessIn {
  const all = slots.flatMap((slot) => {
    const shown = parseOnce(ShownSchema, slot.shown);
    return shown?.decision === decision ? [{ slot, shown }] : [];
  });
  const byType = groupBy(all, ({ shown }) => shown.type);
  return <Type extends Shown['type']>(type: Type) => (byType.get(type) ?? []) as Nameless<Type>[];
}

/** Whether its arrival may be noticed. Another's quiet need or ballot must pass without a sign. */
export function isNoticeable({ shown: unchecked, own }: Slot): boolean {
  const shown = parseOnce(ShownSchema, unchecked);
  if (!shown || own) return shown !== undefined;
  return shown.type === 'need' ? shown.rung !== 'quiet' : shown.type !== 'ballot';
}
