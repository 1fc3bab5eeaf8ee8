// The browser's half of map-repaint.bench.ts.
import 'leaflet/dist/leaflet.css';
import * as stock from 'leaflet';
import { addDotLayer, dotRadius } from '@parley/client/map/dots/dot-layer.ts';
import { race } from './measure.ts';

const COLOURS = { '--out': '#888', '--unverified': '#b70', '--works': '#184' };
const STYLES = [
  { shape: 'disc', colour: '--out', size: 1 },
  // A ring has no edge around it, so this makes it as wide as its marker.
  { shape: 'ring', colour: '--unverified', size: 1.2 },
  { shape: 'disc', colour: '--works', size: 1 },
] as const;

export async function repaintTimes(points: { lat: number; lon: number; name: string }[]) {
  const corners = points.map(({ lat, lon }): [number, number] => [lat, lon]);
  const surface = () => {
    const element = document.body.appendChild(document.createElement('div'));
    element.style.cssText = `position:fixed;inset:0;--map-paper:#fff;${Object.entries(COLOURS)
      .map((pair) => pair.join(':'))
      .join(';')}`;
    return element;
  };
  // Two states to flip between, as a finger that presses and lets go does.
  const states = [0, 1].map((shift) => Uint8Array.from(points, (_, at) => (at + shift) % 3));
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  /** A canvas only records what it is told. Reading a pixel makes it do the drawing. */
  const finish = (element: HTMLElement) =>
    element.querySelector('canvas')!.getContext('2d')!.getImageData(0, 0, 1, 1);

  const ours = surface();
  const map = stock.map(ours, { zoomSnap: 0.25 }).fitBounds(corners);
  const layer = addDotLayer(map);

  const theirs = surface();
  const stockMap = stock.map(theirs, { preferCanvas: true, zoomSnap: 0.25 }).fitBounds(corners);
  const radius = dotRadius(map.getZoom(), points.length);
  const markers = corners.map((at) =>
    stock.circleMarker(at, { radius, weight: 1 }).addTo(stockMap),
  );
  const stockStyles = Object.values(COLOURS).map((colour, look) =>
    look === 1
      ? { color: colour, fillColor: '#fff', fillOpacity: 1 }
      : { color: '#fff', fillColor: colour, fillOpacity: 1 },
  );
  await nextFrame();

  let turn = 0;
  const times = await race({
    parley() {
      layer.show({ points, styles: STYLES, looks: states[++turn % 2] });
      finish(ours);
    },
    circleMarkers() {
      markers.forEach((marker, at) => marker.setStyle(stockStyles[states[turn % 2][at]]));
      // Leaflet would do this in the next frame. Calling it leaves the wait out of its time.
      (stockMap.getRenderer(markers[0]) as any)._redraw();
      finish(theirs);
    },
  });

  const inked = (element: HTMLElement) => {
    const canvas = element.querySelector('canvas')!;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel >>> 24 > 127).length;
  };
  return { ...times, inkRatio: inked(ours) / inked(theirs) };
}

Object.assign(globalThis, { repaintTimes });
