import { boxFor, unbox } from '@parley/domain/records/boxes.ts';
import { identityOf, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { decodePlain, encodePlain } from '@parley/domain/records/plain-value.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import type { SignedRecord } from '@parley/domain/records/signed-record.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { type BodyOf, readMembershipBody } from '@parley/domain/room/membership/bodies.ts';
import { type Invitation, type SeatDevice } from '@parley/domain/room/membership/roster.ts';
import { FIRST, isKin, pairingLinksOf } from '@parley/domain/room/membership/secrets.ts';
import * as v from 'valibot';
import type { RoomCopy } from '../room-copy.ts';
import { amendRoom, type HeldSecret, heldSecretSchema } from '../saved-room.ts';

type Gift = BodyOf<'secret.given'>;

/** A device, or a pairing link that is still waiting for its own. */
interface Recipient {
  readonly box: string;
  readonly link: Invitation | undefined;
}

function giftsTo({ roster }: RoomCopy, device: SeatDevice): Gift[] {
  const { gifts } = roster.seats.get(device.member)!;
  return gifts.filter((by) => isKin(roster, device, by)).map(giftIn);
}

const giftIn = ({ body }: SignedRecord): Gift => readMembershipBody(body) as Gift;

/** Saved apart from the records, because the one that brought a secret may yet lose a race. */
async function keep(copy: RoomCopy, secrets: readonly HeldSecret[]): Promise<Result<unknown>> {
  const fresh = secrets.filter((it) => !copy.keyring.ownerFor(it.readers, it.generation));
  if (fresh.length === 0) return ok(undefined);
  const saved = await amendRoom(copy.device.host.vault, copy.self.saved.room, (old) => ({
    laterSecrets: [...(old.laterSecrets ?? []), ...fresh],
  }));
  if (saved.ok) for (const secret of fresh) await copy.keyring.take(secret);
  return saved;
}

/** Opens the boxes that are for this device, or for the link that paired it. */
export async function receiveSecrets(copy: RoomCopy, device: SeatDevice): Promise<Result<unknown>> {
  const { identity, saved, entry } = copy.self;
  const isPaired = entry.body.type === 'device.added';
  const readers = isPaired ? [identity, await identityOf(saved.linkSecret!)] : [identity];
  for (const { boxes, generations } of giftsTo(copy, device)) {
    if (device.role === 'person' && generations.every((it) => copy.keyring.holds(it))) continue;
    const opened = boxes.flatMap((box) => readers.flatMap((reader) => unbox(box, reader) ?? []));
    const secrets = opened.flatMap((bytes) => decodePlain(v.array(heldSecretSchema), bytes) ?? []);
    const kept = await keep(copy, secrets);
    if (!kept.ok) return kept;
  }
  return ok(undefined);
}

/** Makes a new secret if none is safe, and gives every secret to whoever should hold it and does not. */
export async function giveSecrets(copy: RoomCopy, device: SeatDevice): Promise<Result<unknown>> {
  const { roster, keyring } = copy;
  const { chance } = copy.device;
  let made: Gift['made'];
  if (!keyring.current(roster, device)) {
    const secret = chance.randomBytes(SECRET_BYTES);
    made = (await sealingKeyOf(secret)).id;
    const kept = await keep(copy, [{ readers: 'person', generation: made, secret }]);
    if (!kept.ok) return kept;
  }

  const generations = keyring.held.map(({ generation }) => generation);
  const gifts = giftsTo(copy, device);
  const lacking = recipientsOf(copy, device).filter(({ box, link }) => {
    const given = gifts
      .filter(({ boxes }) => boxes.some(({ to }) => to === box || to === link?.box))
      .flatMap((gift) => gift.generations);
    const has = link?.admits === 'own-agent' ? given : [FIRST, ...given];
    return generations.some((generation) => !has.includes(generation));
  });
  if (!made && lacking.length === 0) return ok(undefined);

  const boxes = [];
  for (const { box, link } of lacking) {
    const share = link?.admits === 'own-agent' ? await keyring.shareOf(link.id) : keyring.held;
    boxes.push(boxFor(box, encodePlain(share), chance) ?? []);
  }
  const body: Gift = { type: 'secret.given', made, generations, boxes: boxes.flat() };
  return copy.newest.add(await copy.sign([body]));
}

/** This device too, for its other tabs and its older room files. */
function recipientsOf({ roster }: RoomCopy, self: SeatDevice): Recipient[] {
  const links = pairingLinksOf(roster, self);
  const live = roster.liveInvitations();
  const devices = roster
    .devicesIn(roster.seats.get(self.member)!)
    .filter(({ origin }) => origin === self.origin);
  return [
    ...devices.map(({ box, invitation }) => ({
      box,
      link: links.find(({ id }) => id === invitation),
    })),
    ...links
      .filter((link) => link.uses.length === 0 && live.includes(link))
      .map((link) => ({ box: link.box, link })),
  ];
}
