import { digestOf } from '../../records/digest.ts';
import { say } from '../../words/phrase.ts';
import type { Process } from '../../decision/process.ts';
import { changeByChange } from '../../decision/processes/change-by-change.ts';
import { recordsDue, waitingIn, waitingOf } from './consent/inbox.ts';
import { accountsOf } from './money/accounts.ts';
import { disclose } from './needs/disclose.ts';
import type { CartTypes } from './types.ts';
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

  nextStep(view) {
    const { terms, self } = view.scene;
    const { lines, ticks } = terms.basket;
    const count = waitingIn(view).filter(({ awaitsMe }) => awaitsMe).length;
    if (count > 0)
      return say('{count} change waits for your answer|{count} changes wait for your answer', {
        count,
      });
    if (lines.size === 0) return say('Add the first item');
    const left = [...lines.keys()].filter((id) => ticks.get(id)?.state !== 'bought').length;
    if (left > 0) return say('{count} item left to buy|{count} items left to buy', { count: left });
    const { paid, accounts } = accountsOf(terms);
    if (paid === 0) return say('All ticked off. Say what you paid');
    if (accounts.some(({ id, balance }) => id === self && balance < 0)) return say('Settle up');
    return accounts.some(({ balance }) => balance !== 0)
      ? say('The others have yet to settle up')
      : say('All bought and settled');
  },

  describeRecord,
  disclose,
  recordsDue,
});
