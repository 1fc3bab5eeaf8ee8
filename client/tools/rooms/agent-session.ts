import { ringWhenDue } from '../../push/ring-when-due.ts';
import type { Replica } from '../../replica/replica.ts';
import { openSession, type Session } from '../../session/session.ts';
import type { Home } from './home.ts';

/** How long it waits for the relay, at the start for news and at the end to hand its records over. */
export const PATIENCE_MS = 4000;

/** An agent's session, once it has heard what is new. */
export async function openAgentSession(replica: Replica, home: Home): Promise<Session> {
  const session = await openSession(replica, home.surroundings);
  ringWhenDue(session, home.device.host.vault, home.relayUrl);
  await session.until(
    () => session.state().sync.link === 'live' || session.state().standing !== 'member',
    PATIENCE_MS,
  );
  return session;
}

export async function closeAgentSession(session: Session): Promise<void> {
  await session.settled();
  await session.until(
    () => session.state().sync.unkept === 0 || session.state().sync.link === 'offline',
    PATIENCE_MS,
  );
  await session.close();
}
