import type { RoomId } from '@parley/domain/records/ids.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { awaitedStep } from '@parley/domain/view/awaiting.ts';
import { createResource, Match, onCleanup, Switch, type JSX } from 'solid-js';
import { ringWhenDue } from '../../push/ring-when-due.ts';
import type { Replica } from '../../replica/replica.ts';
import { reopenRoom } from '../../replica/rooms.ts';
import { viewsIn } from '../../session/executor.ts';
import { openSession, type Session } from '../../session/session.ts';
import { offerTools } from '../agent/offer-tools.ts';
import { surroundings } from '../device/surroundings.ts';
import { device } from '../device/this-device.ts';
import { Trouble } from '../kit/notice.tsx';
import { toast } from '../kit/toast.tsx';
import { t } from '../language.ts';
import { Doorway, Opening } from '../start/doorway.tsx';
import { noteLeaving } from '../start/rooms/glance.ts';
import { takeGlance } from '../start/rooms/take-glance.ts';
import { RoomElsewhere } from './room-elsewhere.tsx';
import { RoomScreen } from './room-screen.tsx';
import { tabDraftOf } from './tab-draft.ts';
import { addAddress } from '../kit/back-button.ts';
import { route } from '../route.ts';

export { fetchAhead } from './fetch-ahead.ts';

const QUIET_MS = 1000;

/** Holds one of this device's rooms open for as long as it is on screen. */
export function RoomPage(props: { room: string; replica?: Replica; link?: string }): JSX.Element {
  async function open(): Promise<Result<Session>> {
    const replica = props.replica
      ? ok(props.replica)
      : await reopenRoom(device, props.room as RoomId);
    return replica.ok ? ok(await openSession(replica.value, surroundings)) : replica;
  }
  const opening = open();
  onCleanup(() =>
    noteLeaving(opening.then((session) => (session.ok ? leave(session.value) : undefined))),
  );
  const [opened] = createResource(() => opening);

  return (
    <Switch fallback={<Opening />}>
      <Match keyed when={opened()}>
        {(session) =>
          session.ok ? (
            <OpenRoom session={session.value} link={props.link} />
          ) : session.code === 'room_unknown' && linkedRequest() ? (
            <RoomElsewhere />
          ) : (
            <Doorway title={t('This room cannot be opened')}>
              <Trouble refusal={session} />
              <a class="button" href="/">
                {t('Your rooms')}
              </a>
            </Doorway>
          )
        }
      </Match>
    </Switch>
  );
}

function OpenRoom(props: { session: Session; link?: string }): JSX.Element {
  const { session } = props;
  document.title = `${session.state().room.ledger.title} · Parley`;
  keepTabInView(session);
  void followRequestLink(session);
  keepGlanceFresh(session);
  ringWhenDue(session, device.host.vault, location.origin);
  offerTools(async () => (await import('../../tools/room-tools.ts')).liveToolsOf(session));
  return (
    <main class="room-page">
      <RoomScreen session={session} link={props.link} />
    </main>
  );
}

/** After a reload, the decision that was in view is in view again, unless the room has moved on. */
function keepTabInView(session: Session): void {
  const [kept, keep] = tabDraftOf(session.replica.room);
  const { decisions } = session.state().room;
  const tab = decisions.find(({ id }) => id === kept());
  const hasMovedOn =
    tab?.view?.agreement &&
    !awaitedStep(tab.view) &&
    decisions.some(({ view }) => view && awaitedStep(view));
  if (tab && !hasMovedOn) session.show(tab.id);
  const inView = (): string => session.state().tab?.id ?? '';
  onCleanup(session.subscribe(() => inView() !== kept() && keep(inView())));
}

/** A tab can be closed at any moment, so the list of rooms is told whenever the room is quiet. */
function keepGlanceFresh(session: Session): void {
  const soon = (): number =>
    window.setTimeout(takeGlance, QUIET_MS, session.replica, session.projection);
  let timer = soon();
  onCleanup(session.subscribe(() => (clearTimeout(timer), (timer = soon()))));
  onCleanup(() => clearTimeout(timer));
}

function leave(session: Session): Promise<void> {
  return takeGlance(session.replica, session.projection).finally(session.close);
}

function linkedRequest(): string | undefined {
  const now = route();
  return now.screen === 'room' ? now.request : undefined;
}

/** Opening a request's link takes back a no. The address then forgets it, or a reload would too. */
async function followRequestLink(session: Session): Promise<void> {
  const id = linkedRequest();
  if (!id) return;
  addAddress(`/room#${session.replica.room}`, { replaces: true });
  await session.askAgain(id);
  // Unsaid, the next request in line would be taken for the one that the link was about.
  const { room, staged } = session.state();
  const linked = room.notes.requests.find((request) => request.id === id);
  const hasArrived = linked && viewsIn(room, linked.decision).ok;
  if (!hasArrived || staged.some(({ request }) => request.id === id)) return;
  if (room.notes.endings.get(id)?.outcome === 'confirmed')
    toast(t('You have confirmed that request already.'));
  else toast(t('That request is no longer waiting.'), { isTrouble: true });
}
