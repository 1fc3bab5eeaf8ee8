import type { AskServer } from '@parley/domain/commands/command.ts';
import type { Result } from '@parley/domain/result.ts';
import type { MembershipBody } from '@parley/domain/room/membership/bodies.ts';
import { CONNECTOR_PATH } from '@parley/domain/wire/page-config.ts';
import type { Replica } from '../replica/replica.ts';
import { pathOf, type Whereabouts } from './address.ts';

/** What a person's page asks of the connector. */
export interface Connector {
  /** Gives the secret of a new address. */
  makeAddress(): Promise<Result<string>>;
  letIn(secret: string, replica: Replica): Promise<Result<unknown>>;
  revoke(secret: string): Promise<Result<unknown>>;
}

export function connectorAt(server: AskServer, whereabouts: Whereabouts): Connector {
  async function ask<Value>(path: string, body: object): Promise<Result<Value>> {
    const answer = await server(path, body);
    return answer.ok ? (answer.value as Result<Value>) : answer;
  }
  return {
    makeAddress: () => ask(CONNECTOR_PATH, whereabouts),
    async letIn(secret, replica) {
      const fragment = await replica.invite({ admits: 'own-agent', isConnector: true });
      if (!fragment.ok) return fragment;
      const paired = await ask(`${pathOf(secret)}/rooms`, {
        whereabouts,
        fragment: fragment.value,
      });
      // Whoever has the link reads the room, so none is left lying about.
      if (!paired.ok) await replica.append(shuttingOutConnectors(replica));
      return paired;
    },
    revoke: (secret) => ask(`${pathOf(secret)}/revoke`, {}),
  };
}

/** The records that shut this member's connectors out of a room, and end their unused links. */
export function shuttingOutConnectors(replica: Replica): MembershipBody[] {
  const { ledger, self } = replica.state();
  const { roster } = ledger;
  const devices = roster.devicesIn(roster.seats.get(self.member)!);
  const unused = roster
    .liveInvitations()
    .filter((it) => it.isConnector && it.madeBy.member === self.member && it.uses.length === 0);
  return [
    ...devices
      .filter((device) => roster.isConnector(device))
      .map(({ id }) => ({ type: 'device.dropped' as const, device: id })),
    ...unused.map(({ id }) => ({ type: 'invitation.revoked' as const, invitation: id })),
  ];
}
