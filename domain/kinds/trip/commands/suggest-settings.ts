import * as v from 'valibot';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { isUndecided } from '../../../commands/command.ts';
import { perform } from '../../../commands/perform.ts';
import { CurrencySchema, money, type Amount } from '../../../money/amount.ts';
import { inMinorUnits } from '../../../money/read-amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { DateSchema } from '../catalogue/item.ts';
import { datesInWords } from '../plan/days.ts';
import { SettingsSchema } from '../terms.ts';
import type { TripTypes } from '../types.ts';
import { contribute, setTrip } from './edits.ts';

const amountSchema = (description: string) =>
  v.optional(v.pipe(v.number(), v.minValue(0), v.description(description)));

const InputSchema = v.strictObject({
  firstDay: v.optional(v.pipe(DateSchema, v.description('Of a trip, such as 2027-05-15.'))),
  lastDay: v.optional(DateSchema),
  home: v.optional(
    v.pipe(
      SettingsSchema.entries.home.wrapped,
      v.description('Where a trip sets out from, if the way there and back is part of the plan.'),
    ),
  ),
  stops: v.optional(
    v.pipe(SettingsSchema.entries.stops, v.description('A trip’s towns, in order.')),
  ),
  currency: v.optional(v.pipe(CurrencySchema, v.description('Such as EUR.'))),
  budget: amountSchema('What each traveller puts in, such as 250 or 99.50.'),
  contribution: amountSchema('What your person puts in, if not the same. Everyone sees it.'),
});

export const suggestTripSettings = suggestingSettings<TripTypes>()({
  input: InputSchema,
  when: isUndecided,
  isNext: (_, { room, decision }) =>
    room.isOrganiser && decision.scene.terms.settings.usualContribution === 0,
  async change(context, { budget, contribution, ...given }) {
    const before = context.decision.scene.terms.settings;
    const currency = given.currency ?? before.currency;
    const [usual, own] = [amountOf(budget, currency), amountOf(contribution, currency)];
    if (!usual.ok) return usual;
    if (!own.ok) return own;
    const setsTrip = Object.keys(given).length > 0 || budget !== undefined;
    if (setsTrip && !context.room.isOrganiser)
      return refuse(
        'not_yours',
        say('Only the organiser sets up the trip. Give only “contribution”.'),
      );
    if (currency !== before.currency && contribution !== undefined)
      return refuse('invalid_input', say('Change the currency first, and then the contribution.'));

    const usualContribution = usual.value ?? before.usualContribution;
    const settings = { ...before, ...given, usualContribution };
    const outcomes = [
      setsTrip && (await perform(context, setTrip, { settings })),
      own.value !== undefined && (await perform(context, contribute, { amount: own.value })),
    ];
    const lines = [
      (given.firstDay ?? given.lastDay) &&
        say('Dates: {dates}.', { dates: datesInWords(settings) }),
      given.home && say('From {home} and back.', { home: given.home }),
      given.stops && say('Stops: {stops}.', { stops: given.stops }),
      given.currency && say('Currency: {currency}.', { currency }),
      usual.value !== undefined &&
        say('Each puts in {amount}.', { amount: money(usual.value, currency) }),
      own.value !== undefined &&
        say('You put in {amount}.', { amount: money(own.value, currency) }),
    ];
    return ok({ lines, outcomes });
  },
});

function amountOf(units: number | undefined, currency: string): Result<Amount | undefined> {
  return units === undefined
    ? ok(undefined)
    : inMinorUnits({ readings: [units] }, `${units}`, currency);
}
