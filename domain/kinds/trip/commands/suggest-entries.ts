import { suggestingEntries, type EntryList } from '../../../commands/agent/suggest-entries.ts';
import { isUndecided } from '../../../commands/command.ts';
import { stateNeed } from '../../../commands/needs/state-need.ts';
import { perform } from '../../../commands/perform.ts';
import { daysFrom } from '../../../tables/days.ts';
import { say } from '../../../words/phrase.ts';
import { dayIn, type Item } from '../catalogue/item.ts';
import { catalogueImporter } from '../catalogue/read-catalogue.ts';
import { needsImporter, type NeedRow } from '../needs/read-needs.ts';
import type { TripTypes } from '../types.ts';
import { editCatalogue } from './edits.ts';

export const ITEMS: EntryList<TripTypes, Item> = {
  columns:
    'name, type (lodging, transport, activity or meal), price, per (person or group), tags, place (for transport, where it leaves), to (for transport), start, end (2027-05-15 14:30; for lodging, dates), capacity, link',
  question: (count) =>
    say('Put {count} item in the catalogue?|Put {count} items in the catalogue?', { count }),
  when: isUndecided,
  importerIn({ decision }) {
    const { settings, items } = decision.scene.terms;
    const days = daysFrom(dayIn(settings.firstDay), dayIn(settings.lastDay));
    return catalogueImporter(settings.currency, { days }, items);
  },
  save: (context, put) => perform(context, editCatalogue, { put }),
};

const NEEDS: EntryList<TripTypes, NeedRow> = {
  columns:
    'need (a wish: castle; a must: must have castle; a veto: no hostels; a ceiling: at most 300), required (false softens a veto), private (then only your person’s page sees it)',
  question: (count) => say('State {count} need?|State {count} needs?', { count }),
  when: isUndecided,
  importerIn: ({ decision }) => needsImporter(decision.scene),
  save: (context, rows) =>
    perform(
      context,
      stateNeed,
      ...rows.flatMap(({ needs, visibility }) =>
        needs.map(({ rule, required }) => ({ rule, required, visibility })),
      ),
    ),
};

export const suggestTripEntries = suggestingEntries(
  { items: ITEMS, needs: NEEDS },
  (step, { decision }) => step === 'state' || decision.options.size === 0,
);
