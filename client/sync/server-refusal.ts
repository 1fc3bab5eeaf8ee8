import { refuse, type Refusal } from '@parley/domain/result.ts';
import type { RefusalReason } from '@parley/domain/wire/frames.ts';
import type { Mismatch } from '@parley/domain/wire/version.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';

type Reason = RefusalReason | Mismatch | 'malformed_frame';

const MESSAGES: Record<Reason, Phrase> = {
  too_fast: say(
    'The server has asked this device to slow down. Changes stay here and follow soon.',
  ),
  too_many_rooms: say('Too many rooms were opened from this network. This one stays here for now.'),
  room_crowded: say('Too many devices are connected to this room. Changes stay here for now.'),
  room_full: say(
    'The server holds no more for this room. Changes reach only those who are online.',
  ),
  keeper_full: say('The server has no space left. Changes reach only those who are online.'),
  keeper_down: say('The server cannot keep changes at the moment. They stay here until it can.'),
  update_needed: say('The server runs a newer Parley. Changes stay here until you update.'),
  server_outdated: say('The server runs an older Parley. Changes stay here until it is updated.'),
  malformed_frame: say('This device and the server misunderstood each other. Reloading may help.'),
};

/** Nothing, for a connection that simply broke. */
export function serverRefusal(reason: string): Refusal | undefined {
  return Object.hasOwn(MESSAGES, reason) ? refuse(reason, MESSAGES[reason as Reason]) : undefined;
}
