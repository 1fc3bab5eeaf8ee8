import type { Point } from '@parley/domain/geo/point.ts';
import { Circle, DivIcon, Marker, Polyline, type Layer } from 'leaflet';
import { createEffect, onCleanup, type JSX } from 'solid-js';
import { useMap } from './map-view.tsx';

/** `own` is for what only this person sees. */
type Tone = 'plain' | 'own';

export function Pin(props: { at: Point; label?: string; tone?: Tone }): JSX.Element {
  return layerOf(() => {
    const html = (
      <span class={`map-pin map-${props.tone ?? 'plain'}`}>
        <b>{props.label}</b>
      </span>
    ) as HTMLElement;
    const icon = new DivIcon({ html, className: '', iconSize: [0, 0] });
    return new Marker([props.at.lat, props.at.lon], { icon, interactive: false, keyboard: false });
  });
}

export function Line(props: {
  path: readonly Point[];
  tone?: Tone;
  dashed?: boolean;
}): JSX.Element {
  return layerOf(
    () =>
      new Polyline(
        props.path.map(({ lat, lon }) => [lat, lon]),
        {
          className: `map-line map-${props.tone ?? 'plain'}`,
          weight: 4,
          dashArray: props.dashed ? '2 8' : undefined,
          interactive: false,
        },
      ),
  );
}

export function Ring(props: { centre: Point; metres: number }): JSX.Element {
  return layerOf(
    () =>
      new Circle([props.centre.lat, props.centre.lon], {
        radius: props.metres,
        className: 'map-line map-plain',
        weight: 1.5,
        dashArray: '6 5',
        fill: false,
        interactive: false,
      }),
  );
}

function layerOf(make: () => Layer): undefined {
  const { leaflet } = useMap();
  createEffect(() => {
    const layer = make().addTo(leaflet);
    onCleanup(() => layer.remove());
  });
}
