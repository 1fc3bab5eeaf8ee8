import { setIfUndefined } from 'lib0/map';
import { digestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import type { Problem } from './duplicates.ts';

/** A backing, or the word that something is fixed, with the report as its maker saw it. */
export interface Mark {
  readonly report: string;
  readonly member: MemberId;
  /** None for one of the city's reports. */
  readonly seen: Problem | undefined;
}

export interface Marks {
  readonly backers: ReadonlyMap<string, ReadonlySet<MemberId>>;
  /** Those who backed a report before it was rewritten. */
  readonly formerBackers: ReadonlyMap<string, ReadonlySet<MemberId>>;
  readonly fixed: ReadonlySet<string>;
}

const gistOf = ({ description, address, point }: Problem): string =>
  digestOf([description, address, point?.lat ?? null, point?.lon ?? null]);

/** A mark is given to certain words about a certain place, and lapses when either changes. */
export function marksThatHold(
  backings: Iterable<Mark>,
  fixes: Iterable<Mark>,
  problemNow: (report: string) => Problem | undefined,
): Marks {
  function holds({ report, seen }: Mark): boolean {
    const now = problemNow(report);
    return now === seen || (!!now && !!seen && gistOf(now) === gistOf(seen));
  }
  const backers = new Map<string, Set<MemberId>>();
  const formerBackers = new Map<string, Set<MemberId>>();
  for (const backing of backings)
    setIfUndefined(
      holds(backing) ? backers : formerBackers,
      backing.report,
      () => new Set<MemberId>(),
    ).add(backing.member);
  const fixed = new Set([...fixes].filter(holds).map(({ report }) => report));
  return { backers, formerBackers, fixed };
}
