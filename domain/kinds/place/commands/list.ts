import type { AnyCommand } from '../../../commands/command.ts';
import { addPack, setArea, setOrigin, setOuting } from './area.ts';
import { attestFact, listOpenFacts } from './facts.ts';
import { addPlace, focusPlace } from './places.ts';
import { findLandmarks, planArrival, shareStart } from './travel.ts';
import { suggestPlaces, suggestPlaceSettings } from './suggestions.ts';

export const PLACE_COMMANDS: readonly AnyCommand[] = [
  suggestPlaces,
  suggestPlaceSettings,
  setArea,
  setOuting,
  addPack,
  setOrigin,
  addPlace,
  focusPlace,
  attestFact,
  listOpenFacts,
  findLandmarks,
  shareStart,
  planArrival,
];
