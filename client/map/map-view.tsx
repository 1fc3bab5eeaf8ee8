import 'leaflet/dist/leaflet.css';
import './map.css';
import type { Bounds } from '@parley/domain/geo/bounds.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { Map as LeafletMap, type LatLng, type LatLngBoundsLiteral } from 'leaflet';
import {
  createContext,
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  onMount,
  Show,
  untrack,
  useContext,
  type JSX,
} from 'solid-js';
import { Icon } from '../page/kit/icon.tsx';
import { t } from '../page/language.ts';
import { addCanvasLayer } from './canvas-layer.ts';
import { streetPainter, type Streets } from './base/street-map.ts';
import { namePainter } from './base/street-names.ts';

export interface MapControls {
  readonly leaflet: LeafletMap;
  /** Only ever call these because the person asked. */
  fit(bounds: Bounds): void;
  goTo(point: Point, leastZoom?: number): void;
  bounds(): Bounds;
}

export interface MapViewProps {
  readonly label: string;
  /** What is in sight at first, and what "Show the whole area" goes back to. A change moves nothing. */
  readonly bounds: Bounds;
  /** With it, the map opens as close as it takes for `bounds` to fill it, around this point. */
  readonly heart?: Point;
  readonly streets?: Streets;
  readonly credit?: string;
  /** A tap, or Enter for the middle of the map. */
  readonly onTap?: (point: Point) => void;
  readonly onMove?: (controls: MapControls) => void;
  readonly ref?: (controls: MapControls) => void;
  /** Layers, such as `Dots`, `Pin` and `Tiles`, and anything to lay over the map. */
  readonly children?: JSX.Element;
}

const MOST_ZOOM_TO_FILL = 2;
const SMALL_RESIZE = 60;

const MapContext = createContext<MapControls>();

export function useMap(): MapControls {
  return useContext(MapContext)!;
}

/** A map that fills its parent. By itself it asks no host for anything. */
export function MapView(props: MapViewProps): JSX.Element {
  let surface!: HTMLDivElement;
  const [controls, setControls] = createSignal<MapControls>();

  onMount(() => {
    const map = openMap(surface, props.bounds, props.heart);
    const { leaflet } = map;
    leaflet.on('click', ({ latlng }) => props.onTap?.(pointOf(latlng)));
    leaflet.on('moveend', () => props.onMove?.(map));
    setControls(map);
    props.ref?.(map);
  });

  const zoomBy = (steps: number): unknown => controls()!.leaflet.zoomIn(steps);
  return (
    <div class="map">
      <div
        ref={surface}
        class="map-surface"
        role="application"
        aria-label={props.label}
        onKeyDown={({ key }) => key === 'Enter' && tapMiddle(controls()!.leaflet)}
      />
      <div class="map-buttons" data-repeats>
        <button type="button" class="map-zoom" aria-label={t('Zoom in')} onClick={() => zoomBy(1)}>
          <Icon shape="M12 6v12M6 12h12" />
        </button>
        <button
          type="button"
          class="map-zoom"
          aria-label={t('Zoom out')}
          onClick={() => zoomBy(-1)}
        >
          <Icon shape="M6 12h12" />
        </button>
        <button
          type="button"
          aria-label={t('Show the whole area')}
          onClick={() => controls()!.fit(props.bounds)}
        >
          <Icon shape="M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4" />
        </button>
      </div>
      <Show when={controls()} keyed>
        {(map) => (
          <MapContext.Provider value={map}>
            <StreetLayer streets={props.streets} />
            {props.children}
          </MapContext.Provider>
        )}
      </Show>
      <Show when={props.credit}>
        <p class="map-credit">{props.credit}</p>
      </Show>
    </div>
  );
}

function tapMiddle(leaflet: LeafletMap): void {
  leaflet.fire('click', { latlng: leaflet.getCenter() });
}

function StreetLayer(props: { streets?: Streets }): JSX.Element {
  const { leaflet } = useMap();
  const streets = createMemo(() => props.streets);
  createEffect(() => {
    const drawn = streets();
    if (!drawn) return;
    const painters = [streetPainter(drawn), namePainter(drawn)];
    const layer = addCanvasLayer(leaflet, 'streets', 160, (frame) =>
      painters.forEach((paint) => paint(frame)),
    );
    untrack(layer.repaint);
    onCleanup(layer.remove);
  });
  return undefined;
}

function openMap(surface: HTMLElement, first: Bounds, heart?: Point): MapControls {
  const animate = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const leaflet = new LeafletMap(surface, {
    minZoom: 2,
    maxZoom: 19,
    zoomSnap: 0.25,
    zoomAnimation: animate,
    fadeAnimation: animate,
    inertia: animate,
    trackResize: false,
    // The page draws its own buttons and credit.
    zoomControl: false,
    attributionControl: false,
  });
  leaflet.createPane('streets').style.zIndex = '100';
  const fit = (bounds: Bounds, gently = animate): void =>
    void leaflet.fitBounds(latLngBounds(bounds), {
      // Wide enough to keep clear of the buttons.
      padding: [56, 20],
      maxZoom: 17,
      animate: gently,
    });
  function open(): void {
    fit(first, false);
    if (!heart || surface.clientHeight === 0) return;
    const box = latLngBounds(first);
    const zoom = Math.min(
      leaflet.getBoundsZoom(box, true),
      leaflet.getZoom() + MOST_ZOOM_TO_FILL,
      17,
    );
    leaflet
      .setView([heart.lat, heart.lon], zoom, { animate: false })
      .panInsideBounds(box, { animate: false });
  }
  open();

  // After a real change of shape, as when a phone is turned, the map shows what it showed before.
  // A small one, such as a line of text that wraps beside it, must not shift it at all.
  let isUnmoved = true;
  leaflet.on('movestart', () => (isUnmoved = false));
  let size = leaflet.getSize();
  const resizing = new ResizeObserver(() => {
    if (surface.clientHeight === 0) return;
    const isReshaped = size.distanceTo([surface.clientWidth, surface.clientHeight]) > SMALL_RESIZE;
    leaflet.invalidateSize({ pan: isReshaped });
    size = leaflet.getSize();
    if (!isReshaped || !isUnmoved) return;
    open();
    isUnmoved = true;
  });
  resizing.observe(surface);
  const listening = new AbortController();
  matchMedia('(prefers-color-scheme: dark)').addEventListener(
    'change',
    () => leaflet.fire('themechange'),
    listening,
  );
  // A canvas does not notice when the page's font arrives.
  document.fonts.addEventListener('loadingdone', () => leaflet.fire('fontchange'), listening);
  onCleanup(() => {
    resizing.disconnect();
    listening.abort();
    leaflet.remove();
  });

  return {
    leaflet,
    fit: (bounds) => fit(bounds),
    goTo: ({ lat, lon }, leastZoom = 16) =>
      void leaflet.setView([lat, lon], Math.max(leastZoom, leaflet.getZoom()), { animate }),
    bounds() {
      const seen = leaflet.getBounds();
      return {
        south: seen.getSouth(),
        west: seen.getWest(),
        north: seen.getNorth(),
        east: seen.getEast(),
      };
    },
  };
}

export function pointOf(latLng: LatLng): Point {
  const { lat, lng } = latLng.wrap();
  return { lat: Math.round(lat * 1e6) / 1e6, lon: Math.round(lng * 1e6) / 1e6 };
}

function latLngBounds({ south, west, north, east }: Bounds): LatLngBoundsLiteral {
  return [
    [south, west],
    [north, east],
  ];
}
