import { wallText } from '../../../calendar/wording.ts';
import type { CalendarEvent } from '../../../calendar/write-ics.ts';
import { writeCsv } from '../../../files/write-csv.ts';
import { render, type Language } from '../../../words/language.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { isVolunteer, keyOf, type Assignment } from '../shapes.ts';
import { demandInWords } from '../wording.ts';
import type { Brief, Shift } from './brief.ts';
import { review } from './checks.ts';
import { confirmationOf, type Confirmation } from './confirmations.ts';
import { grouped } from './grouped.ts';

export const CONFIRMATIONS: Readonly<Record<Confirmation, Phrase>> = {
  coming: say('Confirmed'),
  vouched: say('Confirmed by the organiser'),
  declined: say('Can’t come'),
  silent: say('Not confirmed yet'),
};

/** One volunteer's shifts, without those that they have turned down or that have no time. */
export function scheduleOf(
  brief: Brief,
  rota: readonly Assignment[],
  resource: string,
  { id, title, sequence }: { id: string; title: string; sequence: number },
): CalendarEvent[] {
  return rota.flatMap((each) => {
    const job = each.resource === resource ? brief.jobs.get(each.job) : undefined;
    if (!job?.when || confirmationOf(brief, each) === 'declined') return [];
    const { name, when, where } = job;
    const uid = `${id}-${job.id}-${resource}@parley`;
    return [
      {
        uid,
        sequence,
        title: name,
        when,
        description: title,
        location: where?.name,
        point: where?.point,
      },
    ];
  });
}

export interface SheetLine {
  readonly who: string;
  readonly count: number;
  readonly status: string;
  readonly contact: string;
}

/** Each job with a line for everyone and everything on it, and one for what it lacks. */
export function sheetOf(
  brief: Brief,
  rota: readonly Assignment[],
  contacts: ReadonlyMap<string, string>,
  language: Language,
): { job: Shift; lines: SheetLine[] }[] {
  const { gaps, faults } = review(brief, rota);
  const teams = grouped(rota, 'job');
  return [...brief.jobs.values()].map((job) => {
    const team = (teams.get(job.id) ?? []).flatMap((each) => {
      const stock = brief.resources.get(each.resource);
      if (!stock) return [];
      const confirmation = isVolunteer(stock)
        ? CONFIRMATIONS[confirmationOf(brief, each)]
        : undefined;
      const status = faults.get(keyOf(each))?.message ?? confirmation;
      const contact = contacts.get(stock.id) ?? '';
      return [
        {
          who: stock.name,
          count: each.count,
          status: status ? render(status, language) : '',
          contact,
        },
      ];
    });
    const missing = gaps
      .filter((gap) => gap.job === job)
      .map(({ demand }) => ({
        who: '',
        count: demand.count,
        status: render(say('Missing: {missing}', { missing: demandInWords(demand) }), language),
        contact: '',
      }));
    return { job, lines: [...team, ...missing] };
  });
}

export function writeSheet(sheet: ReturnType<typeof sheetOf>, zone: string): string {
  const time = (instant?: number): string =>
    instant === undefined ? '' : wallText(instant, zone).replace('T', ' ');
  return writeCsv([
    ['Job', 'Start', 'End', 'Place', 'Who or what', 'Count', 'Status', 'Contact'],
    ...sheet.flatMap(({ job: { name, when, where }, lines }) =>
      lines.map(({ who, count, status, contact }) => [
        name,
        time(when?.start),
        time(when?.end),
        where?.name ?? '',
        who,
        count,
        status,
        contact,
      ]),
    ),
  ]);
}
