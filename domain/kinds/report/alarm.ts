import { ALL_HAZARDS, hazardsIn, type Hazard } from './wording/hazards.ts';

/** A draft's part that is about danger. */
export interface Alarm {
  readonly hazards: Hazard[];
  readonly isDangerous?: boolean | undefined;
  readonly dismissed?: Hazard[] | undefined;
}

interface Words {
  readonly description: string;
  readonly answers: readonly { readonly values: readonly { readonly name: string }[] }[];
}

type Worded = Alarm & Words;

/** What is marked already or is in the words, unless its author has dismissed it. */
export function hazardsOf(draft: Worded): Hazard[] {
  const { description, answers, hazards, dismissed = [], isDangerous } = draft;
  const names = answers.flatMap(({ values }) => values.map(({ name }) => name));
  const raised = [...hazards, ...[description, ...names].flatMap(hazardsIn)];
  const standing = ALL_HAZARDS.filter((each) => raised.includes(each) && !dismissed.includes(each));
  return isDangerous && standing.length === 0 ? ['other'] : standing;
}

/** A draft written by other code, or under older rules, may not name what its words do. */
export function hasUnmarkedHazard(draft: Worded): boolean {
  return hazardsOf(draft).some((each) => !draft.hazards.includes(each));
}

/**
 * A “no” and a dismissal were said of certain words, and go with them. A “yes” stays until it is
 * dismissed. So does an alarm, unless the person themselves takes its words away.
 */
export function alarmAfter(
  before: Worded,
  after: Words,
  answer: boolean | undefined,
  caller: 'person' | 'agent',
): Alarm {
  const isReworded = after.description !== before.description;
  const isDangerous =
    before.isDangerous || (answer ?? (isReworded ? undefined : before.isDangerous));
  const dismissed = isReworded || isDangerous ? undefined : before.dismissed;
  const hazards = isReworded && caller === 'person' ? [] : before.hazards;
  return {
    isDangerous,
    dismissed,
    hazards: hazardsOf({ ...after, hazards, isDangerous, dismissed }),
  };
}

export function alarmDismissed(draft: Worded): Alarm {
  return {
    isDangerous: false,
    dismissed: [...(draft.dismissed ?? []), ...hazardsOf(draft)],
    hazards: [],
  };
}
