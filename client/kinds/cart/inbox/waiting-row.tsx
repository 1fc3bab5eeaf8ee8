import { withdrawProposal } from '@parley/domain/commands/consent/proposals.ts';
import { goAheadUnscreened } from '@parley/domain/kinds/cart/commands/going-ahead.ts';
import { applyCleared } from '@parley/domain/kinds/cart/commands/page-only.ts';
import type { Waiting } from '@parley/domain/kinds/cart/consent/inbox.ts';
import { describeCase } from '@parley/domain/kinds/cart/wording.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Icon } from '../../../page/kit/icon.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';

export function WaitingRow(props: { waiting: Waiting }): JSX.Element {
  const { decision, room, run, nameOf, waitingFor } = useCart();
  const proposal = props.waiting.id;
  const proposer = props.waiting.case.made.member;
  const isLastHurdle = (state: Waiting['privateCaps']): boolean =>
    props.waiting.privateCaps === state && props.waiting.awaited.length === 0;

  return (
    <li class="item">
      <Icon shape="clock" />
      <span class="grow">
        <strong>{tell(describeCase(props.waiting.case, decision().scene))}</strong>{' '}
        <span class="hint">
          {nameOf(proposer)} · {waitingFor(props.waiting)}
        </span>
        <Show when={isLastHurdle('awaited') && room().isOrganiser}>
          <button
            type="button"
            class="link hint"
            onClick={() => run(goAheadUnscreened, { proposal })}
          >
            {t('Go ahead without its answer')}
          </button>
        </Show>
      </span>
      <Show when={isLastHurdle('consented') && proposer !== room().self}>
        <Button small onClick={() => run(applyCleared, { proposal })}>
          {t('Apply now')}
        </Button>
      </Show>
      <Show when={proposer === room().self || (room().isOrganiser && !isLastHurdle('consented'))}>
        <Button small onClick={() => run(withdrawProposal, { proposal })}>
          {t('Withdraw')}
        </Button>
      </Show>
    </li>
  );
}
