import type { AnyCommand } from '../../../commands/command.ts';
import { findWaysOut, lockAllocation, proposeAllocation } from './allocation.ts';
import { proposeUnnamed, reviseAllocation } from './allocation.ts';
import { contribute, editCatalogue, noteBooking } from './edits.ts';
import { removeCompanion, setCompanion, setTrip } from './edits.ts';
import { getAllocationStatus, getTripContext } from './reading.ts';
import { suggestTripEntries } from './suggest-entries.ts';
import { suggestTripSettings } from './suggest-settings.ts';

export const TRIP_COMMANDS: readonly AnyCommand[] = [
  suggestTripEntries,
  suggestTripSettings,
  getTripContext,
  getAllocationStatus,
  proposeAllocation,
  reviseAllocation,
  lockAllocation,
  proposeUnnamed,
  findWaysOut,
  setTrip,
  editCatalogue,
  contribute,
  setCompanion,
  removeCompanion,
  noteBooking,
];
