import { pastCellsAt } from '../grid/past.ts';
import type { TimeScene } from '../types.ts';
import { attendanceIn, type Person } from './attendance.ts';
import { UNANSWERED } from './marks.ts';

/** The cells still to come that this member has not answered for. */
export function leftToMark(scene: TimeScene): number[] {
  const { own } = attendanceIn(scene);
  return [...scene.world.cells.keys()]
    .slice(pastCellsAt(scene.now, scene.world))
    .filter((cell) => (own?.cells[cell] ?? UNANSWERED) === UNANSWERED);
}

/** Whether an open answer lacks times that are still to come. Of a private one, nobody can tell. */
export function hasLeftToMark({ answered, voice }: Person, { now, world }: TimeScene): boolean {
  return answered === 'openly' && voice.cells.includes(UNANSWERED, pastCellsAt(now, world));
}
