import { exclusiveGroups } from '../../../solving/cliques.ts';
import { draftModel, sumOf, type Model } from '../../../solving/model.ts';
import type { ModelDraft, Term, Variable } from '../../../solving/model.ts';
import type { GiveWay } from '../../../solving/solve.ts';
import { isVolunteer, keyOf } from '../shapes.ts';
import { clashOf, type Brief } from './brief.ts';
import { isTimeToGiveWay, type Candidate, type Choice } from './candidates.ts';
import { review } from './checks.ts';
import { easingGoal, keepingGoals, measured, staffingGoals } from './goals.ts';
import { grouped } from './grouped.ts';
import { targetsOf, type Start } from './targets.ts';

/** The goals for so many are built without holding up a page. */
const CHOICES_AT_ONCE = 1000;

export interface CrewModel {
  /** Its first variables are the candidates' counts, in their order. */
  readonly model: Model;
  /** How many of the goals come before the one that only breaks ties. */
  readonly mainGoals: number;
}

/** The seven checks as constraints, and the goals in their order. */
export async function modelOf(
  brief: Brief,
  start: Start,
  candidates: readonly Candidate[],
  giveWay?: GiveWay,
): Promise<CrewModel> {
  const draft = draftModel();
  const choices = candidates.map((each): Choice => ({
    ...each,
    variable: draft.count(each.count),
  }));
  const jobs = [...brief.jobs.values()];
  const clashes = jobs.map((a) => jobs.map((b) => clashOf(a, b, brief.settings) !== undefined));
  const clash: Clash = (a, b) => clashes[a.shift.position]![b.shift.position]!;

  for (const team of grouped(choices, 'job').values()) limitTeam(draft, team);
  for (const [done, day] of [...grouped(choices, 'resource').values()].entries()) {
    if (isTimeToGiveWay(done)) await giveWay?.();
    const { stock } = day[0]!;
    const inUse = stock.quantity > 1 ? limitPool(draft, day, clash) : limitOne(draft, day, clash);
    if (stock.mostMinutes !== undefined) {
      const minutes = day.map((each, at): Term => [each.minutes, inUse[at]!]);
      draft.require(minutes, { atMost: stock.mostMinutes });
    }
  }

  // Hours that were worked cannot be freed for a later job.
  const sound = new Set(review(brief, start.rota).sound.map(keyOf));
  for (const each of choices)
    if (each.shift.isHistory && isVolunteer(each.stock) && sound.has(keyOf(each)))
      draft.require([[1, each.variable]], { atLeast: 1 });

  if (choices.length > CHOICES_AT_ONCE) await giveWay?.();
  const targets = measured(targetsOf(brief, start), choices);
  const goals = [...staffingGoals(draft, targets), ...keepingGoals(draft, choices, targets)].filter(
    ({ sum }) => sum.length > 0,
  );
  return { model: draft.finish([...goals, easingGoal(draft, choices)]), mainGoals: goals.length };
}

type Clash = (a: Choice, b: Choice) => boolean;

const variablesOf = (choices: readonly Choice[]): Variable[] =>
  choices.map(({ variable }) => variable);

function limitTeam(draft: ModelDraft, team: readonly Choice[]): void {
  for (const [type, { count }] of team[0]!.shift.demands) {
    const fitting = team.filter(({ stock }) => stock.typeKey === type);
    draft.require(sumOf(variablesOf(fitting)), { atMost: count });
  }
  const licences = team.flatMap(({ stock }) => (isVolunteer(stock) ? [] : stock.skillKeys));
  for (const licence of new Set(licences)) {
    const concerned = team.filter(({ stock }) => stock.skillKeys.includes(licence));
    const balance = concerned.map(({ stock, variable }): Term => [
      isVolunteer(stock) ? -1 : 1,
      variable,
    ]);
    draft.require(balance, { atMost: 0 });
  }
}

/** Like `limitPool`, it gives for each job a variable that is 1 if the resource is on it. */
function limitOne(draft: ModelDraft, day: readonly Choice[], clash: Clash): Variable[] {
  const variables = variablesOf(day);
  for (const group of exclusiveGroups(day.length, (a, b) => clash(day[a]!, day[b]!)))
    draft.require(sumOf(group.map((at) => variables[at]!)), { atMost: 1 });
  return variables;
}

/** A job that draws on a pool shares it with every earlier job that still holds some. */
function limitPool(draft: ModelDraft, day: readonly Choice[], clash: Clash): Variable[] {
  return day.map((each, at) => {
    const isUsed = draft.choice();
    draft.require(
      [
        [1, each.variable],
        [-each.count, isUsed],
      ],
      { atMost: 0 },
    );
    const holding = day.slice(0, at).filter((earlier) => clash(earlier, each));
    const { quantity } = each.stock;
    const slack = Math.max(0, holding.reduce((sum, { count }) => sum + count, 0) - quantity);
    draft.require([...sumOf(variablesOf([...holding, each])), [slack, isUsed]], {
      atMost: quantity + slack,
    });
    return isUsed;
  });
}
