import type { Point } from '@parley/domain/geo/point.ts';
import { findLandmarks } from '@parley/domain/region/landmarks/find-landmarks.ts';
import type { Region } from '@parley/domain/region/region.ts';
import { vicinityOf } from '@parley/domain/kinds/report/wording/whereabouts.ts';
import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { myPosition, PointPicker } from '../../../map/point-picker.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t } from '../../../page/language.ts';
import { PIN_ICON, POSITION_ICON } from '../../../map/icons.ts';
import { useMapServices } from '../../../map/services/map-services.ts';
import { AddressSearch } from '../../../map/services/address-search.tsx';
import { useReports } from '../report-page.ts';
import { backdropOf, BaseMap } from './backdrop.tsx';

type OnPick = (point: Point, name?: string) => void;

/** Finds a point by its name, by the device's position or on a map. `children` are further chips. */
export function Locator(props: {
  value: Point | undefined;
  region: Region | undefined;
  onPick: OnPick;
  children?: JSX.Element;
}): JSX.Element {
  const { centre } = useReports();
  const services = useMapServices();

  async function pickHere(): Promise<void> {
    const here = reported(await myPosition());
    if (here.ok) props.onPick(here.value);
  }

  return (
    <>
      <Show
        when={props.region}
        fallback={
          <Show when={services().photon}>
            {(endpoint) => (
              <AddressSearch
                endpoint={endpoint()}
                onPick={({ lat, lon, name }) => props.onPick({ lat, lon }, name)}
              />
            )}
          </Show>
        }
      >
        {(region) => <LandmarkSearch region={region()} onPick={props.onPick} />}
      </Show>
      <div class="row wrap">
        <Button look="chip" icon={POSITION_ICON} onClick={pickHere}>
          {t('Use my position')}
        </Button>
        {props.children}
      </div>
      <Show when={props.value ?? centre()}>
        {(start) => {
          const first = untrack(start);
          return (
            <PointPicker
              label={t('Map. The arrow keys move it, and Enter puts the pin in its middle.')}
              {...backdropOf(first, props.region)}
              value={props.value}
              onPick={props.onPick}
            >
              <BaseMap centre={first} region={props.region} />
            </PointPicker>
          );
        }}
      </Show>
    </>
  );
}

function LandmarkSearch(props: { region: Region; onPick: OnPick }): JSX.Element {
  const [sought, setSought] = createSignal('');
  const found = createMemo(() => findLandmarks(sought(), vicinityOf(props.region), 4));
  let field!: HTMLInputElement;
  return (
    <div class="stack tight">
      <TextField
        ref={field}
        type="search"
        label={t('Find a station or landmark')}
        autocomplete="off"
        value={sought()}
        onInput={setSought}
      />
      <div class="row wrap" aria-live="polite">
        <Show when={sought().trim()}>
          <For
            each={found()}
            fallback={
              <p class="hint">
                {t('Nothing on this map has that name. A tap on the map works too.')}
              </p>
            }
          >
            {({ lat, lon, name }) => (
              <Button
                look="chip"
                icon={PIN_ICON}
                onClick={() => (props.onPick({ lat, lon }, name), field.focus(), setSought(''))}
              >
                {name}
              </Button>
            )}
          </For>
        </Show>
      </div>
    </div>
  );
}
