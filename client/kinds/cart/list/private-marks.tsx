import { fitOf, optionOf } from '@parley/domain/kinds/cart/needs/fit.ts';
import { answerAt } from '@parley/domain/eligibility/verdicts.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t } from '../../../page/language.ts';
import { useCart } from '../use-cart.ts';
import { StepUpSheet } from '../../../page/needs/ladder.tsx';

/** Its owner sees every mark of a quiet need, and would not know that the others have stopped to. */
export function PrivateMarks(): JSX.Element {
  const { decision, terms } = useCart();
  const [isWeighing, setWeighing] = createSignal(false);
  const silent = createMemo(() => {
    const view = decision();
    if (view.privateNeeds.length === 0) return undefined;
    return [...terms().basket.lines.values()]
      .filter(({ goods }) => optionOf(view, goods) >= 0)
      .flatMap(({ goods }) =>
        fitOf(view, goods).answers.filter(
          ({ need, answer }) =>
            answer === 'out' &&
            answerAt(need.publicly.verdicts, optionOf(view, goods)) === 'unscreened',
        ),
      )[0]?.need;
  });
  return (
    <Show when={silent()}>
      {(need) => (
        <Notice tone="yours" icon="lock">
          <p>
            {t(
              '“{need}” has marked all that it may by itself. The others do not see every item that it rules out.',
              {
                need: need().label,
              },
            )}
          </p>
          <Button small onClick={() => setWeighing(true)}>
            {t('See what it would show')}
          </Button>
          <Show when={isWeighing()}>
            <StepUpSheet need={need()} rung="map" onClose={() => setWeighing(false)} />
          </Show>
        </Notice>
      )}
    </Show>
  );
}
