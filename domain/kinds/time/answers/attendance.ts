import { verdictsFrom, type Verdict } from '../../../eligibility/verdicts.ts';
import type { StandingNeed } from '../../../decision/needs.ts';
import { cellsOfSlot, type Grid } from '../grid/grid.ts';
import {
  answersFor,
  IF_NEED_BE,
  marksBySlot,
  marksOf,
  NO,
  unanswered,
  UNANSWERED,
  YES,
  type Marks,
} from './marks.ts';
import type { Answer } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import type { MemberAnswer } from './fold.ts';
import { ownGridIn } from './own-grid.ts';

/** An answer laid over the grid. */
export interface Voice {
  readonly cells: Marks;
  readonly slots: Marks;
}

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly isGuest: boolean;
  readonly optional: boolean;
  readonly answered: 'openly' | 'privately' | 'not yet';
  /** What the room knows of their answer. */
  readonly voice: Voice;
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
  /** This member's whole answer, if it counts and this device has it. */
  readonly own?: Voice;
  readonly headcount: number;
  readonly byCell: Totals;
  readonly bySlot: Totals;
  readonly requiredBySlot: Totals;
}

const laidOut = new WeakMap<object, Voice & { grid: Grid }>();

function voiceOf(answer: Answer | undefined, grid: Grid): Voice {
  const key = answer ?? grid;
  if (laidOut.get(key)?.grid !== grid)
    laidOut.set(key, { grid, cells: marksOf(answer, grid), slots: marksBySlot(answer, grid) });
  return laidOut.get(key)!;
}

/** A no to a slot does not say which of its cells is taken. */
function voiceOfTold(told: MemberAnswer['told'], grid: Grid): Voice {
  const cells = unanswered(grid);
  const slots = new Uint8Array(grid.slots.length).fill(UNANSWERED);
  for (const [id, { mark }] of told) {
    const option = grid.options.positionOf(id);
    if (option < 0) continue;
    slots[option] = mark;
    for (const cell of cellsOfSlot(grid, option))
      cells[cell] = grid.cellsPerSlot === 1 ? mark : Math.max(cells[cell]!, mark);
  }
  return { cells, slots };
}

const attendances = new WeakMap<TimeScene, Attendance>();

/** Who can come when: each member who takes part and each guest, once, in today's role. */
export function attendanceIn(scene: TimeScene): Attendance {
  return attendances.get(scene) ?? attendances.set(scene, countAnswers(scene)).get(scene)!;
}

const exactAttendances = new WeakMap<TimeScene, Attendance>();

/** The same with this member's whole private grid. It is for their own eyes, never for a record. */
export function exactAttendanceIn(scene: TimeScene): Attendance {
  const known = attendanceIn(scene);
  const { own } = known;
  const self = known.people.find(({ id }) => id === scene.self);
  if (!own || self?.answered !== 'privately') return known;
  if (!exactAttendances.has(scene)) {
    // What another device told still holds where this one has no mark.
    const filled = (by: keyof Voice): Marks =>
      own[by].map((mark, at) => (mark === UNANSWERED ? self.voice[by][at]! : mark));
    const voice = { cells: filled('cells'), slots: filled('slots') };
    const people = known.people.map((each) => (each === self ? { ...self, voice } : each));
    exactAttendances.set(scene, attendanceOf(people, own, scene.world));
  }
  return exactAttendances.get(scene)!;
}

function countAnswers(scene: TimeScene): Attendance {
  const { terms, world: grid, ledger, takingPart } = scene;
  const personOf = (id: string, name: string, answer: Answer | undefined): Person => ({
    id,
    name,
    optional: terms.optional.has(id),
    isGuest: terms.guests.has(id),
    answered: answersFor(answer, grid) ? 'openly' : 'not yet',
    voice: voiceOf(answer, grid),
  });
  const members = takingPart.map((id): Person => {
    const { name } = ledger.members.get(id)!;
    const given = terms.answers.get(id);
    if (!given?.isPrivate) return personOf(id, name, given?.shown);
    const voice = voiceOfTold(given.told, grid);
    return { ...personOf(id, name, undefined), answered: 'privately', voice };
  });
  const guests = [...terms.guests].map(([id, { name, answer }]) => personOf(id, name, answer));
  const { answer } = ownGridIn(scene);
  const own = answersFor(answer, grid) ? voiceOf(answer, grid) : undefined;
  return attendanceOf([...members, ...guests], own, grid);
}

function attendanceOf(people: readonly Person[], own: Voice | undefined, grid: Grid): Attendance {
  const required = people.filter(({ optional }) => !optional);
  return {
    people,
    own,
    headcount: people.length,
    byCell: totalsOf(people, 'cells', grid),
    bySlot: totalsOf(people, 'slots', grid),
    requiredBySlot: totalsOf(required, 'slots', grid),
  };
}

function totalsOf(people: readonly Person[], by: 'cells' | 'slots', grid: Grid): Totals {
  const zeros = (): Uint16Array => new Uint16Array(grid[by].length);
  const totals: Totals = [zeros(), zeros(), zeros(), zeros()];
  for (const { voice } of people) {
    const marks = voice[by];
    for (let at = 0; at < marks.length; at++) totals[marks[at]!]![at]!++;
  }
  return totals;
}

export function ableAt(totals: Totals, position: number): number {
  return totals[YES][position]! + totals[IF_NEED_BE][position]!;
}

/** How many can come to a slot, if all who may still answer say yes. */
export function hopedAt(
  scene: TimeScene,
  option: number,
  { bySlot, people } = attendanceIn(scene),
): number {
  // A private answer that came in time goes on speaking after the close.
  const awaited = scene.terms.closed
    ? people.filter(
        ({ answered, voice }) => answered === 'privately' && voice.slots[option] === UNANSWERED,
      ).length
    : bySlot[UNANSWERED][option]!;
  return ableAt(bySlot, option) + awaited;
}

type Judge = (attendance: Attendance, option: number) => Verdict;

/**
 * All the answers make two rows of the brief, so that no row stands for one person. Silence leaves
 * a slot unverified, and is marked thin so that waiting for someone is never called an impasse.
 */
export function attendanceNeeds(scene: TimeScene): StandingNeed<TimeTypes>[] {
  const least = scene.terms.quorum;
  const required: Judge = ({ requiredBySlot }, option) => {
    if (requiredBySlot[NO][option]! > 0) return 'out';
    return requiredBySlot[UNANSWERED][option]! > 0 ? 'unverified' : 'works';
  };
  const quorum: Judge = (attendance, option) => {
    if (ableAt(attendance.bySlot, option) >= least) return 'works';
    return hopedAt(scene, option, attendance) >= least ? 'unverified' : 'out';
  };
  const [known, exact] = [attendanceIn(scene), exactAttendanceIn(scene)];
  const outcomeOf = (judge: Judge, attendance: Attendance): StandingNeed<TimeTypes>['outcome'] => {
    const verdicts = verdictsFrom(scene.world.options.size, (option) => judge(attendance, option));
    return { verdicts, thin: verdicts.unverified.some((word) => word !== 0) };
  };
  const needOf = (rule: TimeTypes['rule'], judge: Judge): StandingNeed<TimeTypes> => ({
    id: rule.type,
    rule,
    outcome: outcomeOf(judge, known),
    ownOutcome: exact === known ? undefined : outcomeOf(judge, exact),
  });
  const hasQuorum = least > 1 || known.people.every(({ optional }) => optional);
  return [
    needOf({ type: 'required' }, required),
    ...(hasQuorum ? [needOf({ type: 'quorum', least }, quorum)] : []),
  ];
}
