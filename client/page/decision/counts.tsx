import { isBinding } from '@parley/domain/view/situation.ts';
import { Show, type JSX } from 'solid-js';
import { t } from '../language.ts';
import { useDecision } from './decision-context.ts';

export function Counts(props: { children: JSX.Element }): JSX.Element {
  const { counts, held, isDrawHeld, decision } = useDecision();
  const toAsk = () =>
    decision()
      .needs.filter((need) => isBinding(need) && need.isQuestion)
      .map(({ label }) => label);
  const isSure = (): boolean => counts().unscreened === 0;
  return (
    <div class="counts">
      <div class="grow" role="status" aria-label={t('Counts')}>
        <p class="tallies">
          <span>
            <i class={`mark ${isSure() ? 'works' : 'unscreened works'}`} />
            {isSure()
              ? t('{count} works|{count} work', { count: counts().works })
              : t('{count} may work', { count: counts().works })}
          </span>{' '}
          <span>
            <i class="mark unverified" />
            {t('{count} unverified', { count: counts().unverified })}
          </span>{' '}
          <span>
            <i class="mark out" />
            {t('{count} out', { count: counts().out })}
          </span>
        </p>
        <Show when={toAsk().length > 0}>
          <p class="hint clip">{t('Still to ask: {needs}', { needs: toAsk() })}</p>
        </Show>
        <Show when={held()}>
          {(need) => <p class="without clip">{t('Without: {need}', { need: need().label })}</p>}
        </Show>
        <Show when={isDrawHeld()}>
          <p class="without clip">{t('The shortlist without private needs')}</p>
        </Show>
      </div>
      {props.children}
    </div>
  );
}
