import * as v from 'valibot';
import { commandsOf, type Views } from '../../../commands/command.ts';
import { refuse, type Refusal } from '../../../result.ts';
import type { Body, SlotWrite } from '../../../room/ledger.ts';
import { noteWrite } from '../../../view/personal-notes.ts';
import { say } from '../../../words/phrase.ts';
import { PlaceIdSchema, type Entry } from '../terms.ts';
import type { PlaceTypes } from '../types.ts';

export const placeCommand = commandsOf<PlaceTypes>();

export const OptionSchema = v.pipe(
  PlaceIdSchema,
  v.description('A place’s id, from list_options.'),
);

export function entryRecord({ decision }: Views<PlaceTypes>, entry: Entry): Body {
  const record = { type: 'decision.entry', decision: decision.id, entry };
  return record;
}

export function ownWrite({ decision }: Views<PlaceTypes>, value: PlaceTypes['own']): SlotWrite {
  return noteWrite({ type: 'own', decision: decision.id, value });
}

export function unknownPlace(): Refusal {
  return refuse(
    'unknown_option',
    say('There is no such place in this room. list_options gives the ids.'),
  );
}

export function halfAPoint(): Refusal {
  return refuse('half_a_point', say('A point needs both lat and lon.'));
}
