import { longitudeScale, METRES_PER_DEGREE, type Point } from '../../geo/point.ts';

export interface Start {
  readonly point: Point;
  /** When someone sets out from here, in milliseconds. */
  readonly time: number;
}

export interface Way<From> {
  readonly start: From;
  readonly path: readonly Point[];
}

/** How soon any point is reached from the best of some starts. */
export interface Reach<From extends Start = Start> {
  /** `Infinity` past the search's limit, and where no way leads. */
  timeAt(goal: Point): number;
  /** Only for a goal that is reached. */
  wayTo(goal: Point): Way<From>;
}

/** What is left without streets: straight lines at a steady pace, in milliseconds a metre. */
export function straightReach<From extends Start>(
  starts: readonly From[],
  pace: number,
): Reach<From> {
  // A timetable brings thousands of starts and goals, so this measures on a plane and stops early.
  const soonest = starts.toSorted((one, other) => one.time - other.time);
  const [lats, lons] = (['lat', 'lon'] as const).map((axis) =>
    Float64Array.from(soonest, ({ point }) => point[axis]),
  );
  const times = Float64Array.from(soonest, ({ time }) => time);
  const quickest = (goal: Point): { start?: From; time: number } => {
    const squash = longitudeScale(goal.lat);
    let [best, time] = [-1, Infinity];
    for (let at = 0; at < times.length && times[at]! < time; at++) {
      const north = lats![at]! - goal.lat;
      const east = (lons![at]! - goal.lon) * squash;
      const arrival =
        times[at]! + Math.sqrt(north * north + east * east) * METRES_PER_DEGREE * pace;
      if (arrival < time) [best, time] = [at, arrival];
    }
    return { start: soonest[best], time: Math.round(time) };
  };
  return {
    timeAt: (goal) => quickest(goal).time,
    wayTo(goal) {
      const start = quickest(goal).start!;
      return { start, path: [start.point, goal] };
    },
  };
}
