import { joinPaths, simplify } from '@parley/domain/geo/outline.ts';
import type { Frame } from '../canvas-layer.ts';
import { emptyLabelSpace, shortened, writeLabel } from './label-space.ts';
import { project } from '../mercator.ts';
import { inkOfStreet, type Streets } from './street-map.ts';

interface Name {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** Of the straight stretch that it must fit. */
  readonly length: number;
  readonly fromZoom: number;
}

const LANDMARK_ZOOMS = new Map(
  Object.entries({
    town: 10,
    village: 12,
    suburb: 12,
    quarter: 14,
    station: 14,
    park: 15,
    square: 16,
  }),
);
const STREET_ZOOM = 15;
const STRAIGHT_WITHIN_METRES = 4;
const PIXELS_BETWEEN_REPEATS = 260;

/** Writes the names of districts, stations and parks, and those of streets once they fit. */
export function namePainter(streets: Streets): (frame: Frame) => void {
  const landmarks = landmarkNames(streets);
  let withStreets: Name[] | undefined;

  return ({ context, zoom, scale, left, top, width, height, colour, font }) => {
    const names =
      zoom < STREET_ZOOM ? landmarks : (withStreets ??= [...landmarks, ...streetNames(streets)]);
    const claim = emptyLabelSpace();
    const written = new Map<string, [number, number][]>();
    context.font = `11px ${font}`;
    context.fillStyle = colour('--map-name');
    context.strokeStyle = colour('--map-land');
    for (const { text, angle, length, fromZoom, ...at } of names) {
      const [x, y] = [at.x * scale, at.y * scale];
      if (zoom < fromZoom || x < left || x > left + width || y < top || y > top + height) continue;
      const span = context.measureText(text).width;
      const twins = written.get(text) ?? [];
      if (
        span > length * scale ||
        twins.some(([a, b]) => Math.hypot(a - x, b - y) < PIXELS_BETWEEN_REPEATS)
      )
        continue;
      if (!claim(x, y, span + 16, angle)) continue;
      written.set(text, [...twins, [x, y]]);
      context.save();
      context.translate(x - left, y - top);
      context.rotate(angle);
      writeLabel(context, text, 0, 0);
      context.restore();
    }
  };
}

function landmarkNames({ landmarks }: Streets): Name[] {
  return landmarks
    .flatMap((landmark) => {
      const [x = 0, y = 0] = project([landmark]);
      const fromZoom = LANDMARK_ZOOMS.get(landmark.type);
      return fromZoom
        ? [{ text: shortened(landmark.name), x, y, angle: 0, length: 1, fromZoom }]
        : [];
    })
    .sort((a, b) => a.fromZoom - b.fromZoom);
}

/** A street comes in short pieces, so they are joined before straight stretches are looked for. */
function streetNames({ network }: Streets): Name[] {
  const pieces = new Map<string, (readonly number[])[]>();
  for (const { tags, path } of network.streets) {
    const name = tags.get('name');
    if (name && (inkOfStreet(tags) ?? 'path') !== 'path' && !pieces.get(name)?.push(path))
      pieces.set(name, [path]);
  }
  const names: Name[] = [];
  for (const [name, paths] of pieces) {
    for (const path of joinPaths(paths, false)) {
      const line = project(
        simplify(
          path.map((at) => network.points[at]!),
          STRAIGHT_WITHIN_METRES,
        ),
      );
      for (let at = 0; at + 3 < line.length; at += 2) {
        const [x = 0, y = 0, toX = 0, toY = 0] = line.subarray(at);
        const [angle, length] = [Math.atan((toY - y) / (toX - x)), Math.hypot(toX - x, toY - y)];
        // A long stretch offers several spots, so that one is in sight however close the map is.
        for (const [share, room] of [
          [0.5, 1],
          [0.2, 0.4],
          [0.8, 0.4],
        ] as const) {
          const spot = { x: x + (toX - x) * share, y: y + (toY - y) * share };
          names.push({
            ...spot,
            text: shortened(name),
            angle,
            length: length * room,
            fromZoom: STREET_ZOOM,
          });
        }
      }
    }
  }
  return names.sort((a, b) => b.length - a.length);
}
