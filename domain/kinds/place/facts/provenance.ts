import { say, type Phrase } from '../../../words/phrase.ts';
import type { Place } from '../../../region/region.ts';
import { DISPUTED, type Witness } from '../terms.ts';
import type { PlaceScene } from '../scene.ts';
import { perWorld } from './per-world.ts';

/** For each place, the source of the first pack that holds it. */
const sourcesIn = perWorld(
  ({ packs }) =>
    new Map(
      packs
        .toReversed()
        .flatMap(({ places, source }) => places.map(({ id }) => [id, source] as const)),
    ),
);

/** Who says so, and since when. */
export function sourceOfFact(place: Place, key: string, scene: PlaceScene): Phrase {
  const said = [...(scene.terms.attested.get(place.id)?.get(key)?.values() ?? [])];
  if (place.tags.get(key) === DISPUTED && said.length > 0) {
    const sides = said.map((each) =>
      say('“{value}” from {witness}', { value: each.value, witness: witnessed(each, scene) }),
    );
    return say('{sides}', { sides });
  }
  const added = scene.terms.added.get(place.id);
  const witnesses = said.length > 0 ? said : added ? [added] : [];
  if (witnesses.length > 0)
    return say('{witnesses}', { witnesses: witnesses.map((each) => witnessed(each, scene)) });

  const source = sourcesIn(scene.world).get(place.id) ?? scene.world.region.source;
  const name = openStreetMapLink(place) ? 'OpenStreetMap' : source.name;
  const checked = place.tags.get(`check_date:${key}`);
  if (checked) return say('{name}, checked {date}', { name, date: checked });
  return source.date
    ? say('{name}, as of {date}', { name, date: source.date })
    : say('{name}', { name });
}

/** A fact in a sentence, with its source: the reason behind a verdict. */
export function statementOf(
  label: Phrase,
  place: Place,
  key: string,
  scene: PlaceScene,
  value?: Phrase,
): Phrase {
  const written = place.tags.get(key);
  if (written === undefined && !value) return say('{label}: not known', { label });
  const source = sourceOfFact(place, key, scene);
  if (written === DISPUTED) return say('{label}: disputed ({source})', { label, source });
  return say('{label}: {value} ({source})', {
    label,
    value: value ?? written!.replaceAll('_', ' '),
    source,
  });
}

/** Opens the place in OpenStreetMap's editor, if that is where it comes from. */
export function openStreetMapLink({ id }: Place): string | undefined {
  const [, letter, number] = /^([nwr])([1-9]\d*)$/.exec(id) ?? [];
  const type = ['node', 'way', 'relation'].find((name) => name[0] === letter);
  return type && `https://www.openstreetmap.org/edit?${type}=${number}`;
}

/** The latest moment that a date can show. A member's clock can claim anything. */
const LAST_INSTANT = 8.64e15;

function witnessed({ member, at }: Witness, { ledger, world }: PlaceScene): Phrase {
  const instant = Math.abs(at) <= LAST_INSTANT ? at : 0;
  return say('{who} on {date}', {
    who: ledger.members.get(member)?.name ?? '?',
    date: { instant, format: { dateStyle: 'medium', timeZone: world.region.timeZone ?? 'UTC' } },
  });
}
