import { canonical, digestOfBytes } from '../../records/digest.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import type { Opening } from '../../decision/scene.ts';
import { valuesOf, TYPE_KEY } from './facts/choices.ts';
import { columnsIn } from './facts/columns.ts';
import { facetsOf } from './facts/facets.ts';
import { addressOf, factFields } from './facts/place-facts.ts';
import { meritOf } from './merit.ts';
import { OUTING_NAMES, USUAL_OUTING, type Outing } from './outing.ts';
import { agreedHours } from './needs/agreed-hours.ts';
import { RuleSchema, ruleTypeOf, type Rule } from './needs/rules.ts';
import { BUNDLED_PACK } from '../../region/pack/bundled.ts';
import { attestedTags, EntrySchema, foldTerms, type Area, type Entry } from './terms.ts';
import { ContentSchema, type PlaceTypes } from './types.ts';
import { OwnSchema, type PlaceScene } from './scene.ts';
import { loadWorld, placeWithId } from './world.ts';
import { pickOne } from '../../decision/processes/pick-one.ts';
import { rulesOnColumns, understand } from './parser/understand.ts';

export const placeKind: Kind<PlaceTypes> = {
  name: 'place',
  schemas: { entry: EntrySchema, rule: RuleSchema, content: ContentSchema, own: OwnSchema },

  open: () => openingFor(USUAL_OUTING),
  foldTerms,
  describeEntry,
  worldKey: ({ packs, factsEdition }) => `${packs} ${factsEdition}`,
  loadWorld,

  options: {
    count: (count) => say('{count} place|{count} places', { count }),
    listIn: (world) => world.options,
    factsOf(option, { world }) {
      const place = world.places[option]!;
      const known = factFields(world).flatMap(({ key }) =>
        place.tags.has(key) ? [[key, place.tags.get(key)!.slice(0, 120)]] : [],
      );
      const { lat, lon } = place;
      return {
        ...Object.fromEntries(known),
        type: valuesOf(place.tags, TYPE_KEY).join(),
        address: addressOf(place),
        lat,
        lon,
      };
    },
    merit: meritOf,
  },

  needs: {
    facets: (remaining, { world }) => facetsOf(remaining, world),
    understand: async (text, speaker, scene) => understand(text, speaker, scene),
    readAgain: async (text, scene) =>
      columnsIn(scene.world).length > 0 ? rulesOnColumns(text, scene) : [],
    describeRule: (rule, scene) => ruleTypeOf(rule).describe(rule, scene),
    topicOf: (rule) => ruleTypeOf(rule).topic(rule),
    verdicts: (rule, world) => ruleTypeOf(rule).verdicts(rule, world),
    hasFactsFor: (rule, { places }) =>
      (ruleTypeOf(rule).factKeys?.(rule) ?? []).some((key) =>
        places.some(({ tags }) => tags.has(key)),
      ),
    explain: (rule, option, scene) => ruleTypeOf(rule).explain(rule, option, scene),
    conceal: (rule) => ruleTypeOf(rule).conceal?.(rule) ?? rule,
    // Verdicts from a cell could be matched with the cells that members have put their names to.
    speaksOnlyByBallot: (rule, { terms }) =>
      terms.starts.size > 0 &&
      (rule.type === 'distance' || rule.type === 'travel') &&
      rule.from.privacy !== 'open',
    exposureOf: (rule) =>
      (rule.type === 'distance' || rule.type === 'travel') && rule.from.privacy === 'private'
        ? say('They can also work out the 500 m square that you start from, but nothing closer.')
        : undefined,
    relaxations: (rule, scene) => ruleTypeOf(rule).relaxations?.(rule, scene) ?? [],
    describeRelaxing: (rule) => ruleTypeOf(rule).describeRelaxing?.(rule),
    staysWithin: (rule, bound) =>
      canonical(rule) === canonical(bound) ||
      (rule.type === bound.type && (ruleTypeOf(rule).staysWithin?.(rule, bound) ?? false)),
    standingNeeds(scene) {
      const { area } = scene.terms;
      const hours = agreedHours(scene);
      return [
        ...(area
          ? [{ id: 'area', rule: { type: 'area' as const, ...area }, entryFor: areaEntry }]
          : []),
        ...(hours ? [{ id: 'agreed-time', rule: hours }] : []),
      ];
    },
  },

  process: pickOne({ contentFor: (place) => ({ place }), optionOf: ({ place }) => place }),
  describeContent: ({ place }, scene) => nameOf(place, scene),
  // A further pack or a wider area changes nothing about a place, so approvals outlast both.
  termsOf: ({ place }, terms) => [
    terms.packs[0],
    [...(terms.added.get(place)?.tags ?? [])],
    attestedTags(terms, place).sort(),
  ],
  approval: { whoMustConsent: ({ takingPart }) => takingPart, passesOverSilence: true },
  takesLaterTime: true,
  regionOf: ({ region }) => region.bounds && region,
  gives({ place }, scene) {
    const venue = placeWithId(place, scene.world);
    return venue ? { venue: { name: venue.name, lat: venue.lat, lon: venue.lon } } : {};
  },
};

/** A decision for an outing, over the bundled places unless it is given a pack. */
export function openingFor(outing: Outing, pack?: Uint8Array): Opening<PlaceTypes> {
  const places: Opening<PlaceTypes> = pack
    ? openingWith(pack)
    : { entries: [{ type: 'pack', hash: BUNDLED_PACK }] };
  return { ...places, entries: [...places.entries, { type: 'outing', outing }] };
}

/** A decision over a pack of one's own. */
export function openingWith(pack: Uint8Array, area?: Area): Opening<PlaceTypes> {
  const entries: Entry[] = [{ type: 'pack', hash: digestOfBytes(pack) }];
  return { entries: area ? [...entries, { type: 'area', area }] : entries, packs: [pack] };
}

function areaEntry(rule: Rule): Entry {
  return {
    type: 'area',
    area: rule.type === 'area' ? { centre: rule.centre, metres: rule.metres } : null,
  };
}

function describeEntry(
  { body, byOrganiser }: Counted<Entry>,
  scene: PlaceScene,
): Phrase | undefined {
  switch (body.type) {
    case 'pack':
      return byOrganiser ? say('{who} loaded places') : undefined;
    case 'area':
      if (!byOrganiser) return undefined;
      return body.area
        ? say('{who} set the area to {distance} around its middle', {
            distance: { metres: body.area.metres },
          })
        : say('{who} opened up the whole region');
    case 'outing':
      return byOrganiser
        ? say('{who} set the outing: {outing}', { outing: OUTING_NAMES[body.outing] })
        : undefined;
    case 'place':
      return say('{who} added {place}', { place: body.name });
    case 'start':
      return body.start
        ? say('{who} shared roughly where they start')
        : say('{who} took back their starting point');
    case 'fact': {
      const fact = factFields(scene.world).find(({ key }) => key === body.key)?.label ?? body.key;
      const values = { fact, place: nameOf(body.place, scene), value: body.value };
      return body.value
        ? say('{who} reported on {place}: {fact}, “{value}”', values)
        : say('{who} took back a report on {place}: {fact}', values);
    }
  }
}

function nameOf(id: string, scene: PlaceScene): Phrase {
  const place = placeWithId(id, scene.world);
  return place ? say('{name}', { name: place.name }) : say('A place that is no longer on the map');
}
