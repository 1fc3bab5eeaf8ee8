import type { AnyCommand } from '../../../commands/command.ts';
import { saveAnswer, withdrawAnswer } from './answering.ts';
import { getAvailability, setAvailability } from './availability-tools.ts';
import { exportCalendar, setAttendance, setTimes } from './organiser-tools.ts';
import { closeAnswers, organise } from './organising.ts';
import { suggestTimeSettings } from './suggestions.ts';

export const TIME_COMMANDS: readonly AnyCommand[] = [
  getAvailability,
  setAvailability,
  setTimes,
  suggestTimeSettings,
  setAttendance,
  exportCalendar,
  saveAnswer,
  withdrawAnswer,
  organise,
  closeAnswers,
];
