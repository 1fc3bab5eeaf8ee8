const CHUNK = 1 << 14;

/** Millions of numbers at eight bytes each. It grows without copying. */
export class NumberList {
  length = 0;
  readonly #chunks: Float64Array[] = [];

  static of(values: Iterable<number>): NumberList {
    const list = new NumberList();
    for (const value of values) list.push(value);
    return list;
  }

  push(value: number): void {
    if (this.length % CHUNK === 0) this.#chunks.push(new Float64Array(CHUNK));
    this.#chunks.at(-1)![this.length++ % CHUNK] = value;
  }

  at(position: number): number {
    return this.#chunks[Math.floor(position / CHUNK)]![position % CHUNK]!;
  }

  /** In ascending order. */
  distinct(): Float64Array {
    const sorted = new Float64Array(this.length);
    for (let at = 0; at < this.length; at++) sorted[at] = this.at(at);
    let count = 0;
    for (const value of sorted.sort())
      if (count === 0 || value !== sorted[count - 1]) sorted[count++] = value;
    return sorted.subarray(0, count);
  }
}

/** Where `value` is in a list in ascending order, or -1. */
export function positionIn(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value ? low : -1;
}
