import { verdictsFrom } from '../../../eligibility/verdicts.ts';
import type { StandingNeed } from '../../../decision/needs.ts';
import type { Grid } from '../grid/grid.ts';
import { IF_NEED_BE, marksBySlot, marksOf, NO, UNANSWERED, YES, type Marks } from './marks.ts';
import type { Answer } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';

/** An answer laid over the grid. */
export interface Voice {
  readonly optional: boolean;
  readonly cells: Marks;
  readonly slots: Marks;
}

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly isGuest: boolean;
  readonly optional: boolean;
  readonly answered: 'openly' | 'privately' | 'not yet';
  /** None for a private answer, which is among the nameless ones. */
  readonly voice?: Voice;
}

/** For each mark, how many gave it to each cell or slot. */
export type Totals = readonly [
  no: Uint16Array,
  unanswered: Uint16Array,
  ifNeedBe: Uint16Array,
  yes: Uint16Array,
];

export interface Attendance {
  readonly people: readonly Person[];
  readonly nameless: readonly Voice[];
  /** This member's answer, if it counts. */
  readonly own?: Voice & { readonly isPrivate: boolean };
  readonly headcount: number;
  readonly byCell: Totals;
  readonly bySlot: Totals;
  readonly requiredBySlot: Totals;
  /** Fewer private answers count as required than there are required people who gave one. */
  readonly lacksRequired: boolean;
}

const laidOut = new WeakMap<object, { grid: Grid; cells: Marks; slots: Marks }>();

function voiceOf(answer: Answer | undefined, optional: boolean, grid: Grid): Voice {
  const key = answer ?? grid;
  if (laidOut.get(key)?.grid !== grid) {
    const cells = marksOf(answer, grid);
    laidOut.set(key, { grid, cells, slots: marksBySlot(cells, grid) });
  }
  const { cells, slots } = laidOut.get(key)!;
  return { optional, cells, slots };
}

const attendances = new WeakMap<TimeScene, Attendance>();

/** Who can come when, from the signed answers and the nameless ones together. */
export function attendanceIn(scene: TimeScene): Attendance {
  return attendances.get(scene) ?? attendances.set(scene, countAnswers(scene)).get(scene)!;
}

function countAnswers(scene: TimeScene): Attendance {
  const { terms, world: grid, ledger, self, takingPart, anonymous } = scene;
  const personOf = (id: string, name: string, answer: Answer | 'private' | undefined): Person => {
    const optional = terms.optional.has(id);
    const person = { id, name, optional, isGuest: terms.guests.has(id) };
    if (answer === 'private') return { ...person, answered: 'privately' };
    const answered = answer?.unit === grid.times.unit ? 'openly' : 'not yet';
    return { ...person, answered, voice: voiceOf(answer, optional, grid) };
  };
  const people = [
    ...takingPart.map((id) => personOf(id, ledger.members.get(id)!.name, terms.answers.get(id))),
    ...[...terms.guests].map(([id, { name, answer }]) => personOf(id, name, answer)),
  ];
  const nameless = anonymous.flatMap(({ id, entry, mine }) =>
    entry.type === 'private-answer' && (terms.closed?.inTime.has(id) ?? true)
      ? [{ ...voiceOf(entry.answer, entry.optional, grid), mine }]
      : [],
  );

  // The word that someone has answered may be here before the answer is.
  const discreet = people.filter(({ answered }) => answered === 'privately');
  const onTheirWay = discreet.slice(nameless.length).map(() => voiceOf(undefined, true, grid));
  const voices = [...people.flatMap(({ voice }) => voice ?? []), ...nameless, ...onTheirWay];
  const required = <Each extends { optional: boolean }>(all: readonly Each[]): Each[] =>
    all.filter(({ optional }) => !optional);

  const ownPrivate = nameless.find(({ mine }) => mine);
  const ownOpen = people.find(({ id, answered }) => id === self && answered === 'openly')?.voice;
  return {
    people,
    nameless,
    own: ownPrivate
      ? { ...ownPrivate, isPrivate: true }
      : ownOpen && { ...ownOpen, isPrivate: false },
    headcount: voices.length,
    byCell: totalsOf(voices, 'cells', grid),
    bySlot: totalsOf(voices, 'slots', grid),
    requiredBySlot: totalsOf(required(voices), 'slots', grid),
    lacksRequired: required(nameless).length < required(discreet).length,
  };
}

function totalsOf(voices: readonly Voice[], by: 'cells' | 'slots', grid: Grid): Totals {
  const zeros = (): Uint16Array => new Uint16Array(grid[by].length);
  const totals: Totals = [zeros(), zeros(), zeros(), zeros()];
  for (const { [by]: marks } of voices) {
    for (let at = 0; at < marks.length; at++) totals[marks[at]!]![at]!++;
  }
  return totals;
}

export function ableAt(totals: Totals, position: number): number {
  return totals[YES][position]! + totals[IF_NEED_BE][position]!;
}

/** How many can come to a slot, if all who may still answer say yes. */
export function hopedAt(scene: TimeScene, option: number): number {
  const { bySlot } = attendanceIn(scene);
  return ableAt(bySlot, option) + (scene.terms.closed ? 0 : bySlot[UNANSWERED][option]!);
}

/**
 * All the answers make two rows of the brief, so that no row stands for one person. Silence leaves
 * a slot unverified, and is marked thin so that waiting for someone is never called an impasse.
 */
export function attendanceNeeds(scene: TimeScene): StandingNeed<TimeTypes>[] {
  const { people, bySlot, requiredBySlot, lacksRequired } = attendanceIn(scene);
  const { size } = scene.world.options;
  const least = scene.terms.quorum;

  const required = verdictsFrom(size, (option) => {
    if (requiredBySlot[NO][option]! > 0) return 'out';
    return lacksRequired || requiredBySlot[UNANSWERED][option]! > 0 ? 'unverified' : 'works';
  });
  const quorum = verdictsFrom(size, (option) => {
    if (ableAt(bySlot, option) >= least) return 'works';
    return hopedAt(scene, option) >= least ? 'unverified' : 'out';
  });
  const needOf = (rule: TimeTypes['rule'], verdicts: typeof required): StandingNeed<TimeTypes> => ({
    id: rule.type,
    rule,
    outcome: { verdicts, thin: verdicts.unverified.some((word) => word !== 0) },
  });
  const hasQuorum = least > 1 || people.every(({ optional }) => optional);
  return [
    needOf({ type: 'required' }, required),
    ...(hasQuorum ? [needOf({ type: 'quorum', least }, quorum)] : []),
  ];
}
