import { factsWorthChecking } from '@parley/domain/kinds/place/facts/worth-checking.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { Icon } from '../../../page/kit/icon.tsx';
import { Mark } from '../../../page/kit/mark.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';

export function OpenFacts(): JSX.Element {
  const { decision, select } = useDecision<PlaceTypes>();
  const open = createMemo(() => factsWorthChecking(decision(), 3));
  return (
    <Show
      when={open().length > 0}
      fallback={<p class="empty">{t('No fact would make a difference just now.')}</p>}
    >
      <ul class="list">
        <Index each={open()}>
          {(each) => (
            <li>
              <button
                type="button"
                class="item"
                onClick={() => select(each().option, { reveal: true })}
              >
                <Mark answer="unverified" />
                <span class="grow">
                  <strong>{decision().scene.world.places[each().option]?.name}</strong>
                  <span class="hint">
                    {t('Not confirmed: {facts}', {
                      facts: each().facts.map(({ label }) => label),
                    })}
                  </span>
                </span>
                <Icon shape="forward" />
              </button>
            </li>
          )}
        </Index>
      </ul>
    </Show>
  );
}
