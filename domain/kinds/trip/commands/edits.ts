import * as v from 'valibot';
import { commandsOf, isUndecided, type Views } from '../../../commands/command.ts';
import { AmountSchema } from '../../../money/amount.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { editsTo, editsToRows, REMOVED_MEANWHILE } from '../../../decision/edits.ts';
import { entering } from '../../../decision/entries.ts';
import { ItemIdSchema, ItemSchema, MOST_ITEMS, TOO_MANY_ITEMS } from '../catalogue/item.ts';
import { bookingEntries, CompanionSchema, entriesForItems, faultInSettings } from '../terms.ts';
import { MOST_COMPANIONS, SettingsSchema, type Entry } from '../terms.ts';
import type { TripTypes } from '../types.ts';

// None of these has a tool: only a person edits the constraints. `seen` is what their form
// opened with, where that may be older than the terms.
const define = commandsOf<TripTypes>();

const NOT_YOURS = refuse(
  'not_yours',
  say('Only the organiser, or whoever answers for a companion, can change them.'),
);

function answersFor({ room, decision }: Views<TripTypes>, id: string): boolean {
  const companion = decision.scene.terms.companions.find((each) => each.id === id);
  return room.isOrganiser || (companion?.with ?? room.self) === room.self;
}

function currencyIn({ decision }: Views<TripTypes>): string {
  return decision.scene.terms.settings.currency;
}

export const setTrip = define({
  name: 'set_trip',
  input: v.strictObject({ settings: SettingsSchema, seen: v.optional(SettingsSchema) }),
  when: (views) => isUndecided(views) && views.room.isOrganiser,
  run(context, { settings, seen }) {
    const fault = faultInSettings(settings);
    if (fault) return refuse('bad_settings', fault);
    const { items, contributions, companions, settings: before } = context.decision.scene.terms;
    const isOtherCurrency = settings.currency !== (seen ?? before).currency;
    const amounts = [
      ...items.map(({ price }) => price),
      ...contributions.values(),
      ...companions.map(({ contribution }) => contribution),
    ];
    if (isOtherCurrency && amounts.some((amount) => amount > 0)) {
      return refuse(
        'bad_settings',
        say(
          'The prices and contributions so far are in {currency}, and Parley converts nothing. Remove them first, or open a new trip.',
          {
            currency: before.currency,
          },
        ),
      );
    }
    return entering<Entry>(
      context,
      editsTo(seen ?? before, settings).map((edit) => ({ type: 'settings', settings: edit })),
    );
  },
});

export const editCatalogue = define({
  name: 'edit_catalogue',
  input: v.strictObject({
    put: v.optional(v.array(ItemSchema), []),
    seen: v.optional(ItemSchema),
    remove: v.optional(v.pipe(v.array(ItemIdSchema), v.maxLength(MOST_ITEMS)), []),
  }),
  when: isUndecided,
  run(context, { put, seen, remove }) {
    const kept = context.decision.scene.terms.items.filter(({ id }) => !remove.includes(id));
    if (seen && !kept.some(({ id }) => id === seen.id)) return REMOVED_MEANWHILE;
    if (new Set([...kept, ...put].map(({ id }) => id)).size > MOST_ITEMS) return TOO_MANY_ITEMS;
    const edits = editsToRows(seen ? [seen] : kept, put, ['tags']);
    const isIdle = edits.length + remove.length === 0;
    return entering<Entry>(
      context,
      isIdle ? [] : entriesForItems(edits, remove, currencyIn(context)),
    );
  },
});

export const contribute = define({
  name: 'contribute',
  input: v.strictObject({ amount: AmountSchema }),
  when: isUndecided,
  run: (context, { amount }) =>
    entering<Entry>(context, [{ type: 'contribution', amount, currency: currencyIn(context) }]),
});

export const setCompanion = define({
  name: 'set_companion',
  input: v.strictObject({ companion: CompanionSchema, seen: v.optional(CompanionSchema) }),
  when: isUndecided,
  run(context, { companion, seen }) {
    if (!answersFor(context, companion.id)) return NOT_YOURS;
    const { companions } = context.decision.scene.terms;
    const before = companions.find(({ id }) => id === companion.id);
    if (seen && !before) return REMOVED_MEANWHILE;
    const edits = editsTo(seen ?? (before && v.parse(CompanionSchema, before)), companion, [
      'needs',
    ]);
    if (before || companions.length < MOST_COMPANIONS)
      return entering<Entry>(
        context,
        edits.map((edit) => ({
          type: 'companion',
          companion: edit,
          currency: currencyIn(context),
        })),
      );
    return refuse(
      'too_many_companions',
      say('A trip has at most {limit} companions.', { limit: MOST_COMPANIONS }),
    );
  },
});

export const removeCompanion = define({
  name: 'remove_companion',
  input: v.strictObject({ id: ItemIdSchema }),
  when: isUndecided,
  run: (context, { id }) =>
    answersFor(context, id)
      ? entering<Entry>(context, [{ type: 'companion-gone', id }])
      : NOT_YOURS,
});

export const noteBooking = define({
  name: 'note_booking',
  input: v.strictObject(bookingEntries),
  when: (views) => !isUndecided(views),
  run: (context, booking) =>
    context.decision.agreement!.content.items.includes(booking.item)
      ? entering<Entry>(context, [{ type: 'booking', ...booking }])
      : refuse('not_in_plan', say('That item is not in the plan.')),
});
