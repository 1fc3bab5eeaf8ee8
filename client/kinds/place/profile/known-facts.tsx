import { attestFact } from '@parley/domain/kinds/place/commands/facts.ts';
import { factFields } from '@parley/domain/kinds/place/facts/place-facts.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createMemo, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { FactRow } from './fact-row.tsx';
import { confirmedFacts } from './place-memory.ts';

/** Offers what this person confirmed in other decisions. None of it is shared without a tap. */
export function KnownFacts(): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const unshared = createMemo(() => {
    const { world, terms, self } = decision().scene;
    const keys = new Set(factFields(world).map(({ key }) => key));
    return confirmedFacts().filter(
      ({ place, key }) =>
        keys.has(key) &&
        world.options.positionOf(place) >= 0 &&
        !terms.attested.get(place)?.get(key)?.has(self),
    );
  });
  return (
    <Show when={unshared().length > 0}>
      <details>
        <summary>
          {t('You confirmed {count} fact here before|You confirmed {count} facts here before', {
            count: unshared().length,
          })}
        </summary>
        <div class="stack tight">
          <p class="hint">
            {t('Only you see these. One that you share goes out in your name, as true today.')}
          </p>
          <ul class="list">
            <For each={unshared()}>
              {(fact) => (
                <FactRow fact={fact}>
                  <Button
                    small
                    onClick={() =>
                      run(attestFact, { option: fact.place, fact: fact.key, value: fact.value })
                    }
                  >
                    {t('Share')}
                  </Button>
                </FactRow>
              )}
            </For>
          </ul>
        </div>
      </details>
    </Show>
  );
}
