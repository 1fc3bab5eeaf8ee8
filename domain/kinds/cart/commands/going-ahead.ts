import * as v from 'valibot';
import { defineCommand } from '../../../commands/command.ts';
import { hasProposals } from '../../../commands/consent/proposals.ts';
import { findProposal, ProposalIdSchema } from '../../../commands/lookup.ts';
import { ok } from '../../../result.ts';
import type { BodyOf } from '../../../room/decisions/bodies.ts';

/** Page-only. The organiser visibly lets a change through that a private cap has not answered. */
export const goAheadUnscreened = defineCommand({
  name: 'go_ahead_unscreened',
  input: v.strictObject({ proposal: ProposalIdSchema }),
  when: (views) => hasProposals(views) && views.room.isOrganiser,
  run({ decision }, { proposal: id }) {
    const proposal = findProposal(decision, id);
    if (!proposal.ok) return proposal;
    const record: BodyOf<'proposal.unscreened'> = {
      type: 'proposal.unscreened',
      decision: decision.id,
      proposal: id,
    };
    return ok({ records: [record] });
  },
});
