import { readDay, type Day } from '@parley/domain/calendar/days.ts';
import { dayAt, isTimeZone } from '@parley/domain/calendar/zones.ts';
import { catalogueImporter as productsImporter } from '@parley/domain/kinds/cart/catalogue/read-catalogue.ts';
import { expensesImporter, holdsExpenses } from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { jobsImporter } from '@parley/domain/kinds/crew/files/read-jobs.ts';
import { resourcesImporter } from '@parley/domain/kinds/crew/files/read-resources.ts';
import type { Calendar } from '@parley/domain/kinds/crew/files/read-times.ts';
import type { Span } from '@parley/domain/kinds/crew/shapes.ts';
import { unknownZone } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import { catalogueImporter } from '@parley/domain/kinds/trip/catalogue/read-catalogue.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { openTable, type Source } from '@parley/domain/tables/source.ts';
import { daysFrom } from '@parley/domain/tables/days.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { reportOn, type TableFlags } from './read-table.ts';
import type { GivenFile, Report } from './report.ts';

interface Flags extends TableFlags {
  readonly crew?: string;
  readonly trip?: boolean;
  readonly cart?: boolean;
  readonly currency?: string;
  readonly day?: readonly string[];
  readonly zone?: string;
}

const inUtc = ({ start, end }: Span): string[] =>
  [start, end].map((instant) => new Date(instant).toISOString().replace('.000', ''));

export function isList({ crew, trip, cart }: Flags): boolean {
  return crew !== undefined || !!trip || !!cart;
}

/** The tables of crews, trips and carts. */
export async function readList({ bytes }: GivenFile, flags: Flags): Promise<Result<Report>> {
  const { zone = Intl.DateTimeFormat().resolvedOptions().timeZone, day = [] } = flags;
  const currency = flags.currency?.toUpperCase() ?? 'EUR';
  const days = day.flatMap((text): Day | [] => readDay(text) ?? []).sort((a, b) => a - b);
  if ([flags.crew, flags.trip, flags.cart].filter((flag) => flag !== undefined).length > 1)
    return refuse('usage', say('Give only one of --crew, --trip and --cart.'));
  if (!isTimeZone(zone)) return unknownZone(zone);
  if (days.length < day.length)
    return refuse('usage', say('--day takes a date such as 2027-05-15.'));
  if (!Intl.supportedValuesOf('currency').includes(currency))
    return refuse('usage', say('--currency takes a code such as EUR or JPY.'));
  const source = await openTable(bytes);
  if (!source.ok) return source;

  const today = dayAt(Date.now(), zone);
  if (flags.trip) {
    const planned = { days: days.length > 0 ? daysFrom(days[0]!, days.at(-1)!) : [], today };
    const heading = { kind: 'trip', currency };
    return reportOn(source.value, catalogueImporter(currency, planned), flags, heading);
  }
  if (flags.cart) {
    return holdsExpenses(source.value)
      ? reportOn(source.value, expensesImporter(currency), flags, { kind: 'expenses', currency })
      : reportOn(source.value, productsImporter(currency), flags, { kind: 'cart', currency });
  }
  return readCrew(source.value, { zone, days }, flags);
}

function readCrew(source: Source, calendar: Calendar, flags: Flags): Result<Report> {
  const kind = flags.crew;
  if (kind === 'jobs')
    return reportOn(source, jobsImporter(calendar), flags, {
      kind,
      jsonOf: (job) => ({ ...job, when: job.when && inUtc(job.when) }),
    });
  if (kind === 'volunteers' || kind === 'things')
    return reportOn(source, resourcesImporter(kind, calendar), flags, {
      kind,
      jsonOf: (each) => ({
        ...each,
        available: each.available?.map(inUtc),
        contact: each.contact || undefined,
      }),
    });
  return refuse('usage', say('--crew takes jobs, volunteers or things.'));
}
