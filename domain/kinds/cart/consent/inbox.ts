import type { MemberId } from '../../../records/ids.ts';
import type { Body } from '../../../room/ledger.ts';
import type { NeedView } from '../../../view/decision-state.ts';
import { recordOf } from '../entries.ts';
import type { CartTypes, CartView } from '../types.ts';
import { isCleared, type Assessment, type Case } from './change-log.ts';
import { capsAsked, clearanceFor, isDeclined } from './private-caps.ts';

/** A pending proposal, as this member's device has it. */
export interface Waiting {
  readonly id: string;
  readonly case: Case;
  /** None while it waits for its item to be added. */
  readonly assessment: Assessment | undefined;
  readonly awaited: readonly MemberId[];
  /** `consented` and `declined` last until its proposer's device has signed for that. */
  readonly privateCaps: 'none' | 'awaited' | 'consented' | 'declined';
  /** This member's private caps among those that it awaits. */
  readonly ownCaps: readonly NeedView<CartTypes>[];
  readonly awaitsMe: boolean;
}

type Seen = Pick<CartView, 'scene' | 'allNeeds'>;

export function waitingOf({ scene, allNeeds: needs }: Seen, each: Case): Waiting {
  const assessment = scene.terms.changes.assess(each);
  const awaited = assessment?.awaited ?? [];
  const ownCaps = assessment ? capsAsked(needs, each, assessment) : [];
  function privateCaps(): Waiting['privateCaps'] {
    if (!assessment || each.isOverridden) return 'none';
    if (isDeclined(needs, each)) return 'declined';
    if (!isCleared(assessment, clearanceFor(needs, assessment))) return 'awaited';
    return isCleared(assessment, each.clearance) ? 'none' : 'consented';
  }
  return {
    id: each.id,
    case: each,
    assessment,
    awaited,
    privateCaps: privateCaps(),
    ownCaps,
    awaitsMe: awaited.includes(scene.self) || ownCaps.length > 0,
  };
}

export function waitingIn(view: Seen): Waiting[] {
  return [...view.scene.terms.changes.pending].map((each) => waitingOf(view, each));
}

/** This member's latest proposals that did not go through, newest first. */
export function setbacksIn({ scene: { terms, self } }: Seen, count: number): Case[] {
  return terms.changes.setbacks.get(self)?.slice(-count).reverse() ?? [];
}

/** The record that tells the fold what the private caps now say, if it would judge otherwise. */
export function clearanceDue(view: Seen, { case: each, assessment, privateCaps }: Waiting): Body[] {
  const isStale =
    privateCaps === 'consented' ||
    (privateCaps === 'awaited' && isCleared(assessment!, each.clearance));
  if (!isStale) return [];
  const clearance = clearanceFor(view.allNeeds, assessment!);
  return [recordOf(view.scene.decision, { type: 'cleared', proposal: each.id, clearance })];
}

/**
 * Any device closes the payments from before the books, so that no newcomer shares them.
 * Only a proposer's device signs for the private caps by itself: if any did, their owner's would
 * be first. One at a time, as each that applies changes what the next would do.
 */
export function recordsDue(view: CartView): Body[] {
  if (view.scene.terms.awaitsClosing) return [recordOf(view.id, { type: 'earlier-closed' })];
  for (const waiting of waitingIn(view)) {
    if (waiting.case.made.member !== view.scene.self) continue;
    if (waiting.privateCaps === 'declined')
      return [recordOf(view.id, { type: 'declined-privately', proposal: waiting.id })];
    const due = clearanceDue(view, waiting);
    if (due.length > 0) return due;
  }
  return [];
}
