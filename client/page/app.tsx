import { createEffect, ErrorBoundary, on, Show, type JSX } from 'solid-js';
import { NOT_LOADED } from '../offline/not-loaded.ts';
import { BackgroundRooms } from './background/background-rooms.tsx';
import { offerTools } from './agent/offer-tools.ts';
import { chosenLanguage } from './device/profile.ts';
import { Button } from './kit/button.tsx';
import { isNotLoaded, NotLoaded } from './kit/not-loaded.tsx';
import { onDemand } from './kit/on-demand.ts';
import { toast, Toasts } from './kit/toast.tsx';
import { speak, t, tell } from './language.ts';
import { route, type Route } from './route.ts';
import { Doorway, Opening } from './start/doorway.tsx';
import { JoinPage } from './start/join-page.tsx';

const StartPage = onDemand(() => import('./start/start-page.tsx'), 'StartPage');

const SharedPage = onDemand(() => import('./start/shared-page.tsx'), 'SharedPage');
const OpeningPage = onDemand(() => import('./start/opening-page.tsx'), 'OpeningPage');
const Tour = onDemand(() => import('./tour/tour.tsx'), 'Tour');
const loadRoomPage = () => import('./room/room-page.tsx');
const RoomPage = onDemand(loadRoomPage, 'RoomPage', Opening);

export function App(): JSX.Element {
  createEffect(on(chosenLanguage, speak, { defer: true }));
  offerTools(async () => (await import('./agent/room-list-tool.ts')).roomListTool());
  addEventListener('unhandledrejection', sayWhatFailed);
  return (
    <>
      <ErrorBoundary
        fallback={(error) => (isNotLoaded(error) ? <Incomplete /> : <Crashed error={error} />)}
      >
        <Show keyed when={isSecureContext && route()} fallback={<NeedsHttps />}>
          {screenFor}
        </Show>
      </ErrorBoundary>
      <BackgroundRooms />
      <Toasts />
    </>
  );
}

function sayWhatFailed(event: PromiseRejectionEvent): void {
  const { reason } = event;
  if (isNotLoaded(reason)) event.preventDefault();
  const words = isNotLoaded(reason)
    ? tell(NOT_LOADED.message)
    : t('That did not work: {cause}', { cause: String(reason) });
  toast(words, { isTrouble: true });
}

function screenFor(now: Route): JSX.Element {
  document.title = 'Parley';
  // Every screen leads to a room, so its code comes while the person types their name.
  loadRoomPage().catch(() => {});
  if (now.screen === 'room')
    return <RoomPage room={now.room} replica={now.replica} link={now.link} />;
  if (now.screen === 'shared') return <SharedPage kind={now.kind} fragment={now.fragment} />;
  if (now.screen === 'join') return <JoinPage link={now.link} />;
  if (now.screen === 'opening') return <OpeningPage link={now.link} />;
  return now.screen === 'try' ? <Tour /> : <StartPage />;
}

function NeedsHttps(): JSX.Element {
  return (
    <Doorway title={t('Parley needs HTTPS here')}>
      <p>
        {t(
          'Parley encrypts everything on your device, and browsers allow that only at an https:// address, or on the computer that runs it.',
        )}
      </p>
      <p class="hint">
        {t(
          'Ask whoever sent the link for one that starts with https://. Parley’s docs say how to get one.',
        )}
      </p>
    </Doorway>
  );
}

function Incomplete(): JSX.Element {
  return (
    <Doorway title={t('What was saved is safe on this device.')}>
      <NotLoaded />
    </Doorway>
  );
}

function Crashed(props: { error: unknown }): JSX.Element {
  reportError(props.error);
  return (
    <Doorway title={t('Something went wrong')}>
      <p>{t('What was saved is safe on this device.')}</p>
      <p class="quote">{String(props.error)}</p>
      <Button look="primary" onClick={() => location.reload()}>
        {t('Reload')}
      </Button>
    </Doorway>
  );
}
