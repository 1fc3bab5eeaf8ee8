import { leadingProposal } from '@parley/domain/decision/processes/to-agreement.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { Replica } from '../../replica/replica.ts';
import { copy } from '../kit/hand-over.ts';
import { t } from '../language.ts';
import { inviteLink, warningFor } from '../room/invite-link.ts';

/** Those who are awaited are in the room already, so with the door closed its own address does. */
export function copyReminder(
  replica: Replica,
  decision: DecisionView,
  people: string[],
): Promise<void> {
  return copy(
    inviteLink(replica).then((invitation) => {
      const link = invitation.ok ? invitation.value : location.href;
      return [reminderFor(decision, people), link, warningFor(link)].filter(Boolean).join('\n');
    }),
  );
}

function reminderFor(decision: DecisionView, people: string[]): string {
  const { title } = decision;
  const leading = leadingProposal(decision);
  if (!leading) return t('{people}: anything you need for “{title}”?', { people, title });
  const values = { people, proposal: leading.label, title };
  return leading.poll?.outcome === 'uneven'
    ? t('{people}: please open “{title}” once, so that all answers on {proposal} arrive.', values)
    : t('{people}: is {proposal} all right for “{title}”?', values);
}
