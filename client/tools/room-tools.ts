import type { Session } from '../session/session.ts';
import { openLiveTools, type LiveTools } from './live-tools.ts';
import { toolboxFor } from './toolbox.ts';

const liveToolsBySession = new WeakMap<Session, Promise<LiveTools>>();

/** A session's one liveTools, which follows the room. */
export function liveToolsOf(session: Session): Promise<LiveTools> {
  if (!liveToolsBySession.has(session)) liveToolsBySession.set(session, follow(session));
  return liveToolsBySession.get(session)!;
}

async function follow(session: Session): Promise<LiveTools> {
  const liveTools = await openLiveTools(toolboxFor(session));
  session.subscribe(() => void liveTools.refresh());
  await liveTools.refresh();
  return liveTools;
}
