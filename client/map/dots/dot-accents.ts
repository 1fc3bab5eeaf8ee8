import type { Frame } from '../canvas-layer.ts';
import { drawDot, type DotStyle } from './dot-sprites.ts';
import { emptyLabelSpace, shortened, writeLabel } from '../base/label-space.ts';

const BUTTONS_AND_MARGIN = 116;

/** A dot that gets a name, at its spot on the canvas. */
export interface NamedDot {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly style: DotStyle;
  /** It is drawn larger, on a disc of its own. */
  readonly isLifted: boolean;
  readonly isFramed: boolean;
  readonly isSelected: boolean;
}

/** Draws the dots that stand out, and then as many names as fit. The first has the first claim. */
export function paintAccents(
  { context, colour, font, width }: Frame,
  dots: readonly NamedDot[],
  radius: number,
): void {
  const [ink, paper] = [colour('--map-ink'), colour('--map-paper')];
  const reachOf = ({ style, isLifted, isSelected }: NamedDot): number =>
    isLifted ? Math.max(5, radius * style.size) + (isSelected ? 7 : 4) : radius;

  for (const dot of dots.filter(({ isLifted }) => isLifted).reverse()) {
    const { x, y, style, isFramed, isSelected } = dot;
    const reach = reachOf(dot);
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.roundRect(-reach, -reach, reach * 2, reach * 2, isFramed ? 4 : reach);
    context.fillStyle = paper;
    context.strokeStyle = isFramed || isSelected ? ink : colour(style.colour);
    context.lineWidth = isSelected ? 3 : isFramed ? 2 : 1;
    context.fill();
    context.stroke();
    drawDot(context, style.shape, reach - (isSelected ? 5 : 3), colour(style.colour), paper);
    context.restore();
  }

  const claim = emptyLabelSpace();
  for (const dot of dots) claim(dot.x, dot.y, reachOf(dot) * 2);
  Object.assign(context, { fillStyle: ink, strokeStyle: paper });
  for (const dot of dots) {
    context.font = `${dot.isLifted ? '650 12.5' : '500 11.5'}px ${font}`;
    const { x, y } = dot;
    const text = shortened(dot.name);
    const span = context.measureText(text).width;
    const [beside, beyond] = [reachOf(dot) + 4 + span / 2, reachOf(dot) + 10];
    const above = { x, y: y - beyond };
    // Near the right edge, a name would run under the buttons or off the map.
    const side = x + span > width - BUTTONS_AND_MARGIN ? -beside : beside;
    const spots = [{ x: x + side, y }, { x: x - side, y }, above, { x, y: y + beyond }];
    const spot = spots.find((each) => claim(each.x, each.y, span + 4)) ?? (dot.isSelected && above);
    if (spot) writeLabel(context, text, spot.x, spot.y);
  }
}
