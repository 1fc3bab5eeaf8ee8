const LINE_HEIGHT = 13;

/** Tells whether there is room for a line of text around a point, and takes it if so. */
export type LabelSpace = (x: number, y: number, width: number, angle?: number) => boolean;

export function emptyLabelSpace(): LabelSpace {
  const taken: { x: number; y: number; width: number }[] = [];
  return (x, y, width, angle = 0) => {
    // A slanted label counts as a row of upright squares.
    const count = angle === 0 ? 1 : Math.ceil(width / LINE_HEIGHT);
    const boxes = Array.from({ length: count }, (_, at) => {
      const along = ((at + 0.5) / count - 0.5) * width;
      return {
        x: x + along * Math.cos(angle),
        y: y + along * Math.sin(angle),
        width: width / count,
      };
    });
    const isFree = boxes.every((box) =>
      taken.every(
        (other) =>
          Math.abs(box.y - other.y) >= LINE_HEIGHT ||
          Math.abs(box.x - other.x) * 2 >= box.width + other.width,
      ),
    );
    if (isFree) taken.push(...boxes);
    return isFree;
  };
}

/** Text with a halo in the context's stroke colour, centred on a point. */
export function writeLabel(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
): void {
  Object.assign(context, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 3,
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

export function shortened(name: string): string {
  return name.length > 28 ? `${Array.from(name.slice(0, 60)).slice(0, 26).join('')}…` : name;
}
