import { ICS_MEDIA_TYPE } from '@parley/domain/calendar/write-ics.ts';
import { MINUTE } from '@parley/domain/calendar/days.ts';
import { wallText } from '@parley/domain/calendar/wording.ts';
import { boundsAround, boundsOf, cornersOf, type Bounds } from '@parley/domain/geo/bounds.ts';
import { hasPosition, type Point } from '@parley/domain/geo/point.ts';
import { planArrival } from '@parley/domain/kinds/place/commands/travel.ts';
import { zoneOf } from '@parley/domain/kinds/place/needs/local-time.ts';
import type { Place } from '@parley/domain/region/region.ts';
import { arrivalPlan } from '@parley/domain/kinds/place/travel/arrival.ts';
import type { Journey } from '@parley/domain/kinds/place/travel/journey.ts';
import { meetingOf, ownTimeIn } from '@parley/domain/kinds/place/travel/meeting-time.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { Mode } from '@parley/domain/kinds/place/scene.ts';
import { createMemo, createSignal, For, onCleanup, Show, type JSX } from 'solid-js';
import { MapView } from '../../../map/map-view.tsx';
import { Line, Pin } from '../../../map/overlays.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { Notice } from '../../../page/kit/notice.tsx';
import { language, t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { OriginButton } from '../origin/origin-button.tsx';
import { backdropOf } from '../picture/backdrop.ts';
import './journey.css';

/** This person's route, when to leave and a calendar file. Its map has no tiles to give them away. */
export function YourWay(props: { place: Place; mode: Mode }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const { run } = useRoom();
  const [now, setNow] = createSignal(Date.now());
  const ticking = setInterval(() => setNow(Date.now()), MINUTE);
  onCleanup(() => clearInterval(ticking));

  const plan = createMemo(() =>
    arrivalPlan(decision(), props.place, { mode: props.mode, now: now() }),
  );
  const pin = (): Point | undefined => (hasPosition(props.place) ? props.place : undefined);
  const zone = () => zoneOf(decision().scene.world.region);
  const shownTime = createMemo(() => {
    const start = plan().meeting?.start;
    return start === undefined ? '' : wallText(start, zone());
  });
  // Another start or mode is the person's own doing, so the map may then frame the route anew.
  const routeKey = () =>
    plan().journey && JSON.stringify([decision().scene.own?.origin, props.mode]);

  function changeTime(typed: string): void {
    const [date, time] = typed.split('T');
    // A year passes through 0002, 0020 and 0202 while it is typed.
    if (/^2\d{3}-/.test(typed)) void run(planArrival, { date, time });
  }

  return (
    <>
      <div class="row wrap journey-settings">
        <TextField
          type="datetime-local"
          label={t('Be there at')}
          value={shownTime()}
          onInput={changeTime}
        />
        <Show when={meetingOf(decision()) && ownTimeIn(decision()) !== undefined}>
          <Button look="chip" onClick={() => run(planArrival, { time: null })}>
            {t('Use the group’s time')}
          </Button>
        </Show>
        <Show when={pin()}>
          <OriginButton />
        </Show>
      </div>
      <Show when={plan().journey} fallback={<p class="hint">{tell(plan().advice)}</p>}>
        <Notice tone="yours" icon="lock" role="status">
          <strong>{tell(plan().advice)}</strong>
          <ol class="journey-steps">
            <For each={plan().steps.map((step) => tell(step))}>{(step) => <li>{step}</li>}</For>
          </ol>
        </Notice>
      </Show>
      <Show when={routeKey()} keyed>
        <div class="map-picker journey-map">
          <MapView
            label={t('Your route')}
            {...backdropOf(decision().scene)}
            bounds={frameOf(pin()!, plan().journey)}
          >
            <For each={plan().journey?.legs}>
              {(leg) => (
                <Line
                  path={leg.path}
                  tone="own"
                  dashed={
                    plan().journey?.estimated ||
                    (props.mode === 'transit' && leg.mode !== 'transit')
                  }
                />
              )}
            </For>
            <Show when={decision().scene.own?.origin}>
              {(origin) => <Pin at={origin()} tone="own" />}
            </Show>
            <Pin at={pin()!} />
          </MapView>
        </div>
      </Show>
      <Show when={plan().calendar}>
        <Button
          onClick={() => download('parley.ics', ICS_MEDIA_TYPE, plan().calendar!(language()))}
        >
          {t('Add to my calendar')}
        </Button>
      </Show>
    </>
  );
}

/** With room around the ends for their pins. */
function frameOf(place: Point, journey?: Journey): Bounds {
  const route = boundsOf([place, ...(journey?.legs.flatMap(({ path }) => path) ?? [])]);
  return boundsOf(cornersOf(route).flatMap((corner) => cornersOf(boundsAround(corner, 120))));
}
