import { money } from '../../../money/amount.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Check } from '../../../decision/check.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { matcherOf, nameOfSubject, type Subject } from '../needs/rule.ts';
import type { Plan } from '../types.ts';
import { itemsOf, mostCostFor, poolOf, totalOf, type Brief } from './brief.ts';
import type { Findings } from './findings.ts';
import { checkLodging, checkOverlaps, checkReach, checkTransport } from './timetable-checks.ts';
import { placeOnTrip } from './timetable.ts';
import { checkEveryone } from './wish-check.ts';

type Finding = readonly [name: string, passed: Phrase, findings: Findings];

/** The eleven checks. These plain rules alone decide whether a plan passes. */
export function checkPlan(
  brief: Brief,
  ids: readonly string[],
  search?: Pick<NonNullable<Plan['search']>, 'narrowed' | 'proven'>,
): Check[] {
  const plan = itemsOf(brief, ids);
  // A search within limits, or one cut short, has already granted all the wishes that it could.
  const isLimited = !!search && (search.narrowed || !search.proven);
  const faultsIn = (items: Item[]): number =>
    findingsOn(brief, items).flatMap(([, , { faults }]) => faults).length;
  const checks = findingsOn(brief, plan, new Set(ids).size - plan.length).toSpliced(6, 0, [
    'everyone',
    say('Everyone gets something they asked for.'),
    checkEveryone(brief, plan, faultsIn, isLimited),
  ]);
  return checks.map(([name, passed, { faults, doubts = [] }]): Check => {
    const [first, ...more] = faults.length > 0 ? faults : doubts;
    if (!first) return { name, verdict: 'works', message: passed };
    const message =
      more.length > 0
        ? say('{first} There is {count} more like it.|{first} There are {count} more like it.', {
            first,
            count: more.length,
          })
        : first;
    return { name, verdict: faults.length > 0 ? 'out' : 'unverified', message };
  });
}

export function failures(checks: readonly Check[]): Check[] {
  return checks.filter(({ verdict }) => verdict === 'out');
}

/** All but the check on wishes, which asks these what could be granted. */
function findingsOn(brief: Brief, plan: Item[], unknown = 0): Finding[] {
  const { settings } = brief;
  const placed = plan.map((item) => placeOnTrip(item, settings));
  return [
    ['pool', say('It fits the pool.'), checkPool(brief, plan, unknown)],
    ['buffer', say('It leaves the buffer.'), checkBuffer(brief, plan)],
    ['must_haves', say('It has every must-have.'), checkMustHaves(brief, plan)],
    ['vetoes', say('It has nothing vetoed.'), checkVetoes(brief, plan)],
    ['shared_preferences', say('It covers each shared preference.'), checkShared(brief, plan)],
    ['lodging', say('It has one lodging a night.'), checkLodging(placed, settings)],
    ['overlaps', say('Nothing overlaps.'), checkOverlaps(placed)],
    ['capacity', say('It holds the whole party.'), checkCapacity(brief, plan)],
    ['transport', say('Its transport fits the dates and stops.'), checkTransport(placed, settings)],
    ['reach', say('Each place can be reached in time.'), checkReach(placed, settings)],
  ];
}

function checkPool({ travellers, settings }: Brief, plan: Item[], unknown: number): Findings {
  const [pool, total] = [poolOf(travellers), totalOf(plan, travellers)];
  const over = (limit: number): ReturnType<typeof money> => money(total - limit, settings.currency);
  if (unknown > 0) {
    const fault = say(
      '{count} item has left the catalogue, so the plan has no price. Revise it.|{count} items have left the catalogue, so the plan has no price. Revise it.',
      { count: unknown },
    );
    return { faults: [fault] };
  }
  if (total > pool) {
    const cost = (item: Item): number => costOf(item, travellers.length);
    const fault = say(
      'It costs {amount} more than the pool. Put more in, or swap something: {item} costs most.',
      { amount: over(pool), item: plan.reduce((a, b) => (cost(b) > cost(a) ? b : a)).name },
    );
    return { faults: [fault] };
  }
  const faults = travellers
    .filter((traveller) => total > mostCostFor(traveller, pool))
    .map((traveller) =>
      say('{name} would pay more than their ceiling. A plan {amount} cheaper keeps to it.', {
        name: traveller.name,
        amount: over(mostCostFor(traveller, pool)),
      }),
    );
  return { faults };
}

function checkBuffer({ travellers, settings }: Brief, plan: Item[]): Findings {
  const { buffer, currency } = settings;
  const short = buffer + totalOf(plan, travellers) - poolOf(travellers);
  const fault = say('To leave the buffer of {buffer}, save {amount} or put that much more in.', {
    buffer: money(buffer, currency),
    amount: money(short, currency),
  });
  return { faults: short > 0 && buffer > 0 ? [fault] : [] };
}

function checkMustHaves(brief: Brief, plan: Item[]): Findings {
  const faults = missingFrom(plan, brief.mustHaves).map((subject) =>
    say('A must-have is missing: {subject}. {mend}', mendFor(brief, subject)),
  );
  return { faults };
}

function checkShared(brief: Brief, plan: Item[]): Findings {
  const faults = missingFrom(plan, brief.sharedPreferences).map((subject) =>
    say('Nothing covers the shared preference for {subject}. {mend}', mendFor(brief, subject)),
  );
  return { faults };
}

function checkVetoes({ vetoes }: Brief, plan: Item[]): Findings {
  const matchers = vetoes.map(matcherOf);
  const vetoed = plan.filter((item) => matchers.some((matches) => matches(item)));
  return { faults: vetoed.map(({ name }) => say('{name} is vetoed. Take it out.', { name })) };
}

function checkCapacity({ travellers: { length: party } }: Brief, plan: Item[]): Findings {
  return {
    faults: plan
      .filter(({ capacity = party }) => capacity < party)
      .map(({ name, capacity }) =>
        say('{name} holds {capacity}, and the party is {party}. Swap it for something larger.', {
          name,
          capacity: capacity!,
          party,
        }),
      ),
    doubts: plan
      .filter(({ type, capacity }) => type === 'lodging' && capacity === undefined)
      .map(({ name }) => say('Nobody has said how many {name} sleeps. Add that to it.', { name })),
  };
}

function missingFrom(plan: readonly Item[], subjects: readonly Subject[]): Subject[] {
  return subjects.filter((subject) => !plan.some(matcherOf(subject)));
}

/** Names the cheapest item for the subject that is not vetoed and holds the party. */
function mendFor(
  { items, vetoes, travellers: { length: party } }: Brief,
  subject: Subject,
): { subject: string | Phrase; mend: Phrase } {
  const [wanted, vetoed] = [matcherOf(subject), vetoes.map(matcherOf)];
  const [cheapest] = items
    .filter((item) => wanted(item) && (item.capacity ?? party) >= party)
    .filter((item) => !vetoed.some((matches) => matches(item)))
    .sort((a, b) => costOf(a, party) - costOf(b, party));
  return {
    subject: nameOfSubject(subject, items),
    mend: cheapest
      ? say('Adding {name} would mend that.', { name: cheapest.name })
      : say('Nothing in the catalogue would do, so add something to it.'),
  };
}
