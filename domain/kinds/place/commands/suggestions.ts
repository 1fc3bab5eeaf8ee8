import * as v from 'valibot';
import { suggestingEntries, type EntryList } from '../../../commands/agent/suggest-entries.ts';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { isUndecided } from '../../../commands/command.ts';
import { perform } from '../../../commands/perform.ts';
import { ok } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { OUTING_NAMES } from '../outing.ts';
import { ADDED_PLACES, type AddedPlace } from '../readers/added-places.ts';
import { NameSchema } from '../terms.ts';
import type { PlaceTypes } from '../types.ts';
import { addPack, setOuting } from './area.ts';
import { addPlace } from './places.ts';
import { BUNDLED_PACK } from '../../../region/pack/bundled.ts';

const PLACES: EntryList<PlaceTypes, AddedPlace> = {
  columns: 'name, lat, lon, type, cuisine, address, website',
  question: (count) => say('Add {count} place?|Add {count} places?', { count }),
  when: isUndecided,
  importerIn: () => ADDED_PLACES,
  save: (context, places) => perform(context, addPlace, ...places.map(({ place }) => place)),
};

export const suggestPlaces = suggestingEntries({ places: PLACES });

export const suggestPlaceSettings = suggestingSettings<PlaceTypes>()({
  input: v.strictObject({
    town: v.optional(
      v.pipe(
        NameSchema,
        v.description(
          'Loads the places around its centre, instead of those in the room. Such as: Aachen, Germany.',
        ),
      ),
    ),
    outing: v.optional(setOuting.input.entries.outing),
    // Only the person's own browser asks the map's services.
    pack: v.optional(addPack.input.entries.pack),
  }),
  fromPage: ['pack'],
  when: (views) => addPack.when!(views),
  // A new decision has the sample town, which few groups want.
  isNext: (step, { decision }) =>
    step === 'state' && decision.scene.terms.packs[0] === BUNDLED_PACK,
  change: async (context, { town, outing, pack }) =>
    ok({
      lines: [
        town &&
          say(
            'Look for places in {town}, instead of those that are here. This asks the map’s services.',
            { town },
          ),
        outing && say('Outing: {outing}', { outing: OUTING_NAMES[outing] }),
      ],
      outcomes: [
        pack && (await perform(context, addPack, { pack, area: null, replaces: true })),
        outing && (await perform(context, setOuting, { outing })),
      ],
    }),
});
