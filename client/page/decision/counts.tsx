import { countOf } from '@parley/domain/eligibility/bitset.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { isBinding } from '@parley/domain/view/situation.ts';
import { Show, type JSX } from 'solid-js';
import { t } from '../language.ts';
import { bandOf, BANDS } from '../needs/bands.ts';
import { useDecision } from './decision-context.ts';

export function Counts(props: { children: JSX.Element }): JSX.Element {
  const { counts, held, decision } = useDecision();
  return (
    <div class="counts">
      <div class="grow" role="status" aria-label={t('Counts')}>
        <p class="tallies">
          <span>
            <i class={`mark ${counts().unscreened > 0 ? 'unscreened works' : 'works'}`} />
            {counts().unscreened > 0
              ? t('{count} may work', { count: counts().works })
              : t('{count} works|{count} work', { count: counts().works })}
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
        <Show when={quietCounts(decision())}>
          {(parts) => (
            <p class="hint">
              <span>{parts()[0]} ·</span> <span>{parts()[1]} ·</span> <span>{parts()[2]}</span>
            </p>
          )}
        </Show>
        <Show when={held()}>
          {(need) => <p class="without clip">{t('Without: {need}', { need: need().label })}</p>}
        </Show>
      </div>
      {props.children}
    </div>
  );
}

/** All that can truthfully be said while a need keeps its verdicts to itself. */
function quietCounts({ needs, fitShared, cleared }: DecisionView): string[] | undefined {
  const bands = needs.filter(isBinding).flatMap((need) => bandOf(need) ?? []);
  if (bands.length === 0) return undefined;
  return [
    t('{count} fits the shared needs|{count} fit the shared needs', { count: fitShared }),
    bands.length === 1
      ? t('a private need rules out {band}', { band: BANDS[bands[0]!] })
      : t('{count} private needs rule out more', { count: bands.length }),
    t('{count} cleared for everyone', { count: countOf(cleared) }),
  ];
}
