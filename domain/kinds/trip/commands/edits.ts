import * as v from 'valibot';
import { commandsOf, isUndecided, type Views } from '../../../commands/command.ts';
import { AmountSchema } from '../../../money/amount.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { entering } from '../../../decision/entries.ts';
import { ItemIdSchema, ItemSchema, MOST_ITEMS, TOO_MANY_ITEMS } from '../catalogue/item.ts';
import { bookingEntries, CompanionSchema, entriesForItems, faultInSettings } from '../terms.ts';
import { MOST_COMPANIONS, SettingsSchema, type Entry } from '../terms.ts';
import type { TripTypes } from '../types.ts';

// None of these has a tool: only a person edits the constraints.
const define = commandsOf<TripTypes>();

const NOT_YOURS = refuse(
  'not_yours',
  say('Only the organiser, or whoever answers for a companion, can change them.'),
);

function answersFor({ room, decision }: Views<TripTypes>, id: string): boolean {
  const companion = decision.scene.terms.companions.find((each) => each.id === id);
  return room.isOrganiser || (companion?.with ?? room.self) === room.self;
}

export const setTrip = define({
  name: 'set_trip',
  input: v.strictObject({ settings: SettingsSchema }),
  when: (views) => isUndecided(views) && views.room.isOrganiser,
  run(context, { settings }) {
    const fault = faultInSettings(settings);
    if (fault) return refuse('bad_settings', fault);
    const { items, contributions, companions, settings: before } = context.decision.scene.terms;
    const hasAmounts = items.length + contributions.size + companions.length > 0;
    if (hasAmounts && currencyDigits(before.currency) !== currencyDigits(settings.currency)) {
      return refuse(
        'bad_settings',
        say('The amounts so far are in {currency}, which has other decimals. Open a new trip.', {
          currency: before.currency,
        }),
      );
    }
    return entering<Entry>(context, [{ type: 'settings', settings }]);
  },
});

export const editCatalogue = define({
  name: 'edit_catalogue',
  input: v.strictObject({
    put: v.optional(v.array(ItemSchema), []),
    remove: v.optional(v.pipe(v.array(ItemIdSchema), v.maxLength(MOST_ITEMS)), []),
  }),
  when: isUndecided,
  run(context, { put, remove }) {
    const kept = context.decision.scene.terms.items.filter(({ id }) => !remove.includes(id));
    if (new Set([...kept, ...put].map(({ id }) => id)).size > MOST_ITEMS) return TOO_MANY_ITEMS;
    return entering<Entry>(context, entriesForItems(put, remove));
  },
});

export const contribute = define({
  name: 'contribute',
  input: v.strictObject({ amount: AmountSchema }),
  when: isUndecided,
  run: (context, { amount }) => entering<Entry>(context, [{ type: 'contribution', amount }]),
});

export const setCompanion = define({
  name: 'set_companion',
  input: v.strictObject({ companion: CompanionSchema }),
  when: isUndecided,
  run(context, { companion }) {
    if (!answersFor(context, companion.id)) return NOT_YOURS;
    const others = context.decision.scene.terms.companions.filter(({ id }) => id !== companion.id);
    if (others.length < MOST_COMPANIONS)
      return entering<Entry>(context, [{ type: 'companion', companion }]);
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
