import { hasPosition, type Point } from '@parley/domain/geo/point.ts';
import type { Map as LeafletMap } from 'leaflet';
import { equalFlat } from 'lib0/array';
import { addCanvasLayer, type Frame } from '../canvas-layer.ts';
import { paintAccents, type NamedDot } from './dot-accents.ts';
import { drawDot, spriteOf, stampUnder, type DotStyle, type Sprite } from './dot-sprites.ts';
import { project } from '../mercator.ts';

export interface Dots {
  /** One without a position is not drawn. */
  readonly points: readonly (Partial<Point> & { readonly name: string })[];
  /** Later styles are painted over earlier ones, and are easier to tap. */
  readonly styles: readonly DotStyle[];
  /** For each point, its position in `styles`. */
  readonly looks: Uint8Array;
  /** Points that stand out, and are named at any zoom where there is room. */
  readonly lifted?: readonly number[];
  /** Points with a square around them. */
  readonly framed?: readonly number[];
  readonly selected?: number;
}

export interface DotLayer {
  show(dots: Dots): void;
  /** The dot that a finger at this point means, if any. */
  dotNear(point: Point): number | undefined;
  remove(): void;
}

const NOWHERE: Point = { lat: Number.NaN, lon: Number.NaN };
const MARGIN = 48;
const FINGER_RADIUS = 22;
/** With no more dots in sight than this for each 100 px square, each gets its name. */
const NAMED_DENSITY = 3;

/**
 * Any number of dots on one canvas. Each style is rasterised once and then copied into a pixel
 * buffer, which is many times faster than a path for each dot, and as sharp.
 */
export function addDotLayer(map: LeafletMap): DotLayer {
  let dots: Dots = { points: [], styles: [], looks: new Uint8Array() };
  let flat = project([]);
  let image: ImageData | undefined;
  let sprites: { key: string; byLook: Sprite[] } | undefined;

  function spritesFor({ ratio, colour, context }: Frame, radius: number): Sprite[] {
    const paper = colour('--map-paper');
    const key = JSON.stringify([dots.styles, radius, ratio, paper, context.canvas.width]);
    if (sprites?.key === key) return sprites.byLook;
    const byLook = dots.styles.map((style) =>
      spriteOf(Math.ceil((radius * style.size + 2) * ratio), context.canvas.width, (target) => {
        target.scale(ratio, ratio);
        drawDot(target, style.shape, radius * style.size, colour(style.colour), paper);
      }),
    );
    sprites = { key, byLook };
    return byLook;
  }

  function paint(frame: Frame): void {
    const { context, scale, left, top, ratio } = frame;
    const { width, height } = context.canvas;
    const radius = dotRadius(frame.zoom, dots.points.length);
    if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer).fill(0);
    const { looks } = dots;
    const inSight: number[] = [];
    // From the top down, so that in a crowd most pixels are already covered and cost nothing.
    for (const [look, sprite] of [...spritesFor(frame, radius).entries()].reverse()) {
      const { reach } = sprite;
      for (let dot = looks.indexOf(look); dot >= 0; dot = looks.indexOf(look, dot + 1)) {
        const x = Math.round((flat[dot * 2]! * scale - left) * ratio);
        const y = Math.round((flat[dot * 2 + 1]! * scale - top) * ratio);
        if (!(x >= reach && y >= reach && x <= width - reach && y <= height - reach)) continue;
        stampUnder(sprite, pixels, y * width + x);
        inSight.push(dot);
      }
    }
    context.putImageData(image, 0, 0);
    paintAccents(frame, namedDots(frame, inSight), radius);
  }

  function namedDots({ scale, left, top, width, height }: Frame, inSight: number[]): NamedDot[] {
    const { points, styles, looks, lifted = [], framed = [], selected } = dots;
    const first = new Set([...(selected === undefined ? [] : [selected]), ...framed, ...lifted]);
    const isSparse = inSight.length <= (width * height * NAMED_DENSITY) / 10_000;
    return [...(isSparse ? new Set([...first, ...inSight]) : first)]
      .filter((dot) => dot < points.length && hasPosition(points[dot]!))
      .map((dot) => ({
        name: points[dot]!.name,
        x: flat[dot * 2]! * scale - left,
        y: flat[dot * 2 + 1]! * scale - top,
        style: styles[looks[dot]!]!,
        isLifted: first.has(dot),
        isFramed: framed.includes(dot),
        isSelected: dot === selected,
      }));
  }

  const layer = addCanvasLayer(map, 'shadowPane', MARGIN, paint);
  return {
    show(next) {
      if (looksAlike(next, dots)) return;
      if (next.points !== dots.points)
        flat = project(next.points.map((point) => (hasPosition(point) ? point : NOWHERE)));
      dots = next;
      layer.repaint();
    },
    dotNear(point) {
      const [x = 0, y = 0] = project([point]);
      const scale = 256 * 2 ** map.getZoom();
      const raised = new Set([dots.lifted ?? [], dots.framed ?? []].flat());
      let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
      dots.looks.forEach((look, dot) => {
        const distance = Math.hypot(flat[dot * 2]! - x, flat[dot * 2 + 1]! - y) * scale;
        if (!(distance <= FINGER_RADIUS)) return;
        // Tapping again reaches a dot that lies under the selected one.
        const handicap =
          distance +
          (dot === dots.selected
            ? FINGER_RADIUS / 3
            : raised.has(dot)
              ? -FINGER_RADIUS / 3
              : -look);
        if (handicap < least) [nearest, least] = [dot, handicap];
      });
      return nearest;
    },
    remove: layer.remove,
  };
}

/** Most changes to a room move no dot. */
function looksAlike(a: Dots, b: Dots): boolean {
  return (
    a.points === b.points &&
    a.styles === b.styles &&
    a.selected === b.selected &&
    a.looks.every((look, dot) => look === b.looks[dot]) &&
    equalFlat([...(a.lifted ?? [])], [...(b.lifted ?? [])]) &&
    equalFlat([...(a.framed ?? [])], [...(b.framed ?? [])])
  );
}

/** Dots grow as the map comes closer, and are never small where there are few. */
export function dotRadius(zoom: number, count: number): number {
  const least = count < 150 ? 6 : count < 1000 ? 3.5 : 2.5;
  return Math.min(7, Math.max(least, Math.round((zoom - 11.5) * 2.4) / 2));
}
