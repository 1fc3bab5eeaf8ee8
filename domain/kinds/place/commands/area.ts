import * as v from 'valibot';
import { isUndecided, stage, type Views } from '../../../commands/command.ts';
import { metresBetween } from '../../../geo/point.ts';
import { Latitude, Longitude } from '../../../geo/schemas.ts';
import { digestOfBytes } from '../../../records/digest.ts';
import { ok, refuse } from '../../../result.ts';
import type { Counted } from '../../../room/ledger.ts';
import { partsToWrite } from '../../../room/packs.ts';
import { say } from '../../../words/phrase.ts';
import { AreaRuleSchema } from '../needs/distance-rule.ts';
import { OUTINGS } from '../outing.ts';
import { PACK_LIMITS } from '../../../region/pack/format.ts';
import { readPack } from '../../../region/pack/read-pack.ts';
import {
  AreaSchema,
  foldTerms,
  MetresSchema,
  MOST_PACKS,
  NameSchema,
  type Area,
  type Entry,
} from '../terms.ts';
import type { PlaceTypes } from '../types.ts';
import { middleOfArea, NO_MIDDLE } from '../world.ts';
import { entryRecord, halfAPoint, ownWrite, placeCommand } from './place-command.ts';

const isOrganising = (views: Views): boolean => views.room.isOrganiser && isUndecided(views);

export const setArea = placeCommand({
  name: 'set_area',
  input: v.strictObject({
    lat: v.optional(Latitude),
    lon: v.optional(Longitude),
    metres: v.optional(
      v.pipe(
        MetresSchema,
        v.description('The radius. Without it, every place in the region counts.'),
      ),
    ),
  }),
  tool: {
    description:
      'Set the circle that the group looks in. Everyone sees its centre, so never use where someone lives. Without lat and lon, the centre stays where it is. Going beyond an area that your person set or delegated is staged.',
    consequential: true,
  },
  when: isOrganising,
  dependsOn: ({ decision }) => decision.scene.terms.area,
  run(context, { lat, lon, metres }) {
    if ((lat === undefined) !== (lon === undefined)) return halfAPoint();
    const { terms, world } = context.decision.scene;
    if (metres !== undefined && lat === undefined && !terms.area && !world.isOnMap)
      return NO_MIDDLE;
    const centre =
      lat === undefined || lon === undefined ? middleOfArea(terms, world) : { lat, lon };
    if (metres === undefined && lat !== undefined)
      return refuse('radius_needed', say('An area around a point needs a radius in metres.'));
    const area = metres === undefined ? null : { centre, metres };
    if (context.caller === 'agent' && !isLeftToAgent(context, area)) {
      return stage(
        area
          ? say('Look within {distance} of {lat}, {lon}, which is beyond the area that you set?', {
              distance: { metres: area.metres },
              lat: centre.lat.toFixed(4),
              lon: centre.lon.toFixed(4),
            })
          : say('Open up the whole region?'),
      );
    }
    return ok({
      records: [entryRecord(context, { type: 'area', area })],
      reply: ({ decision }) => ({ area: decision.scene.terms.area, counts: decision.counts }),
    });
  },
});

/** An area that a person set is a need of theirs, which an agent may loosen only by their leave. */
function isLeftToAgent({ room, decision }: Views<PlaceTypes>, area: Area | null): boolean {
  const entries = decision.folded.entries as Counted<Entry>[];
  const { area: theirs } = foldTerms(entries.filter(({ throughAgent }) => !throughAgent));
  if (!theirs || !decision.scene.terms.area) return true;
  const delegated = room.notes.delegations.get('area')?.upTo;
  const bounds = v.is(AreaRuleSchema, delegated) ? [theirs, delegated] : [theirs];
  return bounds.some(
    ({ centre, metres }) => area && metresBetween(area.centre, centre) + area.metres <= metres,
  );
}

export const setOuting = placeCommand({
  name: 'set_outing',
  input: v.strictObject({ outing: v.picklist(OUTINGS) }),
  tool: {
    description:
      'Say what the group goes out for. Places that suit it come first, for everyone. It rules nothing out, and voids no approval.',
  },
  when: isOrganising,
  dependsOn: ({ decision }) => decision.scene.terms.outing,
  run: (context, { outing }) => ok({ records: [entryRecord(context, { type: 'outing', outing })] }),
});

/** Page-only: a pack comes from a file or a request that a person chose. */
export const addPack = placeCommand({
  name: 'add_pack',
  input: v.strictObject({
    pack: v.custom<Uint8Array>((value) => value instanceof Uint8Array),
    area: v.optional(v.nullable(AreaSchema)),
    replaces: v.optional(v.boolean(), false),
  }),
  when: isOrganising,
  async run(context, { pack, area, replaces }) {
    const { terms, world } = context.decision.scene;
    const region = await readPack(pack);
    if (!region.ok) return region;
    const hash = digestOfBytes(pack);
    const isNew = !terms.packs.includes(hash);
    if (isNew && !replaces) {
      const ids = new Set([...world.region.places, ...region.value.places].map(({ id }) => id));
      if (terms.packs.length >= MOST_PACKS || ids.size > PACK_LIMITS.places) {
        return refuse(
          'too_many_places',
          say('A decision holds at most {packs} loads of places, and {places} places in all.', {
            packs: MOST_PACKS,
            places: PACK_LIMITS.places,
          }),
        );
      }
    }
    return ok({
      records: [
        ...(isNew ? partsToWrite(context.room.ledger, pack) : []),
        entryRecord(context, { type: 'pack', hash, replaces }),
        ...(area === undefined ? [] : [entryRecord(context, { type: 'area', area })]),
      ],
    });
  },
});

export const setOrigin = placeCommand({
  name: 'set_origin',
  input: v.strictObject({
    lat: v.optional(Latitude),
    lon: v.optional(Longitude),
    name: v.optional(NameSchema),
    secret: v.optional(
      v.pipe(
        v.boolean(),
        v.description(
          'False if others may learn the exact point, as for a station. Your person confirms that.',
        ),
      ),
      true,
    ),
  }),
  tool: {
    description:
      'Set where your person starts from, for distances, travel times and their route. It stays on their devices: a need measured from it gives away no more than a 500 m cell. Needs stated earlier keep their own starting point. Without lat and lon, it is forgotten.',
  },
  run(context, { lat, lon, name, secret }) {
    if ((lat === undefined) !== (lon === undefined)) return halfAPoint();
    const { origin: _earlier, ...rest } = context.decision.scene.own ?? {};
    if (lat === undefined || lon === undefined) return ok({ slots: [ownWrite(context, rest)] });
    if (!secret && context.caller === 'agent') {
      return stage(say('Let needs that you share show your exact starting point?'));
    }
    const origin = {
      lat,
      lon,
      privacy: secret ? 'private' : 'open',
      ...(name && { name }),
    } as const;
    return ok({ slots: [ownWrite(context, { ...rest, origin })] });
  },
});
