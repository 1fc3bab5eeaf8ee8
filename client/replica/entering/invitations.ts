import { DAY, HOUR } from '@parley/domain/calendar/days.ts';
import type { InvitationId } from '@parley/domain/records/ids.ts';
import { derive, identityOf, signerOf } from '@parley/domain/records/keys.ts';
import { LINK_SECRET_BYTES, writeFragment } from '@parley/domain/records/link.ts';
import { type SealingKey, sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { BodyOf } from '@parley/domain/room/membership/bodies.ts';
import { isPairing } from '@parley/domain/room/membership/rights.ts';
import type { Invitation } from '@parley/domain/room/membership/roster.ts';
import type { RoomCopy } from '../room-copy.ts';
import type { InvitationWish } from '../replica.ts';
import { secretFor } from '../slots/keyring.ts';
import { appendRecords } from '../writing.ts';

const LIFETIMES = { anyone: 7 * DAY, 'one-person': 7 * DAY, 'own-device': HOUR, 'own-agent': DAY };
const SALT_BYTES = 12;

/** Seals a member's secret for the holder of a pairing link. */
export async function pairingKeyOf(linkSecret: Uint8Array): Promise<SealingKey> {
  return sealingKeyOf(await derive(linkSecret, 'pairing'));
}

/** Derived, so that no record holds it and the device that made it need not store it. */
async function linkSecretOf({ self }: RoomCopy, salt: Uint8Array): Promise<Uint8Array> {
  const secret = await derive(self.saved.deviceSecret, `link/${salt.join()}`);
  return secret.slice(0, LINK_SECRET_BYTES);
}

async function draftInvitation(
  copy: RoomCopy,
  { label = '', lastsMs, ...wish }: InvitationWish,
): Promise<{ body: BodyOf<'invitation.made'>; fragment: string }> {
  const { device, self } = copy;
  const salt = device.chance.randomBytes(SALT_BYTES);
  const secret = await linkSecretOf(copy, salt);
  const { id: invitation, box } = await identityOf<InvitationId>(secret);
  const expiresAt = device.chance.now() + (lastsMs ?? LIFETIMES[wish.admits]);
  const body: BodyOf<'invitation.made'> = {
    type: 'invitation.made',
    invitation,
    box,
    salt,
    expiresAt,
    label,
    ...wish,
  };
  if (isPairing(body)) {
    const { memberSecret } = self.saved;
    const first =
      wish.admits === 'own-agent' ? await secretFor(invitation, memberSecret) : memberSecret;
    body.memberSecret = await (await pairingKeyOf(secret)).seal(first);
  }
  return { body, fragment: writeFragment(self.saved.room, secret) };
}

/** In one write, because each write folds the room again. */
export async function makeInvitations(
  copy: RoomCopy,
  wishes: readonly InvitationWish[],
): Promise<Result<string[]>> {
  const drafts = await Promise.all(wishes.map((wish) => draftInvitation(copy, wish)));
  const appended = await appendRecords(
    copy,
    drafts.map(({ body }) => body),
    false,
  );
  return appended.ok ? ok(drafts.map(({ fragment }) => fragment)) : appended;
}

export async function makeInvitation(
  copy: RoomCopy,
  wish: InvitationWish,
): Promise<Result<string>> {
  const made = await makeInvitations(copy, [wish]);
  return made.ok ? ok(made.value[0]!) : made;
}

export async function fragmentOf(
  copy: RoomCopy,
  { id, salt }: Invitation,
): Promise<string | undefined> {
  const { saved, entry } = copy.self;
  const secret = id === entry.invitation ? saved.linkSecret! : await linkSecretOf(copy, salt);
  return (await signerOf(secret)).id === id ? writeFragment(saved.room, secret) : undefined;
}

/** A link for everyone that will last a while yet. */
export async function findOrMakeInvitation(copy: RoomCopy): Promise<Result<string>> {
  const soon = copy.device.chance.now() + DAY;
  for (const invitation of copy.roster.liveInvitations()) {
    if (invitation.admits !== 'anyone' || invitation.expiresAt < soon) continue;
    const fragment = await fragmentOf(copy, invitation);
    if (fragment) return ok(fragment);
  }
  return makeInvitation(copy, { admits: 'anyone' });
}
