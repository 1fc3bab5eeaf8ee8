import * as v from 'valibot';
import { ok, refuse } from '../../result.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import type { DecisionState, Offer } from '../../view/decision-state.ts';
import { noteWrite } from '../../view/personal-notes.ts';
import { say } from '../../words/phrase.ts';
import { defineCommand, stage } from '../command.ts';
import { climb } from './disclosure.ts';
import { changeNeed } from './need-edits.ts';

/** A no is not final: an offer can be taken for as long as it would help. */
export function standingOffers({ offers, declinedOffers }: DecisionState): Offer[] {
  return [...offers, ...declinedOffers];
}

export const respondToOffer = defineCommand({
  name: 'respond_to_offer',
  input: v.strictObject({
    offer: v.pipe(IdSchema, v.description('An offer’s id, from list_offers.')),
    response: v.picklist(['accept', 'decline']),
  }),
  tool: {
    description:
      'Accept or decline an offer made to your person. Inside the bounds that they delegated, accepting acts at once. Beyond them, or once it was declined, it is staged for them to confirm.',
  },
  when: ({ decision }) => standingOffers(decision).length > 0,
  dependsOn: ({ decision }, input) =>
    standingOffers(decision).find(({ id }) => id === input.offer)?.need.test,
  async run(context, { offer: id, response }) {
    const { decision, caller } = context;
    const offer = standingOffers(decision).find((each) => each.id === id);
    if (!offer)
      return refuse('unknown_offer', say('That offer no longer stands. Look at the offers again.'));
    if (response === 'decline') return ok({ slots: [noteWrite({ type: 'declined', offer: id })] });

    const { need, change, words, delegated } = offer;
    if (change.to === 'map') return climb(context, need, 'map');
    if (caller === 'agent' && (!delegated || decision.declinedOffers.includes(offer)))
      return stage(say('{offer}. Make this change?', { offer: words }));
    if (change.to === 'writes') return ok(change.writes);
    if (change.to === 'rule')
      return changeNeed(decision, need, { rule: change.rule, unseen: caller === 'agent' });
    return changeNeed(
      decision,
      need,
      change.to === 'wish' ? { required: false } : { state: 'withdrawn' },
    );
  },
});
