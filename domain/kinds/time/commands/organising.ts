import * as v from 'valibot';
import { commandsOf, isUndecided, type Views } from '../../../commands/command.ts';
import { REMOVED_MEANWHILE } from '../../../decision/edits.ts';
import { entering } from '../../../decision/entries.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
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
  run(context, { entries }) {
    const { guests } = context.decision.scene.terms;
    for (const entry of entries) {
      const grid = entry.type === 'times' ? checkedGrid(entry.times) : undefined;
      if (grid?.ok === false) return grid;
      if (entry.type === 'guest-edit' && !guests.has(entry.id)) return REMOVED_MEANWHILE;
      if (entry.type === 'guest' && !isRoomFor(entry.id, guests)) {
        return refuse(
          'too_many_guests',
          say('At most {limit} people can be answered for.', { limit: MOST_GUESTS }),
        );
      }
    }
    return entering(context, entries);
  },
});

export const closeAnswers = timeCommand({
  name: 'close_answers',
  input: v.strictObject({}),
  when: (views) => isOrganising(views) && !views.decision.scene.terms.closed,
  run: (context) => entering(context, [{ type: 'close' }]),
});
