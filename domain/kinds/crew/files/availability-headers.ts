// Which columns say when someone can help, and which when they cannot.
import { holdsNegation } from '../../../language/sentences/negation.ts';
import { mentions } from '../../../tables/fields.ts';
import type { Cell } from '../../../tables/importer.ts';
import { isTick } from '../../../tables/looks.ts';
import {
  isTimed,
  isWhen,
  loose,
  namesDay,
  stretchesIn,
  type Stretch,
} from '../../../tables/stretches.ts';

export const asksWhen = mentions(
  'availab\\w+|verfugbar\\w*|(when|days?|times?|shifts?|slots?)\\b.*\\b(can|could|free|help|work|volunteer|works?|suits?)|(can|could) you (help|work|do|volunteer)\\b.*\\b(on|in)|(select|choose|pick)\\b.*\\b(shifts?|slots?|days|times)|i can (help|work|do)|(wann|tagen?|schicht(en)?)\\b.*\\b(kannst|konnen|helfen|zeit)',
  'how (many|much|long)|wie (viele?|lange)|prefer\\w*|car|van|vehicle',
);
const namesAbsence = mentions(
  'unavailab\\w+|absen\\w+|away|(days?|time) off|blackouts?|(schedul\\w+|time|date|any|known) (conflicts?|clash\\w*)|^conflicts?$|abwesen\\w+|verhinder\\w+|sperrzeit\\w*',
  'how (far|many)|km|miles',
);
/** These can be about a diet as well. */
const namesLimit = mentions(
  'unable|restrict\\w+|conflicts?|clash\\w*|constraints?|limitations?|exceptions?|commitments?|blocked|holidays|on holiday|vacations?|\\w*einschrank\\w+|ausnahmen?|urlaub',
);

/** What stands under it may be just when they cannot. */
export function isTurnedRound(header: string): boolean {
  return holdsNegation(header) || namesAbsence(header) || namesLimit(header);
}

/** “When can you help?”, “Saturday”, “Bar (Sat 9-13)”, but neither “Dinner on Saturday” nor a “not”. */
export function headsAvailability(header: string): boolean {
  const isShift = timesUnder(loose(''), header).some(({ day, from, to }) => day && from && to);
  return !isTurnedRound(header) && (asksWhen(header) || isWhen(header) || isShift);
}

export function looksAvailable(cell: string, header: string): boolean {
  return !isTurnedRound(header) && isAboutTime(cell, header);
}

export function looksAway(cell: string, header: string): boolean {
  if (!isTurnedRound(header)) return false;
  return namesAbsence(header) || asksWhen(header) || isAboutTime(cell, header) || namesDay(cell);
}

function isAboutTime(cell: string, header: string): boolean {
  return isWhen(cell) || (isTick(cell) && timesUnder(loose(''), header).length > 0);
}

/** A doubt about a header's hours is mended in the cell under it. */
export function timesUnder(cell: Cell, header: string): Stretch[] {
  // The “all” of “select all that apply” is no time.
  return stretchesIn({ ...cell, text: header }, true)?.filter(isTimed) ?? [];
}
