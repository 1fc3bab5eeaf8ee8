import { OUTING_NAMES } from '@parley/domain/kinds/place/outing.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../page/kit/button.tsx';
import { t } from '../../page/language.ts';
import { useDecision } from '../../page/decision/decision-context.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { AREA_ICON, FAIR_ICON, TIMETABLE_ICON } from '../../map/icons.ts';
import { OriginButton } from './origin/origin-button.tsx';
import { confirmedFacts } from './profile/place-memory.ts';
import { AddPlaceSheet } from './area/add-place-sheet.tsx';
import { AreaSheet } from './area/area-sheet.tsx';
import { EdgeNotice } from './area/edge-notice.tsx';
import { FairSheet } from './journey/fair-sheet.tsx';
import { KnownFacts } from './profile/known-facts.tsx';
import { OutingSheet } from './outing/outing-sheet.tsx';
import { TimetableSheet } from './journey/timetable-sheet.tsx';
import { WorthChecking } from './card/worth-checking.tsx';
import { loadHours } from '@parley/domain/kinds/place/needs/open-rule.ts';

export function PlacePanels(): JSX.Element {
  // Now that the room is usable, so that a need about hours also works if the network goes.
  loadHours().catch(() => {});
  const { room, isRehearsal } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const [sheet, showSheet] = createSignal<'outing' | 'area' | 'fair' | 'timetable'>();
  const area = () => decision().scene.terms.area;
  const isOnMap = () => decision().scene.world.isOnMap;
  return (
    <Show when={!decision().agreement}>
      <div class="place-panels">
        <div class="row wrap">
          <Show when={isOnMap()}>
            <OriginButton />
            <Button look="chip" icon={FAIR_ICON} onClick={() => showSheet('fair')}>
              {t('Meet fairly')}
            </Button>
          </Show>
          <Show when={room().isOrganiser}>
            <Button look="chip" icon="edit" onClick={() => showSheet('outing')}>
              {t('Outing: {outing}', { outing: OUTING_NAMES[decision().scene.terms.outing] })}
            </Button>
            <Button look="chip" icon={AREA_ICON} onClick={() => showSheet('area')}>
              {area()
                ? t('Area: {distance}', { distance: { metres: area()!.metres } })
                : isOnMap()
                  ? t('Area')
                  : t('Load other places')}
            </Button>
          </Show>
          <AddPlaceButton />
          <Show when={room().isOrganiser && !isRehearsal && isOnMap()}>
            <Button look="chip" icon={TIMETABLE_ICON} onClick={() => showSheet('timetable')}>
              {t('Timetable')}
            </Button>
          </Show>
        </div>
        <Show
          when={
            room().isOrganiser &&
            !isRehearsal &&
            isOnMap() &&
            (area() || decision().situation === 'impasse')
          }
        >
          <EdgeNotice onWiden={() => showSheet('area')} />
        </Show>
        <Show when={decision().counts.unverified > 0}>
          <WorthChecking />
        </Show>
        <Show when={!isRehearsal && confirmedFacts().length > 0}>
          <KnownFacts />
        </Show>
      </div>
      <Show when={sheet() === 'fair'}>
        <FairSheet onClose={() => showSheet()} />
      </Show>
      <Show when={sheet() === 'timetable'}>
        <TimetableSheet onClose={() => showSheet()} />
      </Show>
      <Show when={sheet() === 'outing'}>
        <OutingSheet onClose={() => showSheet()} />
      </Show>
      <Show when={sheet() === 'area'}>
        <AreaSheet onClose={() => showSheet()} />
      </Show>
    </Show>
  );
}

export function AddPlaceButton(): JSX.Element {
  const { decision } = useDecision();
  const [isOpen, setOpen] = createSignal(false);
  return (
    <Show when={!decision().agreement}>
      <Button look="chip" icon="plus" onClick={() => setOpen(true)}>
        {t('Add a place')}
      </Button>
      <Show when={isOpen()}>
        <AddPlaceSheet onClose={() => setOpen(false)} />
      </Show>
    </Show>
  );
}
