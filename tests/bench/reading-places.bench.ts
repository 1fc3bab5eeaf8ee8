// Reads all of Berlin and its Mitte district, which has a sixth of the places, from uncompressed
// Overpass JSON to a region. Time is the median of alternating rounds. Memory is what the result
// keeps alive. The pack's size is compared with the gzipped file that it was read from; the pack
// holds only the tags that Parley uses, so those same tags as gzipped JSON are given too.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { unwrap } from '../support/replicas.ts';
import { lacks, sharedData } from '../support/shared-data.ts';
import { race, report, retained } from './measure.ts';

if (!lacks('reading places')) {
  const source = readFileSync(sharedData('places/berlin-all.overpass.json.gz'));
  const files = {
    berlin: gunzipSync(source),
    mitte: readFileSync(sharedData('places/berlin-mitte.overpass.json')),
  };
  const read = async (name: keyof typeof files) =>
    unwrap(await readRegion(files[name], { name })).region;

  const times = await race({ berlin: () => read('berlin'), mitte: () => read('mitte') }, 25);
  const slower = times.berlin / times.mitte;
  const timed = `${slower.toFixed(1)}× (${times.berlin.toFixed(0)} ms against ${times.mitte.toFixed(0)} ms)`;
  report('Reading all Berlin against Mitte, time', timed, 'at most 7×', slower <= 7);

  const mitte = await retained(() => read('mitte'));
  const berlin = await retained(() => read('berlin'));
  const larger = berlin.bytes / mitte.bytes;
  const kept = `${larger.toFixed(1)}× (${(berlin.bytes / 1e6).toFixed(1)} MB against ${(mitte.bytes / 1e6).toFixed(1)} MB)`;
  report('Reading all Berlin against Mitte, memory kept', kept, 'at most 7×', larger <= 7);

  const pack = unwrap(writePack(berlin.value));
  const sameTags = gzipSync(
    JSON.stringify(
      berlin.value.places.map((place) => ({ ...place, tags: Object.fromEntries(place.tags) })),
    ),
    { level: 9 },
  );
  const [packed, whole, same] = [pack, source, sameTags].map(
    ({ length }) => `${Math.round(length / 1000)} kB`,
  );
  const sizes = `${packed} against ${whole} (the same tags as gzipped JSON: ${same})`;
  report('Berlin’s pack', sizes, 'smaller than its gzipped source', pack.length < source.length);
}
