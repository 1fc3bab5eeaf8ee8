import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { digestOf } from './digest.ts';
import type { RoomId } from './ids.ts';

const LINK_VERSION = 1;
export const LINK_SECRET_BYTES = 18;
const ROOM_PREFIX_LENGTH = 16;
const CHECK_LENGTH = 4;
export const FRAGMENT_LENGTH = 45;
const FRAGMENT = /^(?<version>\d)(?<room>[\w-]{16})(?<secret>[\w-]{24})[\da-f]{4}$/;

export interface Link {
  /** The start of the room's id, so that no holder of the link can lead others to another room. */
  readonly roomPrefix: string;
  readonly secret: Uint8Array;
}

const withCheck = (text: string): string => text + digestOf(text).slice(0, CHECK_LENGTH);

/** It ends in a letter or digit, which chat apps never take for punctuation. */
export function writeFragment(room: RoomId, secret: Uint8Array): string {
  const prefix = room.slice(0, ROOM_PREFIX_LENGTH);
  return withCheck(`${LINK_VERSION}${prefix}${toBase64UrlEncoded(secret)}`);
}

/** Takes a fragment or a whole link, with any punctuation that a chat left after it. */
export function readLink(text: string): Result<Link> {
  const tail = text.slice(text.lastIndexOf('#') + 1).trim();
  const fragment = /^([\w-]+)[^\w-]{0,4}$/.exec(tail)?.[1] ?? '';
  const parts = FRAGMENT.exec(fragment)?.groups;
  if (!parts || withCheck(fragment.slice(0, -CHECK_LENGTH)) !== fragment)
    return refuse('link_broken', say('This link is cut off or mistyped. Ask for it again.'));
  if (Number(parts.version) !== LINK_VERSION)
    return refuse('link_too_new', say('This link needs a newer Parley. Reload to update.'));
  return ok({ roomPrefix: parts.room!, secret: fromBase64UrlEncoded(parts.secret!) });
}
