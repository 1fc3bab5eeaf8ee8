export interface DotStyle {
  readonly shape: 'disc' | 'ring' | 'cross' | 'diamond';
  /** The name of a CSS custom property. */
  readonly colour: string;
  /** Against an ordinary dot. */
  readonly size: number;
}

/** A dot's visible pixels, each with its distance from the dot's middle in the target's buffer. */
export interface Sprite {
  readonly offsets: Int32Array;
  readonly pixels: Uint32Array;
  readonly reach: number;
}

/** Draws a dot around the context's origin. `paper` edges it, so that neighbours stay apart. */
export function drawDot(
  context: CanvasRenderingContext2D,
  shape: DotStyle['shape'],
  radius: number,
  colour: string,
  paper: string,
): void {
  const corners = { disc: 0, ring: 0, cross: 4, diamond: 4 }[shape];
  context.beginPath();
  if (corners === 0) context.arc(0, 0, shape === 'ring' ? radius * 0.8 : radius, 0, 2 * Math.PI);
  for (let corner = 0; corner < corners; corner++) {
    const angle = ((corner + (shape === 'cross' ? 0.5 : 0)) / corners) * 2 * Math.PI;
    if (shape === 'cross') context.moveTo(0, 0);
    context.lineTo(Math.sin(angle) * radius, -Math.cos(angle) * radius);
  }
  context.closePath();
  context.lineJoin = 'round';
  const isOutline = shape === 'ring' || shape === 'cross';
  context.strokeStyle = isOutline ? colour : paper;
  context.fillStyle = isOutline ? paper : colour;
  context.lineWidth = Math.min(3, radius * 0.42);
  if (!isOutline) context.stroke();
  context.fill();
  if (isOutline) context.stroke();
}

/** Rasterises whatever `draw` puts within `reach` device pixels of the origin. */
export function spriteOf(
  reach: number,
  rowLength: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Sprite {
  const side = reach * 2;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.translate(reach, reach);
  draw(context);
  const square = new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  const visible = [...square.keys()].filter((at) => square[at]! >>> 24 > 8);
  return {
    offsets: Int32Array.from(
      visible,
      (at) => (Math.floor(at / side) - reach) * rowLength + (at % side) - reach,
    ),
    pixels: Uint32Array.from(visible, (at) => square[at]!),
    reach,
  };
}

/** Lays a sprite under the pixels around `middle`. Both are RGBA that is not premultiplied. */
export function stampUnder({ offsets, pixels }: Sprite, target: Uint32Array, middle: number): void {
  for (let at = 0; at < offsets.length; at++) {
    const position = middle + offsets[at]!;
    const over = target[position]!;
    const alpha = over >>> 24;
    if (alpha === 255) continue;
    const under = pixels[at]!;
    if (alpha === 0) {
      target[position] = under;
      continue;
    }
    const together = alpha + (((under >>> 24) * (255 - alpha) + 255) >> 8);
    const share = ((alpha << 8) / together) | 0;
    const redAndBlue =
      (Math.imul(over & 0xff00ff, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
    const green = ((over & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
    target[position] = (together << 24) | (redAndBlue & 0xff00ff) | (green & 0xff00);
  }
}
