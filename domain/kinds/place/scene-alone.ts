import type { DeviceId, MemberId } from '../../records/ids.ts';
import type { Ledger } from '../../room/ledger.ts';
import type { Region } from '../../region/region.ts';
import { foldTerms } from './terms.ts';
import type { PlaceScene } from './scene.ts';
import { worldOf } from './world.ts';

const NOBODY = '' as MemberId;

/** A region outside any room, so that needs can be tried on a file. */
export function sceneAlone(region: Region): PlaceScene {
  const terms = foldTerms([]);
  // The place kind asks a ledger for members' names, and nothing else.
  const ledger = { members: new Map() } as unknown as Ledger;
  return {
    decision: '',
    ledger,
    self: NOBODY,
    device: '' as DeviceId,
    now: 0,
    takingPart: [],
    terms,
    world: worldOf(region, terms),
    own: undefined,
    givens: {},
    anonymous: [],
  };
}
