import type { Bitset } from '../../../eligibility/bitset.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { entryRecord } from '../../../decision/entries.ts';
import type { KindOffer } from '../../../decision/needs.ts';
import { attendanceIn, hopedAt } from './attendance.ts';
import { cellsOfSlot, spanOfCells, type Grid } from '../grid/grid.ts';
import { answerOf, IF_NEED_BE, marksBySlot, NO, unanswered, UNANSWERED } from './marks.ts';
import type { TimeScene } from '../types.ts';
import { describeSlot } from '../grid/slot.ts';
import type { Answer, Entry, Telling } from '../shapes.ts';
import { changesFor, obstaclesIn, type Obstacles } from './obstacles.ts';
import { withEdit } from './edits.ts';
import { ownGridIn } from './own-grid.ts';
import { corrections, retractions } from './telling.ts';

const MOST_OFFERS = 3;

export function countSlots(count: number): Phrase {
  return say('{count} slot|{count} slots', { count });
}

/** What this member could free, and for the organiser, a smaller quorum. */
export function timeOffers(scene: TimeScene, blocked: ReadonlyMap<string, Bitset>): KindOffer[] {
  const obstacles = obstaclesIn(scene, blocked);
  return [...freeingOffers(scene, obstacles), ...quorumOffers(scene, obstacles)];
}

function freeingOffers(scene: TimeScene, obstacles: readonly Obstacles[]): KindOffer[] {
  const { world: grid, terms, self, takingPart } = scene;
  const { own, bySlot } = attendanceIn(scene);
  if (!own || !takingPart.includes(self) || terms.answers.get(self)!.isNameless) return [];
  const isOptional = terms.optional.has(self);
  const changes = obstacles.map(changesFor);
  const fewest = Math.min(...changes);
  if (fewest === Infinity) return [];
  const inReach = [...changes.keys()].filter(
    (option) =>
      changes[option] === fewest &&
      own.slots[option] === NO &&
      (!isOptional || obstacles[option]!.short > 0),
  );

  const busyIn = new Map(
    inReach.map((option) => [
      option,
      cellsOfSlot(grid, option).filter((cell) => own.cells[cell] === NO),
    ]),
  );
  const candidates = inReach.map((option) => {
    const cells = busyIn.get(option)!;
    const [first, last] = [cells[0]!, cells.at(-1)!];
    // Only slots that overlap this one can gain from the same cells.
    const near = Array.from(
      { length: 2 * grid.cellsPerSlot },
      (_, step) => option - grid.cellsPerSlot + step,
    );
    const gained = near.filter(
      (other) =>
        busyIn.has(other) && busyIn.get(other)![0]! >= first && busyIn.get(other)!.at(-1)! <= last,
    );
    return { cells, first, last, gained };
  });
  candidates.sort((a, b) => a.cells.length - b.cells.length || b.gained.length - a.gained.length);

  const chosen: typeof candidates = [];
  for (const candidate of candidates) {
    const isApart = chosen.every(
      ({ first, last }) =>
        candidate.first > last + grid.cellsPerSlot || candidate.last < first - grid.cellsPerSlot,
    );
    if (isApart && chosen.push(candidate) === MOST_OFFERS) break;
  }
  return chosen.map(({ cells, first, last, gained }) => {
    const reach = {
      gain: gained.length,
      otherChanges: fewest - 1,
      upTo: fewest > 1 || gained.some((option) => bySlot[UNANSWERED][option]! > 0),
    };
    return {
      ...reach,
      need: isOptional ? 'quorum' : 'required',
      words: describeFreeing(grid, first, last, reach),
      writes: { records: [entryRecord(scene.decision, freeingEntry(scene, cells, gained))] },
    };
  });
}

/** A private answer frees whole slots, so that nobody learns which of their cells were taken. */
function freeingEntry(scene: TimeScene, busy: readonly number[], gained: readonly number[]): Entry {
  const { world: grid, terms, self } = scene;
  const ifNeedBe = (cells: readonly number[]): Answer => {
    const marks = unanswered(grid);
    for (const cell of cells) marks[cell] = IF_NEED_BE;
    return answerOf(marks, grid);
  };
  if (!terms.answers.get(self)!.isPrivate)
    return { type: 'marks', marks: { painted: ifNeedBe(busy) } };

  const freed = ifNeedBe(gained.flatMap((option) => cellsOfSlot(grid, option)));
  const after = marksBySlot(withEdit(ownGridIn(scene).answer, { freed }), grid);
  const slots: Telling = gained.map((option) => [grid.options.idAt(option), IF_NEED_BE]);
  return {
    type: 'told',
    slots: [...new Map([...corrections(scene, after), ...retractions(scene), ...slots])],
    freed,
  };
}

function describeFreeing(
  grid: Grid,
  first: number,
  last: number,
  { gain, upTo, otherChanges }: Pick<KindOffer, 'gain' | 'upTo' | 'otherChanges'>,
): Phrase {
  const values = {
    time: describeSlot(spanOfCells(grid, first, last)),
    slots: countSlots(gain),
    count: otherChanges,
  };
  if (otherChanges > 0) {
    return say(
      'Freeing {time}, with {count} other change, would give the group up to {slots}|Freeing {time}, with {count} other changes, would give the group up to {slots}',
      values,
    );
  }
  return upTo
    ? say('Freeing {time} would give the group up to {slots}', values)
    : say('Freeing {time} would give the group {slots}', values);
}

function quorumOffers(scene: TimeScene, obstacles: readonly Obstacles[]): KindOffer[] {
  const { terms, self, ledger } = scene;
  const open = [...obstacles.keys()].filter(
    (option) => obstacles[option]!.absent + obstacles[option]!.needs === 0,
  );
  const least = Math.max(0, ...open.map((option) => hopedAt(scene, option)));
  if (self !== ledger.organiser || least === 0 || least >= terms.quorum) return [];

  const gained = open.filter((option) => hopedAt(scene, option) === least);
  const upTo = gained.some((option) => attendanceIn(scene).bySlot[UNANSWERED][option]! > 0);
  const values = { least, slots: countSlots(gained.length) };
  const words = upTo
    ? say('A quorum of {least} would give the group up to {slots}', values)
    : say('A quorum of {least} would give the group {slots}', values);
  const writes = { records: [entryRecord(scene.decision, { type: 'quorum', least })] };
  return [{ need: 'quorum', words, gain: gained.length, upTo, otherChanges: 0, writes }];
}
