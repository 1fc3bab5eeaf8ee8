import { createResource, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { listRooms, type RoomSummary } from '../../../replica/rooms.ts';
import { isBesideHomeScreen } from '../../device/browser.ts';
import { device } from '../../device/this-device.ts';
import { Button } from '../../kit/button.tsx';
import { Each } from '../../kit/each.tsx';
import { Icon } from '../../kit/icon.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Section } from '../../kit/section.tsx';
import { t, tell } from '../../language.ts';
import { tabDraftOf } from '../../room/tab-draft.ts';
import { follow } from '../../route.ts';
import { HomeScreenSheet } from '../moving/home-screen-sheet.tsx';
import { glancesSaved, isOutOfDate, loadGlance, untilLeft, type Glance } from './glance.ts';

const FIRST_ROOMS = 4;
/** The server limits how many addresses a connection may join. */
const MOST_WATCHED = 30;

interface Listed extends RoomSummary {
  readonly id: string;
  readonly glance: Glance | undefined;
}

const isAwaiting = ({ glance, isShutOut }: Listed): boolean => !isShutOut && !!glance?.awaitedIn;

async function loadList(): Promise<Listed[]> {
  const rooms = await listRooms(device);
  return Promise.all(
    rooms.map(async (each) => ({ ...each, id: each.room, glance: await loadGlance(each.room) })),
  );
}

/** Opens only the rooms in which something has happened, one at a time. */
async function catchUp(signal: AbortSignal): Promise<void> {
  await untilLeft();
  if (!navigator.onLine) return;
  const rooms = (await loadList()).filter(({ isShutOut }) => !isShutOut).slice(0, MOST_WATCHED);
  const isBehind = await Promise.all(rooms.map(({ glance }) => isOutOfDate(glance)));
  for (const { room } of rooms.filter((_, at) => isBehind[at]))
    if (!signal.aborted) await (await import('./take-glance.ts')).catchUpOn(room, signal);
}

/** The rooms keep their order as news comes in, so that none moves under a finger. */
export function RoomList(): JSX.Element {
  const [rooms] = createResource(() => [glancesSaved()], loadList);
  const [showsAll, setShowsAll] = createSignal(false);
  const [isMoving, setMoving] = createSignal(false);
  const shown = (): Listed[] =>
    rooms()!.filter((each, at) => showsAll() || at < FIRST_ROOMS || isAwaiting(each));
  const awaiting = (): number => rooms()!.filter(isAwaiting).length;

  const onScreen = new AbortController();
  onCleanup(() => onScreen.abort());
  let looking = Promise.resolve();
  // If it fails, the list stays as it was last known.
  const look = (): void =>
    void (looking = looking.then(() => catchUp(onScreen.signal)).catch(() => {}));
  look();
  addEventListener('online', look, onScreen);
  document.addEventListener('visibilitychange', () => document.hidden || look(), onScreen);

  return (
    <Show
      when={!rooms.error}
      fallback={
        <Notice tone="out" icon="alert" role="alert">
          {t(
            'This browser refuses to store anything, so Parley cannot keep a room. Allow site data, then reload.',
          )}
        </Notice>
      }
    >
      <Show when={rooms()?.length}>
        <Section
          class="rooms"
          title={t('Your rooms')}
          aside={
            <span class="hint" role="status">
              {awaiting() > 0 && t('{count} awaits you|{count} await you', { count: awaiting() })}
            </span>
          }
        >
          <ul class="list">
            <Each of={shown()}>{(listed) => <Row listed={listed()} />}</Each>
          </ul>
          <Show when={shown().length < rooms()!.length}>
            <Button look="quiet" small onClick={() => setShowsAll(true)}>
              {t('Show more')}
            </Button>
          </Show>
          <Show when={isBesideHomeScreen}>
            <Button look="quiet" small icon="share" onClick={() => setMoving(true)}>
              {t('Take your rooms to the Home Screen')}
            </Button>
          </Show>
        </Section>
        <Show when={isMoving()}>
          <HomeScreenSheet onClose={() => setMoving(false)} />
        </Show>
      </Show>
    </Show>
  );
}

function Row(props: { listed: Listed }): JSX.Element {
  const open: typeof follow = (event) => {
    const [, showTab] = tabDraftOf(props.listed.room);
    if (isAwaiting(props.listed)) showTab(props.listed.glance!.awaitedIn!);
    follow(event);
  };
  return (
    <li>
      <a class="item" href={`/room#${props.listed.room}`} onClick={open}>
        <span class="grow">
          <strong>{props.listed.title}</strong>{' '}
          <span class="hint clip">
            {props.listed.isShutOut ? t('No longer in it') : tell(props.listed.glance?.words ?? '')}
          </span>
        </span>{' '}
        <Show
          when={isAwaiting(props.listed)}
          fallback={
            <span class="hint">
              {tell({ instant: props.listed.openedAt, format: { day: 'numeric', month: 'short' } })}
            </span>
          }
        >
          <span class="tag your-turn">{t('Your turn')}</span>
        </Show>
        <Icon shape="forward" />
      </a>
    </li>
  );
}
