import { boundsAround, contains, cornersOf, type Bounds } from '@parley/domain/geo/bounds.ts';
import { CATEGORIES, DEFAULT_CATEGORIES, typesOf } from '@parley/domain/kinds/place/categories.ts';
import type { Region } from '@parley/domain/region/region.ts';
import type { Area } from '@parley/domain/kinds/place/terms.ts';

/** A circle that grazes the edge loses too little to be worth a request. */
const SHARE_THAT_COUNTS = 0.95;

/** The box to load so that the area is covered, unless a pack covers it already. */
export function beyondEdge(
  { centre, metres }: Area,
  packs: readonly Pick<Region, 'bounds'>[],
): Bounds | undefined {
  const corners = cornersOf(boundsAround(centre, metres * SHARE_THAT_COUNTS));
  const isCovered = packs.some(
    ({ bounds }) => bounds && corners.every((corner) => contains(bounds, corner)),
  );
  return isCovered ? undefined : boundsAround(centre, metres);
}

/** What a region was loaded for. A museum with a cafe is in two categories, and tells of neither. */
export function categoriesIn({ places }: Pick<Region, 'places'>): readonly string[] {
  const found = new Set<string>();
  for (const { tags } of places) {
    const [only, other] = CATEGORIES.filter(({ types }) => typesOf(tags, types).length > 0);
    if (only && !other) found.add(only.id);
  }
  return found.size > 0 ? [...found] : DEFAULT_CATEGORIES;
}
