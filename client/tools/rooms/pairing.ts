import { refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { wrongLink } from '@parley/domain/room/membership/rights.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Device } from '../../replica/device.ts';
import type { Visit } from '../../replica/entering/visit.ts';
import type { Replica } from '../../replica/replica.ts';
import { visitRoom } from '../../replica/rooms.ts';

/**
 * Comes in as an agent. An ordinary invitation would make it a person, with the right to approve,
 * and an ordinary agent's link would hide a connector from the members.
 */
export async function pairAgent(
  device: Device,
  link: string,
  isConnector: boolean,
): Promise<Result<Replica>> {
  const visit = await visitRoom(device, link);
  if (!visit.ok) return visit;
  const joined = refusalOf(visit.value, isConnector) ?? (await visit.value.join({ name: '' }));
  if (!joined.ok) await visit.value.close();
  return joined;
}

function refusalOf(visit: Visit, isConnector: boolean): Refusal | undefined {
  if (visit.admits === 'own-agent')
    return visit.isConnector === isConnector ? undefined : wrongLink();
  return refuse(
    'wrong_link',
    say('That link is for a person. Get one for an agent from “Your agent” in the room’s menu.'),
  );
}
