// What makes one plan better than another. A later goal only chooses among the best for the earlier.
import { sumOf, type Goal, type ModelDraft } from '../../../solving/model.ts';
import type { Sum, Term, Variable } from '../../../solving/model.ts';
import { isVolunteer } from '../shapes.ts';
import type { Choice } from './candidates.ts';
import { grouped } from './grouped.ts';
import type { Target } from './targets.ts';

/** How many of a target's places count, for each goal in turn. */
const LEVELS: readonly ((target: Target) => number)[] = [
  // No job loses its last person.
  ({ staffs, held }) => Number(staffs && held > 0),
  // Every job has someone.
  ({ staffs, wanted }) => Number(staffs && wanted > 0),
  // No gap is closed by opening another.
  ({ held }) => held,
  ({ wanted }) => wanted,
];

/** A target, with the sum that says how many of its places are filled. */
export type Measured = Target & { readonly filled: Sum };

/** Without those that nobody and nothing could fill. */
export function measured(targets: readonly Target[], choices: readonly Choice[]): Measured[] {
  const teams = grouped(choices, 'job');
  return targets.flatMap((target) => {
    const team = teams.get(target.job.id)?.filter(({ stock }) => stock.typeKey === target.typeKey);
    return team?.length ? { ...target, filled: sumOf(team.map(({ variable }) => variable)) } : [];
  });
}

/** Each level for the essential jobs, and then each for the others. */
export function staffingGoals(draft: ModelDraft, targets: readonly Measured[]): Goal[] {
  function filledUpTo(level: number, { filled, places }: Measured): Sum {
    if (level === 0) return [];
    if (level === places) return filled;
    const counted = draft.count(level);
    draft.require([...filled, [-1, counted]], { atLeast: 0 });
    return [[1, counted]];
  }
  return [true, false].flatMap((isEssential) => {
    const tier = targets.filter(({ job }) => !!job.essential === isEssential);
    return LEVELS.map((levelOf): Goal => ({
      seek: 'most',
      sum: tier.flatMap((target) => filledUpTo(levelOf(target), target)),
    }));
  });
}

/** Confirmed shifts stay. Then as little else as possible comes off, or goes on beyond what is wanted. */
export function keepingGoals(
  draft: ModelDraft,
  choices: readonly Choice[],
  targets: readonly Measured[],
): Goal[] {
  const kept = (isConfirmed: boolean): Sum =>
    choices
      .filter((each) => each.held > 0 && each.isConfirmed === isConfirmed)
      .map((each) => [1, keptOf(draft, each)]);
  // A repair may need a place that was open, as for the driver of another van.
  const extras = targets
    .filter(({ wanted, places }) => wanted < places)
    .map(({ filled, wanted, places }) => {
      const extra = draft.count(places - wanted);
      draft.require([...filled, [-1, extra]], { atMost: wanted });
      return extra;
    });
  return [
    { seek: 'most', sum: kept(true) },
    { seek: 'most', sum: [...kept(false), ...sumOf(extras, -1)] },
  ];
}

/** 1 only if the assignment stays exactly as it was. */
function keptOf(draft: ModelDraft, { variable, count, held }: Choice): Variable {
  if (count === 1) return variable;
  const isKept = draft.choice();
  draft.require(
    [
      [1, variable],
      [-held, isKept],
    ],
    { atLeast: 0 },
  );
  draft.require(
    [
      [1, variable],
      [count - held, isKept],
    ],
    { atMost: count },
  );
  return isKept;
}

/** The square of someone's hours costs like 5 km, so 2 + 2 hours beat 3 + 1 unless it takes 10 km more. */
const COST_OF_SQUARE_HOUR = 50;
const MINUTES_OF_UNTIMED_JOB = 60;
/** Among equal volunteers there are countless plans that are as even, so a proof can take hours. */
const EFFORT = { gap: 0.002, nodes: 100 };

/** Even hours and short ways. */
export function easingGoal(draft: ModelDraft, choices: readonly Choice[]): Goal {
  const loadOf = ({ shift }: Choice): number => shift.minutes || MINUTES_OF_UNTIMED_JOB;
  const volunteers = choices.filter(({ stock }) => isVolunteer(stock));
  const grain = [60, 30].find((each) => volunteers.every((one) => loadOf(one) % each === 0)) ?? 15;
  const squares = [...grouped(volunteers, 'resource').values()].flatMap((day) => {
    const hours = day.map((each): Term => [loadOf(each) / 60, each.variable]);
    return squareOf(draft, hours, grain / 60);
  });
  const sum = [
    ...choices.map(({ cost, variable }): Term => [cost, variable]),
    ...squares.map(([factor, variable]): Term => [factor * COST_OF_SQUARE_HOUR, variable]),
  ];
  return { seek: 'least', sum, effort: squares.length > 0 ? EFFORT : undefined };
}

/** So many steps are exact. Later ones grow, so that a long event needs few. */
const FINE_STEPS = 12;

/** The square of a sum of choices, as ever steeper steps. Whoever seeks the least takes them in order. */
function squareOf(draft: ModelDraft, sum: Sum, grain: number): Sum {
  const most = sum.reduce((total, [factor]) => total + factor, 0);
  const steps: Term[] = [];
  for (let from = 0; from < most;) {
    const width = grain * (1 + Math.floor(from / grain / FINE_STEPS));
    steps.push([2 * from + width, draft.amount(width)]);
    from += width;
  }
  draft.require(
    [
      ...sum,
      ...sumOf(
        steps.map(([, step]) => step),
        -1,
      ),
    ],
    { atMost: 0 },
  );
  return steps;
}
