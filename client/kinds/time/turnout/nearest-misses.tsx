import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { nearestMisses } from '@parley/domain/kinds/time/answers/obstacles.ts';
import { pastCellsAt } from '@parley/domain/kinds/time/grid/past.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { describeTurnout } from '@parley/domain/kinds/time/wording.ts';
import { isBinding } from '@parley/domain/view/situation.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { Button } from '../../../page/kit/button.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';

const MOST_SHOWN = 3;

/** When nothing works: the slots that come closest, and what each lacks. */
export function NearestMisses(props: { onAddDates(): void }): JSX.Element {
  const { room } = useRoom();
  const { decision, select } = useDecision<TimeTypes>();
  const isImpasse = createMemo(() => decision().situation === 'impasse');
  const misses = createMemo(() => {
    if (!isImpasse()) return [];
    const { now, world: grid } = decision().scene;
    const past = pastCellsAt(now, grid);
    return nearestMisses(decision())
      .filter((option) => grid.slots[option]! >= past)
      .slice(0, MOST_SHOWN);
  });

  function lacks(option: number): string {
    const { scene, needs } = decision();
    const against = needs
      .filter((need) => need.id !== 'required' && isBinding(need))
      .filter(({ verdicts }) => verdictAt(verdicts, option) === 'out')
      .map(({ label }) => label);
    return [
      tell(describeTurnout(scene, option)),
      ...(against.length > 0 ? [t('Ruled out by: {need}', { need: against })] : []),
    ].join(' · ');
  }

  const NoDatesLeft = (): JSX.Element => (
    <Section class="no-dates-left" title={t('No dates left')}>
      <Show
        when={room().isOrganiser}
        fallback={<p class="hint">{t('The organiser can add new ones.')}</p>}
      >
        <Button look="primary" icon="plus" onClick={props.onAddDates}>
          {t('Add dates')}
        </Button>
      </Show>
    </Section>
  );

  return (
    <Show when={misses().length > 0} fallback={isImpasse() && <NoDatesLeft />}>
      <Section class="nearest-misses" title={t('Closest so far')}>
        <ol class="list">
          <For each={misses()}>
            {(option) => (
              <li>
                <button type="button" class="item" onClick={() => select(option, { reveal: true })}>
                  <span class="grow">
                    <strong class="clip">{tell(decision().options.labelAt(option))}</strong>
                    <span class="hint">{lacks(option)}</span>
                  </span>
                </button>
              </li>
            )}
          </For>
        </ol>
        <Show when={room().isOrganiser}>
          <p class="hint">{t('You can add dates, or make someone optional.')}</p>
        </Show>
      </Section>
    </Show>
  );
}
