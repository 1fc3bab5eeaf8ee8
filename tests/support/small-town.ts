import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { unwrap } from './replicas.ts';

const yesIf = (holds: boolean) => (holds ? 'yes' : 'no');

/**
 * Sixty invented places in a row, 50 m apart, northwards from 50° N 8° E. Place `n` has the id
 * `n{n}`. It is vegan if `n` is even, step-free if it divides by 3, takes dogs if by 5, and has
 * seats outside if it is odd.
 */
export async function smallTown() {
  const elements = Array.from({ length: 60 }, (_, at) => {
    const n = at + 1;
    const tags = {
      name: `Place ${n}`,
      amenity: 'restaurant',
      'diet:vegan': yesIf(n % 2 === 0),
      wheelchair: yesIf(n % 3 === 0),
      dog: yesIf(n % 5 === 0),
      outdoor_seating: yesIf(n % 2 === 1),
    };
    return { type: 'node', id: n, lat: 50 + (n * 50) / 111_195, lon: 8, tags };
  });
  const file = new TextEncoder().encode(JSON.stringify({ elements }));
  const { region } = unwrap(await readRegion(file, { name: 'town.json' }));
  return openingWith(unwrap(writePack(region)));
}
