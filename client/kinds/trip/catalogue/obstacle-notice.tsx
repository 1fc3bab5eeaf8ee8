import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { obstacleTo } from '@parley/domain/kinds/trip/plan/obstacles.ts';
import { placeIn, townsOn } from '@parley/domain/kinds/trip/plan/stops.ts';
import { For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useTrip } from '../use-trip.ts';

/** Why the search cannot use an item. If it lacks a stop, one tap gives it one. */
export function ObstacleNotice(props: { item: Item }): JSX.Element {
  const { run } = useRoom();
  const { brief } = useTrip();
  const towns = (): string[] =>
    props.item.to ? townsOn(brief().settings) : brief().settings.stops;

  function place(field: 'place' | 'to', town: string): Promise<unknown> {
    const { item } = props;
    const moved = { ...item, [field]: placeIn(town, item[field], brief().settings) };
    return run(editCatalogue, { put: [moved], seen: item });
  }

  return (
    <Show when={obstacleTo(props.item, brief())}>
      {(obstacle) => (
        <Notice tone="unverified" icon="alert" role="status">
          <strong>{t('No plan can have this')}</strong>
          <p>{tell(obstacle().words)}</p>
          <Show when={obstacle().unplaced}>
            {(field) => (
              <div class="row wrap">
                <For each={towns()}>
                  {(town) => (
                    <Button small onClick={() => place(field(), town)}>
                      {t('It is in {town}', { town })}
                    </Button>
                  )}
                </For>
              </div>
            )}
          </Show>
        </Notice>
      )}
    </Show>
  );
}
