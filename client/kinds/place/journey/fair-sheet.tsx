import { boundsAround, centreOf, type Bounds } from '@parley/domain/geo/bounds.ts';
import { cellOf } from '@parley/domain/geo/cell.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { shareStart } from '@parley/domain/kinds/place/commands/travel.ts';
import { FEWEST_STARTS } from '@parley/domain/kinds/place/merit.ts';
import { MODES, STREET_MODES, type Mode } from '@parley/domain/region/streets/modes.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { MapView } from '../../../map/map-view.tsx';
import { Line, Pin } from '../../../map/overlays.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { OriginButton } from '../origin/origin-button.tsx';
import { backdropOf } from '../picture/backdrop.ts';
import './journey.css';
import { ModeChips } from './mode-chips.tsx';

export function FairSheet(props: { onClose(): void }): JSX.Element {
  const { run, nameOf } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const scene = () => decision().scene;
  const shared = () => scene().terms.starts.get(scene().self);
  const sharers = () => scene().takingPart.filter((member) => scene().terms.starts.has(member));
  const modes = (): readonly Mode[] => (scene().world.region.transit ? MODES : STREET_MODES);
  const [mode, setMode] = createSignal(
    modes().find((each) => each === scene().own?.mode) ?? 'foot',
  );
  const share = async (how?: Mode): Promise<unknown> =>
    (await run(shareStart, { mode: how })).ok && props.onClose();

  return (
    <Sheet title={t('A fair meeting point')} onClose={props.onClose}>
      <p>
        {sharers().length >= FEWEST_STARTS
          ? t('The places are in order of the longest journey, counting {names}.', {
              names: sharers().map(nameOf),
            })
          : t(
              'Once two people share roughly where they start, the places that nobody has far to go to come first.',
            )}
      </p>
      <Show when={sharers().length === 1}>
        <p class="hint">{t('So far: {names}.', { names: sharers().map(nameOf) })}</p>
      </Show>
      <div class="row">
        <OriginButton />
      </div>
      <Show
        when={scene().own?.origin}
        keyed
        fallback={<p class="hint">{t('With a starting point, you can take part.')}</p>}
      >
        {(origin) => (
          <>
            <div class="map-picker journey-map">
              <MapView
                label={t('What the others would learn')}
                {...backdropOf(scene())}
                bounds={boundsAround(centreOf(cellOf(origin)), 400)}
              >
                <Line path={outlineOf(cellOf(origin))} />
                <Pin at={origin} tone="own" />
              </MapView>
            </div>
            <ModeChips modes={modes()} value={mode()} onPick={setMode} />
            <Notice tone="unverified" icon="people">
              <p>
                {t(
                  'Everyone in the room can learn this 500 m square and how you travel, under your name. The exact point stays on your devices.',
                )}
              </p>
              <p>
                {t(
                  'Once anyone shares a square, private distances leave the shortlist alone and count when you answer. One that you stated before could still be traced to you.',
                )}
              </p>
            </Notice>
            <Button look="primary" onClick={() => share(mode())}>
              {shared() ? t('Update my square') : t('Share my square')}
            </Button>
          </>
        )}
      </Show>
      <Show when={shared()}>
        <Button look="quiet" onClick={() => share()}>
          {t('Stop counting my journey')}
        </Button>
      </Show>
    </Sheet>
  );
}

function outlineOf({ south, west, north, east }: Bounds): Point[] {
  return [south, north, north, south, south].map((lat, corner) => ({
    lat,
    lon: corner === 2 || corner === 3 ? east : west,
  }));
}
