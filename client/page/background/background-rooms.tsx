import { createResource, For, Show, type JSX } from 'solid-js';
import { route } from '../route.ts';
import { unfinished } from './unfinished.ts';

/** Holds each room with unfinished work open, unless it is on screen. It shows nothing. */
export function BackgroundRooms(): JSX.Element {
  function rooms(): string[] {
    const now = route();
    return Object.keys(unfinished()).filter((room) => now.screen !== 'room' || now.room !== room);
  }
  const [code] = createResource(
    () => rooms().length > 0,
    () => import('./background-room.tsx').catch(() => undefined),
  );
  return (
    <Show keyed when={code()}>
      {({ BackgroundRoom }) => <For each={rooms()}>{(room) => <BackgroundRoom room={room} />}</For>}
    </Show>
  );
}
