export interface Feature {
  readonly name: string;
  /** Its usual size, in words. */
  readonly usual: string;
  /** Sets up, untimed, for `scale` times that size. Each round then sets up and gives the work. */
  at(scale: number): Promise<() => Promise<() => unknown>>;
}

/** For work that changes its room, so that each round needs a new one. */
export const afresh =
  (setUp: (scale: number) => Promise<() => unknown>): Feature['at'] =>
  async (scale) =>
  () =>
    setUp(scale);
