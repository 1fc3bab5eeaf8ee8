// A vegan dinner's first 12 places, with no outing and with a meal. A place counts as fit for a meal
// if the map calls it a restaurant. The order goes by that tag too, so `NAMES=1` prints the places,
// to be judged by eye. The rules were tuned on Berlin Mitte alone.
import { readFileSync } from 'node:fs';
import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { BUNDLED_PACKS } from '@parley/fixtures/packs.ts';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { report } from './measure.ts';

const FIRST = 12;
const CITIES = {
  'Berlin Mitte': sharedData('places/berlin-mitte.overpass.json'),
  Helsinki: [...BUNDLED_PACKS.values()][0],
  Aachen: sharedData('places/aachen.osm.pbf'),
  Halle: sharedData('places/halle-vegetarian.overpass.json'),
  Kreuzberg: sharedData('places/berlin-kreuzberg.csv'),
  Monaco: sharedData('places/monaco.osm.pbf'),
};

for (const [name, file] of lacks('outing') ? [] : Object.entries(CITIES)) {
  const { region } = unwrap(await readRegion(readFileSync(file), { name }));
  const opening = openingWith(unwrap(writePack(region)));
  const [ann] = (await createGroup(['Ann'], { opening })).people;
  await ann.needs('vegan');

  function restaurants() {
    const { ranked, scene } = ann.view();
    const first = ranked()
      .slice(0, FIRST)
      .map((option) => scene.world.places[option]);
    if (process.env.NAMES)
      console.log(
        first.map(({ name, tags }) => `${name} (${tags.get('amenity')}, ${tags.get('cuisine')})`),
      );
    return first.filter(({ tags }) => tags.get('amenity') === 'restaurant').length;
  }
  const without = restaurants();
  await ann.does('set_outing', { outing: 'meal' });
  const found = restaurants();
  const measured = `${found} of ${FIRST}, against ${without} with no outing`;
  report(`${name}: restaurants among a vegan dinner’s first`, measured, '10', found >= 10);
}
process.exit();
