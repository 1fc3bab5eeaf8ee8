/** docs/reference/place-files.md describes the layout. */
export const PACK_MAGIC = [0x50, 0x52, 0x4c, 0x59];
/** The second adds places without a position. A pack that has none is still written as the first. */
export const PACK_VERSIONS = { first: 1, second: 2 } as const;

export const PACK_LIMITS = {
  bytes: 16_000_000,
  openedBytes: 64_000_000,
  places: 100_000,
  landmarks: 100_000,
  /** Streets, and likewise shapes. */
  lines: 500_000,
  /** The entries of all its lists together: points, tags, steps of a path and so on. */
  items: 5_000_000,
  columns: 200,
  textLength: 1000,
} as const;

/** Places keep OpenStreetMap's own precision, 1 cm. Lines keep 10 cm. */
export const PLACE_STEPS_PER_DEGREE = 1e7;
export const LINE_STEPS_PER_DEGREE = 1e6;

export const SHAPE_TYPES = ['water', 'park', 'river', 'railway'] as const;
