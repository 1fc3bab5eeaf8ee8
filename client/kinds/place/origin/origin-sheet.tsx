import type { Point } from '@parley/domain/geo/point.ts';
import { setOrigin } from '@parley/domain/kinds/place/commands/area.ts';
import { findLandmarks } from '@parley/domain/region/landmarks/find-landmarks.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { middleOfArea } from '@parley/domain/kinds/place/world.ts';
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { myPosition, PointPicker } from '../../../map/point-picker.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox, TextField } from '../../../page/kit/fields.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { PIN_ICON, POSITION_ICON } from '../../../map/icons.ts';
import { backdropOf } from '../picture/backdrop.ts';
import { PlaceDots } from '../picture/place-dots.tsx';
import { savedPlaces, savePlace } from '../profile/place-memory.ts';

type Start = Point & { readonly name?: string };

/** Nothing here asks any host: its map has no tiles, and its search reads only the pack. */
export function OriginSheet(props: { onClose(): void }): JSX.Element {
  const { run, isRehearsal } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const current = decision().scene.own?.origin;
  const [start, setStart] = createSignal<Start | undefined>(current);
  const [isSecret, setSecret] = createSignal(current?.privacy !== 'open');
  const [sought, setSought] = createSignal('');
  const [savedAs, setSavedAs] = createSignal('');
  const landmarks = createMemo(() => {
    const { terms, world } = decision().scene;
    return sought().trim()
      ? findLandmarks(sought(), { world, middle: middleOfArea(terms, world) }, 4)
      : [];
  });

  /** Leave to show one point is no leave to show the next. */
  function pick({ lat, lon, name }: Start): void {
    setStart({ lat, lon, name: name?.slice(0, 120) });
    setSecret(true);
    setSought('');
  }

  async function startHere(): Promise<void> {
    const here = reported(await myPosition());
    if (here.ok) pick(here.value);
  }

  async function use({ lat, lon, name }: Start): Promise<void> {
    const kept = savedAs().trim();
    if (!(await run(setOrigin, { lat, lon, name: kept || name, secret: isSecret() })).ok) return;
    if (kept) savePlace({ lat, lon, name: kept });
    props.onClose();
  }

  return (
    <Sheet title={t('Your starting point')} onClose={props.onClose}>
      <div class="stack tight">
        <input
          type="search"
          aria-label={t('Find a station or landmark')}
          placeholder={t('Find a station or landmark')}
          value={sought()}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <div class="row wrap">
          <Show
            when={sought().trim()}
            fallback={
              <>
                <Button look="chip" icon={POSITION_ICON} onClick={startHere}>
                  {t('Use my position')}
                </Button>
                <For each={isRehearsal ? [] : savedPlaces()}>
                  {(place) => <StartChip start={place} onPick={pick} />}
                </For>
              </>
            }
          >
            <For
              each={landmarks()}
              fallback={
                <p class="hint">
                  {t('Nothing on this map has that name. A tap on the map works too.')}
                </p>
              }
            >
              {(landmark) => <StartChip start={landmark} onPick={pick} />}
            </For>
          </Show>
        </div>
      </div>
      <PointPicker
        label={t('Where you start')}
        {...backdropOf(decision().scene)}
        tone="own"
        value={start()}
        onPick={pick}
      >
        <PlaceDots />
      </PointPicker>
      <Notice tone={isSecret() ? 'yours' : 'unverified'} icon={isSecret() ? 'lock' : 'people'}>
        {isSecret()
          ? t(
              'It stays on your devices. A need that is measured from it gives away no more than a square of {side}.',
              { side: { metres: 500 } },
            )
          : t(
              'A need that is measured from here can show this exact point, and its name, to everyone.',
            )}
      </Notice>
      <Show when={start()}>
        {(point) => (
          <>
            <details>
              <summary>{t('Save it, or let others see it')}</summary>
              <div class="stack tight">
                <Show when={!isRehearsal}>
                  <TextField
                    label={t('Keep it on this device as')}
                    placeholder={t('Home')}
                    maxLength={120}
                    onInput={setSavedAs}
                  />
                </Show>
                <Checkbox checked={!isSecret()} onChange={(isOpen) => setSecret(!isOpen)}>
                  {t('The exact point is no secret')}
                </Checkbox>
              </div>
            </details>
            <div class="row">
              <Show when={current}>
                <Button
                  look="quiet"
                  onClick={async () => (await run(setOrigin, {})).ok && props.onClose()}
                >
                  {t('Forget it')}
                </Button>
              </Show>
              <Button look="primary" class="grow" onClick={() => use(point())}>
                {point().name
                  ? t('Start from {name}', { name: point().name! })
                  : t('Start from here')}
              </Button>
            </div>
          </>
        )}
      </Show>
    </Sheet>
  );
}

function StartChip(props: { start: Start; onPick(start: Start): void }): JSX.Element {
  return (
    <Button look="chip" icon={PIN_ICON} onClick={() => props.onPick(props.start)}>
      {props.start.name}
    </Button>
  );
}
