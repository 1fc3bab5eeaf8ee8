import type { RoomId } from '@parley/domain/records/ids.ts';
import { awaitedStep } from '@parley/domain/view/awaiting.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { openReplica } from '../../../replica/open-replica.ts';
import type { Replica } from '../../../replica/replica.ts';
import { loadRoom } from '../../../replica/saved-room.ts';
import { openProjection, type Projection } from '../../../session/projection.ts';
import { surroundings } from '../../device/surroundings.ts';
import { device } from '../../device/this-device.ts';
import { saveGlance, type Glance } from './glance.ts';
import { waitingIn } from '../../../session/staging.ts';

const PATIENCE_MS = 8000;

/** Notes how a room stands. News in another room that this tab has open only costs a needless look. */
export async function takeGlance(replica: Replica, projection: Projection): Promise<void> {
  const { sync, standing } = replica.state();
  // Before the view is read, so that the digests never vouch for a record that it lacks.
  const digests = sync.link === 'live' ? await device.host.digests() : {};
  await projection.refresh();
  const said = standing === 'member' ? await wordsFor(projection.room()) : {};
  await saveGlance(replica.room, { version: 1, digests, ...said });
}

/** Catches up on a room that is not on screen. With no session, it answers nothing for anyone. */
export async function catchUpOn(room: RoomId, signal: AbortSignal): Promise<void> {
  const saved = await loadRoom(device.host.vault, room);
  const opened = saved && !signal.aborted ? await openReplica(device, saved) : undefined;
  if (!opened?.ok) return;
  const replica = opened.value;
  try {
    await untilCaughtUp(replica, signal);
    const projection = !signal.aborted && (await openProjection(replica, surroundings));
    if (projection && !signal.aborted) await takeGlance(replica, projection);
  } finally {
    await replica.close();
  }
}

function untilCaughtUp(replica: Replica, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    function look(): void {
      const { sync, standing } = replica.state();
      if (sync.link === 'live' || standing === 'shut-out' || signal.aborted) resolve();
    }
    replica.subscribe(look);
    signal.addEventListener('abort', look);
    setTimeout(resolve, PATIENCE_MS);
    look();
  });
}

async function wordsFor(room: RoomView): Promise<Pick<Glance, 'words' | 'awaitedIn'>> {
  const { decisions } = room;
  const [request] = (await waitingIn(room)).keys();
  if (request) return { words: say('Your agent asks'), awaitedIn: request.decision };
  for (const { id, view } of decisions) {
    const step = view && awaitedStep(view);
    if (step) return { words: step.words, awaitedIn: id };
  }
  const proposal = decisions.at(-1)?.view?.agreement?.proposed.label;
  return proposal ? { words: say('It’s settled: {proposal}', { proposal }) } : {};
}
