import * as v from 'valibot';
import { IdSchema } from '../room/decisions/bodies.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { Slot, SlotWrite } from '../room/ledger.ts';

const NoteSchema = v.variant('type', [
  v.object({
    type: v.literal('delegation'),
    need: IdSchema,
    /** The loosest rule that the agent may put in its place. */
    upTo: v.optional(v.unknown()),
    /** The agent may also make it a nice-to-have, set it aside or withdraw it. */
    mayDrop: v.boolean(),
  }),
  // The rule behind a shared need that is published in a concealed form.
  v.object({ type: v.literal('exact-rule'), need: IdSchema, rule: v.unknown() }),
  v.object({ type: v.literal('own'), decision: IdSchema, value: v.unknown() }),
  v.object({
    type: v.literal('refusal'),
    at: v.number(),
    command: v.string(),
    code: v.string(),
    message: v.string(),
  }),
  v.object({
    type: v.literal('request'),
    id: IdSchema,
    /** How many its agent had made before. */
    serial: v.optional(v.number(), 0),
    decision: IdSchema,
    command: v.string(),
    input: v.record(v.string(), v.unknown()),
    basis: v.string(),
  }),
  v.object({
    type: v.literal('request-ended'),
    id: IdSchema,
    outcome: v.optional(v.picklist(['confirmed', 'declined', 'lapsed']), 'lapsed'),
    at: v.optional(v.number(), 0),
  }),
  v.object({ type: v.literal('declined'), offer: IdSchema }),
]);

/** What only one member may see. It travels in a slot that shows nothing, so it names nobody. */
export type Note = v.InferOutput<typeof NoteSchema>;
export type Delegation = Extract<Note, { type: 'delegation' }>;
export type RefusedAttempt = Extract<Note, { type: 'refusal' }>;
/** An action that an agent has staged. */
export type Request = Extract<Note, { type: 'request' }>;
export type Ending = Extract<Note, { type: 'request-ended' }>;

export interface PersonalNotes {
  /** By need. */
  readonly delegations: ReadonlyMap<string, Delegation>;
  /** By decision: what its kind keeps for this member. Unchecked. */
  readonly own: ReadonlyMap<string, unknown>;
  /** By the name that its owner gave the need. Unchecked. */
  readonly exactRules: ReadonlyMap<string, unknown>;
  readonly refusals: readonly RefusedAttempt[];
  /** Oldest first, with those that have ended. */
  readonly requests: readonly Request[];
  /** By request. */
  readonly endings: ReadonlyMap<string, Ending>;
  readonly declinedOffers: ReadonlySet<string>;
}

export function noteWrite(note: Note): SlotWrite {
  return { name: slotNameOf(note), shown: null, kept: note };
}

export function personalNotesIn(slots: readonly Slot[]): PersonalNotes {
  const delegations = new Map<string, Delegation>();
  const own = new Map<string, unknown>();
  const exactRules = new Map<string, unknown>();
  const refusals: RefusedAttempt[] = [];
  const asked = new Map<string, Request>();
  const endings = new Map<string, Ending>();
  const declinedOffers = new Set<string>();

  for (const { value, role } of slots.flatMap((slot) => slot.own?.kept ?? [])) {
    const note = parseOnce(NoteSchema, value);
    // An agent cannot widen its own bounds.
    if (note?.type === 'delegation' && role === 'person') delegations.set(note.need, note);
    else if (note?.type === 'own') own.set(note.decision, note.value);
    else if (note?.type === 'exact-rule') exactRules.set(note.need, note.rule);
    else if (note?.type === 'refusal') refusals.push(note);
    else if (note?.type === 'request') {
      asked.set(note.id, note);
      // Only the person can have it asked again.
      if (role === 'person') endings.delete(note.id);
    } else if (note?.type === 'request-ended') endings.set(note.id, note);
    else if (note?.type === 'declined') declinedOffers.add(note.offer);
  }
  const requests = [...asked.values()].sort((a, b) => a.serial - b.serial);
  return { delegations, own, exactRules, refusals, requests, endings, declinedOffers };
}

function slotNameOf(note: Note): string {
  switch (note.type) {
    case 'delegation':
    case 'exact-rule':
      return `${note.type} ${note.need}`;
    case 'own':
      return `own ${note.decision}`;
    case 'refusal':
    case 'declined':
      return note.type;
    case 'request':
    case 'request-ended':
      return `request ${note.id}`;
  }
}
