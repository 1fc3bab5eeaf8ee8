import * as v from 'valibot';
import { commandsOf, isUndecided, type Views } from '../../../commands/command.ts';
import { ok, refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { recordOf } from '../answers/writes.ts';
import { checkedGrid } from '../grid/opening.ts';
import { EntrySchema, MOST_GUESTS } from '../shapes.ts';
import type { TimeTypes } from '../types.ts';
import { isRoomFor } from '../terms.ts';

const timeCommand = commandsOf<TimeTypes>();

export function isOrganising(views: Views<TimeTypes>): boolean {
  return views.room.isOrganiser && isUndecided(views);
}

/** Dates, roles, guests, the quorum and the deadline, as the page changes them. */
export const organise = timeCommand({
  name: 'organise_time',
  input: v.strictObject({ entries: v.array(EntrySchema) }),
  when: isOrganising,
  run({ decision: { scene } }, { entries }) {
    for (const entry of entries) {
      const grid = entry.type === 'times' ? checkedGrid(entry.times) : undefined;
      if (grid?.ok === false) return grid;
      if (entry.type === 'guest' && !isRoomFor(entry.id, scene.terms.guests)) {
        return refuse(
          'too_many_guests',
          say('At most {limit} people can be answered for.', { limit: MOST_GUESTS }),
        );
      }
    }
    return ok({ records: entries.map((entry) => recordOf(scene, entry)) });
  },
});

export const closeAnswers = timeCommand({
  name: 'close_answers',
  input: v.strictObject({}),
  when: (views) => isOrganising(views) && !views.decision.scene.terms.closed,
  run({ decision: { scene } }) {
    const inTime = scene.anonymous.map(({ id }) => id).sort();
    return ok({ records: [recordOf(scene, { type: 'close', inTime })] });
  },
});
