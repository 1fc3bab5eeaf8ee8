import { ok, type Result } from '@parley/domain/result.ts';
import * as v from 'valibot';
import { pathOf } from '../../../connector/address.ts';
import { connectorAt, shuttingOutConnectors, type Connector } from '../../../connector/asking.ts';
import { openReplica } from '../../../replica/open-replica.ts';
import type { Replica } from '../../../replica/replica.ts';
import { loadRooms } from '../../../replica/saved-room.ts';
import { systemZone } from '../../../session/system.ts';
import { loadPageConfig } from '../../../sync/page-config.ts';
import { askServer } from '../../device/page-server.ts';
import { remembered } from '../../device/remembered.ts';
import { device } from '../../device/this-device.ts';

/** How long a room that is not on screen stays open, to send what was written. */
const SENDING_MS = 15_000;

/** The secret of this person's address. */
export const [secret, setSecret] = remembered('connector', v.optional(v.string()), undefined);

const publicOrigin = async (): Promise<string> =>
  (await loadPageConfig()).publicUrl ?? location.origin;

const connector = async (): Promise<Connector> =>
  connectorAt(askServer, { origin: await publicOrigin(), zone: systemZone });

export async function addressOf(given: string): Promise<string> {
  return (await publicOrigin()) + pathOf(given);
}

/** Makes an address first, if this browser has none. */
export async function letAssistantIn(replica: Replica): Promise<Result<unknown>> {
  const asked = await connector();
  const known = secret();
  const own = known ? ok(known) : await asked.makeAddress();
  if (!own.ok) return own;
  setSecret(own.value);
  const paired = await asked.letIn(own.value, replica);
  if (!paired.ok && paired.code === 'unknown_address') setSecret(undefined);
  return paired;
}

/** The connector erases its keys, and each room on this device changes its own all the same. */
export async function revokeAddress(shown: Replica): Promise<Result<unknown>> {
  const revoked = await (await connector()).revoke(secret()!);
  if (!revoked.ok) return revoked;
  setSecret(undefined);
  for (const saved of await loadRooms(device.host.vault)) {
    if (saved.isShutOut || saved.room === shown.room) continue;
    const replica = await openReplica(device, saved);
    if (!replica.ok) continue;
    await replica.value.append(shuttingOutConnectors(replica.value));
    setTimeout(() => void replica.value.close(), SENDING_MS);
  }
  return shown.append(shuttingOutConnectors(shown));
}
