// A room goes to another browser on the same phone as it goes to another device: by pairing.
import type { RoomId } from '@parley/domain/records/ids.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { openReplica } from '../../../replica/open-replica.ts';
import type { Replica } from '../../../replica/replica.ts';
import { roomUnknown } from '../../../replica/room-copy.ts';
import { roomOfLink, visitRoom } from '../../../replica/rooms.ts';
import { loadRoom } from '../../../replica/saved-room.ts';
import { setUsualName, usualName } from '../../device/profile.ts';
import { device } from '../../device/this-device.ts';
import { linkTo } from '../../room/invite-link.ts';

const PATIENCE_MS = 15_000;

/** A link that works even if this browser is put to sleep as soon as the person leaves it. */
export async function linkForOwnDevice(replica: Replica): Promise<Result<string>> {
  if (!(await reaches(replica, () => replica.state().sync.link === 'live'))) return notKept();
  const made = await replica.invite({ admits: 'own-device' });
  if (!made.ok) return made;
  return (await isKept(replica)) ? ok(await linkTo(made.value)) : notKept();
}

export function packRoom(room: RoomId): Promise<Result<string>> {
  return loadRoom(device.host.vault, room)
    .then((saved) => (saved ? openReplica(device, saved) : roomUnknown()))
    .then((opened) =>
      opened.ok ? linkForOwnDevice(opened.value).finally(() => opened.value.close()) : opened,
    );
}

export async function unpackRoom(link: string): Promise<Result<unknown>> {
  const known = await roomOfLink(device, link);
  if (!known.ok || known.value) return known;
  const visit = await visitRoom(device, link);
  if (!visit.ok) return visit;
  const { admits, inviter, title } = visit.value;
  const joined =
    admits === 'own-device'
      ? await visit.value.join({ name: '' })
      : refuse('not_own_link', say('Paste the link to “{title}” by itself.', { title }));
  if (!joined.ok) return visit.value.close().then(() => joined);
  if (!usualName()) setUsualName(inviter.name);
  // What is not kept yet is saved here, and leaves when the room is next opened.
  await isKept(joined.value);
  return ok(await joined.value.close());
}

async function isKept(replica: Replica): Promise<boolean> {
  await replica.idle();
  return reaches(replica, () => replica.state().sync.unkept === 0);
}

function reaches(replica: Replica, holds: () => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (): void => (clearTimeout(timer), unsubscribe(), resolve(holds()));
    const timer = setTimeout(end, PATIENCE_MS);
    const unsubscribe = replica.subscribe(() => holds() && end());
    if (holds()) end();
  });
}

const notKept = (): Result<never> =>
  refuse(
    'link_not_kept',
    say('The server has not taken the link. Try again online, or use a room file.'),
  );
