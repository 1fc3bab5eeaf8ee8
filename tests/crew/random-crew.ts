import { seededRandom } from '@parley/domain/seeded-random.ts';
import { briefFrom, byId, stampOf } from '@parley/domain/kinds/crew/plan/brief.ts';
import { keyOf, usualSettings } from '@parley/domain/kinds/crew/shapes.ts';

const HOUR = 3_600_000;
export const hours = (from: number, to: number) => ({
  start: Date.UTC(2027, 4, 15) + from * HOUR,
  end: Date.UTC(2027, 4, 15) + to * HOUR,
});

/** A brief from jobs and resources that give only what matters to a test. Ids serve as names. */
export function briefOf(jobs: any[], resources: any[], out: string[] = [], confirmed: any[] = []) {
  const brief = briefFrom({
    settings: usualSettings('UTC'),
    jobs: byId(jobs.map((job) => ({ name: job.id, people: 1, skills: [], things: [], ...job }))),
    resources: byId(resources.map((each) => ({ name: each.id, quantity: 1, skills: [], ...each }))),
    out: new Set(out),
    answers: new Map(),
    takes: new Map(),
  });
  const yesTo = ({ job }) => ({
    isComing: true,
    isTheirOwn: true,
    stamp: stampOf(brief.jobs.get(job)!),
  });
  return { ...brief, answers: new Map(confirmed.map((each) => [keyOf(each), yesTo(each)])) };
}

/** An invented event in which every check can bite. */
export function randomCrew(
  seed: number,
  { jobs = 3, people = 3, vans = 1, days = 1, dayHours = 5, mostOnAJob = 2 } = {},
) {
  const random = seededRandom(seed);
  const whole = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const perhaps = <Value>(share: number, value: Value) => (random() < share ? value : undefined);
  const point = () => ({ lat: 52.5 + random() * 0.05, lon: 13.4 + random() * 0.08 });
  const span = (length: number) => {
    const start = 24 * whole(0, days - 1) + 8 + whole(0, dayHours - 1);
    return hours(start, start + length);
  };
  const some = (count: number, make: (at: number) => object) =>
    Array.from({ length: count }, (_, at) => make(at));
  const skill = () => ['first aid', 'cooking'][whole(0, 1)];
  return {
    jobs: some(jobs, (at) => ({
      id: `job${at}`,
      when: span(whole(1, 3)),
      where: { name: `place ${at}`, point: point() },
      people: whole(1, mostOnAJob),
      skills: perhaps(0.3, [skill()]) ?? [],
      things: [
        perhaps(0.35, { type: 'van', count: 1, capacity: whole(1, 2) }),
        perhaps(0.35, { type: 'table', count: whole(1, 3) }),
      ].filter(Boolean),
    })),
    resources: [
      ...some(people, (at) => ({
        id: `person${at}`,
        skills: [perhaps(0.5, skill()), perhaps(0.5, 'licence')].filter(Boolean),
        available: perhaps(0.6, [span(whole(3, 8))]),
        mostMinutes: perhaps(0.6, 60 * whole(2, 6)),
        base: point(),
        mostMetres: perhaps(0.4, 4000),
      })),
      ...some(vans, (at) => ({
        id: `van${at}`,
        type: 'van',
        capacity: whole(1, 3),
        skills: ['licence'],
      })),
      { id: 'tables', type: 'table', quantity: 3 * vans },
    ] as any[],
  };
}

export const LARGE = { jobs: 100, people: 200, vans: 8, days: 2, dayHours: 10, mostOnAJob: 4 };
