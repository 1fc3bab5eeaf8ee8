import * as v from 'valibot';
import { isUndecided } from '../../../commands/command.ts';
import { hasPosition, metresBetween } from '../../../geo/point.ts';
import { Latitude, Longitude } from '../../../geo/schemas.ts';
import { ok, refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { PLACE_TYPES } from '../categories.ts';
import { placeIdFor } from '../place-id.ts';
import { FARTHEST_METRES, MOST_ADDED_PLACES, NameSchema, ValueSchema } from '../terms.ts';
import {
  entryRecord,
  halfAPoint,
  OptionSchema,
  placeCommand,
  unknownPlace,
} from './place-command.ts';

const SAME_PLACE_METRES = 50;

export const addPlace = placeCommand({
  name: 'add_place',
  input: v.strictObject({
    name: NameSchema,
    lat: v.optional(Latitude),
    lon: v.optional(Longitude),
    type: v.optional(v.picklist(PLACE_TYPES.map(({ value }) => value))),
    cuisine: v.optional(ValueSchema),
    address: v.optional(ValueSchema),
    website: v.optional(ValueSchema),
  }),
  tool: {
    description:
      'Add a place that the map lacks. Everyone sees it, under your person’s name. Without lat and lon, distances and travel times to it are unverified. Its other facts are unverified until someone gives them with attest_fact.',
  },
  when: isUndecided,
  run(context, { name, lat, lon, type, cuisine, address, website }) {
    const { terms, world } = context.decision.scene;
    if ((lat === undefined) !== (lon === undefined)) return halfAPoint();
    const position = lat === undefined || lon === undefined ? undefined : { lat, lon };
    const pinned = world.places.filter(hasPosition);
    const metresTo = position ? pinned.map((place) => metresBetween(place, position)) : [];
    const twin = (
      position ? pinned.filter((_, at) => metresTo[at]! < SAME_PLACE_METRES) : world.places
    ).find((place) => plain(place.name) === plain(name));
    if (twin)
      return refuse(
        'place_exists',
        position
          ? say('{name} is already on the map there.', { name: twin.name })
          : say('{name} is already on the list. Another of that name needs a position.', {
              name: twin.name,
            }),
      );
    if (metresTo.length > 0 && metresTo.every((metres) => metres > FARTHEST_METRES)) {
      return refuse(
        'too_far',
        say(
          'That point is over {distance} from every other place. Its latitude and longitude may be swapped.',
          { distance: { metres: FARTHEST_METRES } },
        ),
      );
    }
    if (terms.added.size >= MOST_ADDED_PLACES) {
      return refuse(
        'too_many_places',
        say('Members can add at most {most} places by hand.', { most: MOST_ADDED_PLACES }),
      );
    }

    const typeKey = PLACE_TYPES.find(({ value }) => value === type)?.key ?? 'amenity';
    const given = { [typeKey]: type, cuisine, 'addr:full': address, website };
    const tags = Object.entries(given).filter((tag): tag is [string, string] => Boolean(tag[1]));
    const option = placeIdFor(name, position ?? {});
    return ok({
      records: [entryRecord(context, { type: 'place', name, ...position, tags })],
      focus: option,
      reply: ({ decision }) => ({ option, counts: decision.counts }),
    });
  },
});

export const focusPlace = placeCommand({
  name: 'focus_place',
  input: v.strictObject({ option: OptionSchema }),
  tool: {
    description: 'Show a place and its card on your person’s own map. Nobody else sees this.',
    readOnly: true,
  },
  run: ({ decision }, { option }) =>
    decision.options.positionOf(option) < 0 ? unknownPlace() : ok({ focus: option }),
});
