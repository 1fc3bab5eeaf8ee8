import type { RoomId } from '@parley/domain/records/ids.ts';
import { createResource, For, onCleanup, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { KindListing } from '../../kinds/kind-view.ts';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { openReplica } from '../../replica/open-replica.ts';
import { loadRoom } from '../../replica/saved-room.ts';
import { openSession, type Session } from '../../session/session.ts';
import { surroundings } from '../device/surroundings.ts';
import { device } from '../device/this-device.ts';
import { setUnfinishedIn, unfinished } from './unfinished.ts';

/** Not `reopenRoom`, which would count as a visit and move the room up its list. */
async function openUnseen(room: string): Promise<Session | undefined> {
  const saved = await loadRoom(device.host.vault, room as RoomId);
  if (!saved) return void setUnfinishedIn(room, []);
  const replica = await openReplica(device, saved);
  return replica.ok ? openSession(replica.value, surroundings) : undefined;
}

export function BackgroundRoom(props: { room: string }): JSX.Element {
  const opening = openUnseen(props.room).catch((error) => void reportError(error));
  onCleanup(() => opening.then((session) => session?.close()));
  const [opened] = createResource(() => opening);
  const listings = (): KindListing[] =>
    KIND_LISTINGS.filter(({ name }) => unfinished()[props.room]?.includes(name));
  return (
    <Show keyed when={opened()}>
      {(session) => (
        <For each={listings()}>
          {(listing) => {
            const [view] = createResource(() => listing.load().catch(() => undefined));
            return <Dynamic component={view()?.Background} session={session} />;
          }}
        </For>
      )}
    </Show>
  );
}
