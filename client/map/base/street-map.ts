import type { Region } from '@parley/domain/region/region.ts';
import type { Frame } from '../canvas-layer.ts';
import { project } from '../mercator.ts';

/** The part of a region that a base map is drawn from. */
export type Streets = Pick<Region, 'network' | 'shapes' | 'landmarks'>;

interface Ink {
  readonly colour: string;
  /** In pixels at zoom 16. Without one, the outlines are filled. */
  readonly width?: number;
  readonly fromZoom?: number;
  readonly dash?: number[];
}

/** In the order of painting. */
const INKS = {
  park: { colour: '--map-park' },
  water: { colour: '--map-water' },
  river: { colour: '--map-water', width: 4 },
  path: { colour: '--map-path', width: 0.7, fromZoom: 15.5, dash: [3, 2] },
  railway: { colour: '--map-rail', width: 1, fromZoom: 12 },
  lane: { colour: '--map-street', width: 2, fromZoom: 14.5 },
  street: { colour: '--map-street', width: 5, fromZoom: 12 },
  road: { colour: '--map-street', width: 7.5 },
  highway: { colour: '--map-highway', width: 8.5 },
} satisfies Record<string, Ink>;

type InkName = keyof typeof INKS;

interface Figure {
  readonly lines: readonly Float64Array[];
  /** Left, top, right and bottom. */
  readonly box: readonly [number, number, number, number];
}

export function inkOfStreet(tags: ReadonlyMap<string, string>): InkName | undefined {
  const highway = tags.get('highway') ?? '';
  // Pavements would draw every street three times.
  const isClutter =
    tags.has('indoor') ||
    tags.get('area') === 'yes' ||
    /sidewalk|crossing/.test(tags.get('footway') ?? '');
  if (isClutter || tags.get('tunnel') === 'yes') return undefined;
  if (/^(motorway|trunk|primary)/.test(highway)) return 'highway';
  if (/^(secondary|tertiary)/.test(highway)) return 'road';
  if (/^(residential|unclassified|living_street|pedestrian)/.test(highway)) return 'street';
  return highway === 'service' ? 'lane' : 'path';
}

/** Projects a region once, and gives the function that paints it. */
export function streetPainter({ network, shapes }: Streets): (frame: Frame) => void {
  const figures = new Map(Object.keys(INKS).map((name): [string, Figure[]] => [name, []]));
  for (const { type, outlines } of shapes) figures.get(type)?.push(figureOf(outlines.map(project)));
  for (const { tags, path } of network.streets) {
    const ink = inkOfStreet(tags);
    if (ink) figures.get(ink)!.push(figureOf([project(path.map((at) => network.points[at]!))]));
  }

  return (frame) => {
    const { context, zoom } = frame;
    const magnified = 2 ** ((zoom - 16) * 0.7);
    context.clearRect(0, 0, frame.width, frame.height);
    context.lineJoin = 'round';
    for (const [name, { colour, width, fromZoom = 0, dash = [] }] of Object.entries<Ink>(INKS)) {
      if (zoom < fromZoom) continue;
      context.fillStyle = context.strokeStyle = frame.colour(colour);
      context.lineWidth = Math.max(0.6, (width ?? 0) * magnified);
      context.lineCap = dash.length > 0 ? 'butt' : 'round';
      context.setLineDash(dash);
      for (const figure of figures.get(name)!) {
        if (!trace(figure, frame)) continue;
        if (width) context.stroke();
        else context.fill('evenodd');
      }
    }
  };
}

function figureOf(lines: readonly Float64Array[]): Figure {
  let [left, top, right, bottom] = [1, 1, 0, 0];
  for (const line of lines) {
    for (let at = 0; at < line.length; at += 2) {
      left = Math.min(left, line[at]!);
      right = Math.max(right, line[at]!);
      top = Math.min(top, line[at + 1]!);
      bottom = Math.max(bottom, line[at + 1]!);
    }
  }
  return { lines, box: [left, top, right, bottom] };
}

/** Makes a figure the context's path, unless it is out of sight. */
function trace(
  { lines, box }: Figure,
  { context, scale, left, top, width, height }: Frame,
): boolean {
  const isBeside = box[2] * scale < left || box[0] * scale > left + width;
  if (isBeside || box[3] * scale < top || box[1] * scale > top + height) return false;
  context.beginPath();
  for (const line of lines) {
    context.moveTo(line[0]! * scale - left, line[1]! * scale - top);
    for (let at = 2; at < line.length; at += 2) {
      context.lineTo(line[at]! * scale - left, line[at + 1]! * scale - top);
    }
  }
  return true;
}
