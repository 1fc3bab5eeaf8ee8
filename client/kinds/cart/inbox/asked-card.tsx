import { respondToChange } from '@parley/domain/kinds/cart/commands/responding.ts';
import type { Waiting } from '@parley/domain/kinds/cart/consent/inbox.ts';
import { capOf } from '@parley/domain/kinds/cart/consent/private-caps.ts';
import { costOf } from '@parley/domain/kinds/cart/list/line.ts';
import { weightOf } from '@parley/domain/kinds/cart/money/shares.ts';
import {
  describeCase,
  describeConcern,
  describeSetback,
  quoted,
} from '@parley/domain/kinds/cart/wording.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { FitTag } from '../list/fit-tag.tsx';
import { useCart } from '../use-cart.ts';
import { ChangeEffect } from './change-effect.tsx';
import { RejectSheet } from './reject-sheet.tsx';

/** A change that waits for this person, with what it would mean for them. */
export function AskedCard(props: { waiting: Waiting }): JSX.Element {
  const { decision, terms, room, run, nameOf, spell } = useCart();
  const [isRejecting, setRejecting] = createSignal(false);
  const { id: proposal, made, note, content } = props.waiting.case;
  const assessment = () => props.waiting.assessment!;
  const title = (): string => tell(describeCase(props.waiting.case, decision().scene));
  const isPrivate = (): boolean => props.waiting.ownCaps.length > 0;
  const share = (): number => assessment().shares.get(room().self) ?? 0;
  const cap = (): number => Math.min(...props.waiting.ownCaps.map(({ test }) => capOf(test)!));
  const answer = (response: 'approve' | 'object') => run(respondToChange, { proposal, response });

  function reasons(): string {
    const { scene } = decision();
    const own = assessment().concerns.filter(({ member }) => member === room().self);
    const countered = terms().changes.cases.get(content.counters ?? '');
    const { before, after } = assessment().step.booking ?? {};
    const isNewTransfer = !before && after?.expense.sort === 'transfer';
    return own
      .map((concern) => {
        if (concern.reason === 'rise' && isNewTransfer)
          return t('It counts as {amount} that you have received.', {
            amount: spell(concern.rise),
          });
        return concern.reason === 'counter' && countered?.rejection
          ? t('Instead of {proposal}. {why}', {
              proposal: quoted(describeCase(countered, scene)),
              why: describeSetback(countered, scene),
            })
          : tell(describeConcern(concern, scene));
      })
      .join(' ');
  }

  function effect(): string | undefined {
    const { step, shares } = assessment();
    if (step.split?.by === 'shares')
      return [...shares.keys()]
        .map((member) => `${nameOf(member)} ${weightOf(step.split!, member)}`)
        .join(', ');
    const rise = costOf(step.after) - costOf(step.before);
    if (rise === 0) return undefined;
    const amount = spell(Math.abs(rise));
    return rise > 0 ? t('{amount} more in all', { amount }) : t('{amount} less in all', { amount });
  }

  return (
    <article class="card stack tight cart-asked" aria-label={title()}>
      <h3>{title()}</h3>
      <p class="hint">
        {[
          made.throughAgent
            ? t('Proposed by {name}’s agent', { name: nameOf(made.member) })
            : t('Proposed by {name}', { name: nameOf(made.member) }),
          effect(),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Show when={'goods' in content.change && content.change.goods}>
        {(goods) => <FitTag goods={goods()} />}
      </Show>
      <Show when={note}>
        <p class="cart-note">{note}</p>
      </Show>
      <ChangeEffect assessment={assessment()} />
      <Show when={isPrivate()} fallback={<p>{reasons()}</p>}>
        <Notice tone="yours" icon="lock">
          <p>
            {t('Your share would be {share}, and your private cap is {cap}.', {
              share: spell(share()),
              cap: spell(cap()),
            })}
          </p>
          <p>
            {share() > cap()
              ? t('Your answer carries no name. A no shows that someone’s cap is lower than this.')
              : t(
                  'You are asked because each yes tells the others more about it. Your answer carries no name.',
                )}
          </p>
        </Notice>
      </Show>
      <div class="row">
        <Button class="grow" onClick={() => (isPrivate() ? answer('object') : setRejecting(true))}>
          {t('Reject')}
        </Button>
        <Button class="grow" look="primary" onClick={() => answer('approve')}>
          {t('Approve')}
        </Button>
      </div>
      <Show when={isRejecting()}>
        <RejectSheet waiting={props.waiting} title={title()} onClose={() => setRejecting(false)} />
      </Show>
    </article>
  );
}
