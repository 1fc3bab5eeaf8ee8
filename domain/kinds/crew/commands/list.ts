import type { AnyCommand } from '../../../commands/command.ts';
import { answerShift, dropOut, enlist, noteShiftsOff, setHours } from './answers.ts';
import { editCrew, setCrew, tieVolunteers } from './edits.ts';
import { commitPlan, solvePlan, stagePlan, validatePlan } from './planning.ts';
import { findResources, getWorkspace } from './reading.ts';
import { suggestCrewEntries, suggestCrewSettings } from './suggestions.ts';

export const CREW_COMMANDS: readonly AnyCommand[] = [
  suggestCrewEntries,
  suggestCrewSettings,
  getWorkspace,
  findResources,
  validatePlan,
  solvePlan,
  stagePlan,
  commitPlan,
  setCrew,
  editCrew,
  tieVolunteers,
  answerShift,
  noteShiftsOff,
  setHours,
  dropOut,
  enlist,
];
