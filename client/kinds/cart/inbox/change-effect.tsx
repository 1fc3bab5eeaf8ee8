import { partsInWords } from '@parley/domain/kinds/cart/books/wording.ts';
import type { Assessment } from '@parley/domain/kinds/cart/consent/change-log.ts';
import { totalOf } from '@parley/domain/kinds/cart/list/line.ts';
import type { CartTypes } from '@parley/domain/kinds/cart/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { Show, type JSX } from 'solid-js';
import { t, tell } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

/** What a change would do, and what it would cost this person. */
export function ChangeEffect(props: { assessment: Assessment }): JSX.Element {
  const { decision, terms, room, spell } = useCart();
  function effect(): string | undefined {
    const { step, shares } = props.assessment;
    const { scene } = decision();
    const { before, after } = step.booking ?? {};
    if (after && before && !after.removedBy)
      return t('{parts} It was: {was}', {
        parts: partsInWords(after.expense, scene),
        was: partsInWords(before.expense, scene),
      });
    if (after) return tell(partsInWords(after.expense, scene));
    const [from, to] = [terms().basket.shares(), shares].map((each) => each.get(room().self) ?? 0);
    if (from === to) return undefined;
    const values = { from: spell(from!), to: spell(to!) };
    return totalOf(terms().basket.linesThatAre('out_of_stock')) > 0
      ? t('With what is out of stock, your share goes from {from} to {to}.', values)
      : t('Your share goes from {from} to {to}.', values);
  }
  return <Show when={effect()}>{(words) => <p>{words()}</p>}</Show>;
}

export function ProposalBody(props: { proposal: ProposalView<CartTypes> }): JSX.Element {
  const { terms } = useCart();
  const each = () => terms().changes.cases.get(props.proposal.id);
  return (
    <Show when={each() && terms().changes.assess(each()!)}>
      {(assessment) => <ChangeEffect assessment={assessment()} />}
    </Show>
  );
}
