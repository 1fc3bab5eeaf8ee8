import { digestOf } from '../../records/digest.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Process } from '../../decision/process.ts';
import { changeByChange } from '../../decision/processes/change-by-change.ts';
import { ticksOf, unpaidLines } from './books/purchase.ts';
import { nameIn } from './books/wording.ts';
import { recordsDue, waitingIn, waitingOf } from './consent/inbox.ts';
import { accountsOf, duesOf, leftToPayIn } from './money/accounts.ts';
import { disclose } from './needs/disclose.ts';
import type { CartTypes, CartView } from './types.ts';
import { describeRecord } from './wording.ts';

export const cartProcess: Process<CartTypes> = changeByChange({
  isOpen: (content, { caseOf }) => caseOf.get(content)?.status === 'pending',
  pendingIn: ({ changes }) => [...changes.pending].map(({ id }) => id),

  review(proposal, scene, allNeeds) {
    const each = scene.terms.caseOf.get(proposal.content)!;
    const { assessment, awaited, privateCaps } = waitingOf({ scene, allNeeds }, each);
    const approvals = proposal.consent.required
      .filter((member) => !awaited.includes(member))
      .map((member) => [member, each.approvals!.get(member)!.record] as const);
    return {
      ...proposal,
      // It changes with all that an answer rests on, so a staged answer is checked against it.
      digest: digestOf([each.id, assessment?.concerns, [...(assessment?.lifted ?? [])]]),
      consent: {
        ...proposal.consent,
        awaited,
        approvals: new Map(approvals),
        outdated: awaited.filter((member) => each.approvals?.has(member)),
      },
      stage: privateCaps === 'declined' ? 'closed' : awaited.length > 0 ? 'approving' : 'screening',
    };
  },

  nextStep,
  describeRecord,
  disclose,
  recordsDue,
});

function nextStep(view: Pick<CartView, 'scene' | 'allNeeds'>): Phrase {
  const { terms, self } = view.scene;
  const { basket, books } = terms;
  const count = waitingIn(view).filter(({ awaitsMe }) => awaitsMe).length;
  if (count > 0)
    return say('{count} change waits for your answer|{count} changes wait for your answer', {
      count,
    });
  if ([...books.disputed].some((id) => books.get(id)!.by === self))
    return say('An expense of yours is disputed');
  if (leftToPayIn(terms, self) > 0)
    return say('Pay your share in to {name}', { name: nameIn(view.scene, basket.collector!) });
  const left = basket.inStock().filter(({ id }) => !basket.ticks.has(id)).length;
  if (left > 0) return say('{count} item left to buy|{count} items left to buy', { count: left });
  if (ticksOf(terms, self).length > 0) return say('All ticked off. Say what you paid');
  if (duesOf(terms, self).size > 0) return say('Settle up');
  if (accountsOf(terms).accounts.some(({ balance }) => balance !== 0))
    return say('The others have yet to settle up');
  if (unpaidLines(terms).length > 0) return say('All ticked off. It has yet to be paid');
  return books.size + basket.lines.size > 0
    ? say('All bought and settled')
    : say('Add the first item');
}
