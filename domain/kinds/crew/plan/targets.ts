import type { Assignment } from '../shapes.ts';
import type { Brief, Shift } from './brief.ts';
import { review } from './checks.ts';
import { grouped } from './grouped.ts';

/** Where a search starts from. */
export interface Start {
  readonly rota: readonly Assignment[];
  /** Only what is flagged in it is to be made good. Places that were open stay open. */
  readonly isMending?: boolean;
}

/** What a search is after for one job's people, or for one type of its things. */
export interface Target {
  readonly job: Shift;
  readonly typeKey: string;
  /** With one of these the job is staffed: a person, or if it takes none, its first thing. */
  readonly staffs: boolean;
  readonly places: number;
  /** Those that are filled at the start, by what is not flagged. */
  readonly held: number;
  readonly wanted: number;
}

export function targetsOf(brief: Brief, { rota, isMending }: Start): Target[] {
  const [planned, sound] = [rota, review(brief, rota).sound].map((each) => grouped(each, 'job'));
  return [...brief.jobs.values()].flatMap((job) =>
    [...job.demands].map(([typeKey, { count }], at): Target => {
      const placesIn = (team: readonly Assignment[] = []): number =>
        team
          .filter(({ resource }) => brief.resources.get(resource)?.typeKey === typeKey)
          .reduce((sum, each) => sum + each.count, 0);
      const wanted =
        isMending || job.isHistory ? Math.min(count, placesIn(planned!.get(job.id))) : count;
      const held = placesIn(sound!.get(job.id));
      return { job, typeKey, staffs: at === 0, places: count, held, wanted };
    }),
  );
}
