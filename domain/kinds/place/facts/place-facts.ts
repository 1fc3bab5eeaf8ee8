import { readYesNo } from '../../../language/readers/yes-no.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Place } from '../../../region/region.ts';
import { DISPUTED } from '../terms.ts';
import type { PlaceScene } from '../scene.ts';
import type { World } from '../world.ts';
import { answerTo, featureFor, featureLabel } from './answers.ts';
import { choiceLabel, TYPE_KEY, valueLabel, valuesOf } from './choices.ts';
import { columnsIn } from './columns.ts';
import { FEATURES } from './features.ts';
import { sourceOfFact } from './provenance.ts';
import { readUrl } from '../../../url.ts';

/** Something about a place that members can confirm or correct. */
export interface FactField {
  readonly key: string;
  readonly label: Phrase;
  /** Answered with yes, no or limited; otherwise with text. */
  readonly isFeature: boolean;
}

export interface Fact extends FactField {
  /** As it is stored, and as a confirmation would repeat it. */
  readonly written: string;
  readonly value: Phrase;
  readonly source: Phrase;
  readonly disputed: boolean;
}

export function factFields(world: World): FactField[] {
  const text = (key: string, label: Phrase): FactField => ({ key, label, isFeature: false });
  return [
    text('cuisine', choiceLabel('cuisine')),
    text('opening_hours', say('Opening hours')),
    text('price', say('Price')),
    ...FEATURES.map(({ key, label }) => ({ key, label, isFeature: true })),
    ...columnsIn(world).map(({ key, holds }) => ({
      key,
      label: featureLabel(key),
      isFeature: holds === 'feature',
    })),
  ];
}

/** All that is known of a place, for its card. */
export function factsAbout(place: Place, scene: PlaceScene): Fact[] {
  return factFields(scene.world).flatMap((field) => {
    const { key } = field;
    const written = place.tags.get(key);
    if (written === undefined) return [];
    const disputed = written === DISPUTED;
    const value = disputed
      ? say('disputed')
      : field.isFeature
        ? featureValue(key, written)
        : key === 'cuisine'
          ? listedValues(place, key, scene.world)
          : say('{name}', { name: written });
    return [{ ...field, written, value, disputed, source: sourceOfFact(place, key, scene) }];
  });
}

/** "yes, terrace": how the value was read, and the value itself if it says more. */
export function featureValue(key: string, written: string): Phrase {
  const answer = answerTo(written, featureFor(key));
  const detail = written.replaceAll('_', ' ');
  if (answer === 'unclear' || answer === 'unknown') return say('“{text}”', { text: detail });
  const read = { yes: say('yes'), no: say('no'), partly: say('limited') }[answer];
  const saysMore = readYesNo(written).length === 0 && written.toLowerCase() !== 'limited';
  return saysMore ? say('{read}, “{detail}”', { read, detail }) : read;
}

export function listedValues(place: Place, key: string, world: World): Phrase {
  return say('{values}', {
    values: valuesOf(place.tags, key).map((value) => valueLabel(key, value, world)),
  });
}

/** "Restaurant · Italian and Pizza". */
export function summaryOf(place: Place, world: World): Phrase | undefined {
  const [type, cuisine] = [TYPE_KEY, 'cuisine']
    .filter((key) => valuesOf(place.tags, key).length > 0)
    .map((key) => listedValues(place, key, world));
  return type && cuisine ? say('{start} · {end}', { start: type, end: cuisine }) : type;
}

export function addressOf({ tags }: Place): string | undefined {
  const street = tags.get('addr:street');
  return (
    tags.get('addr:full') ?? (street && `${street} ${tags.get('addr:housenumber') ?? ''}`.trim())
  );
}

/** Only ever a web address, whatever the tag holds. */
export function websiteOf({ tags }: Place): string | undefined {
  const written = (tags.get('website') ?? tags.get('contact:website') ?? '').split(';')[0]!.trim();
  const address = /^[a-z][a-z\d+.-]*:/i.test(written) ? written : `https://${written}`;
  const url = readUrl(address);
  if (!url) return undefined;
  const { protocol, hostname, username, href } = url;
  return /^https?:$/.test(protocol) && hostname.includes('.') && !username ? href : undefined;
}
