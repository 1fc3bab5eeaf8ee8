import {
  createEffect,
  createResource,
  createSignal,
  createMemo,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { t, tell } from '../language.ts';
import { useDecision, type DecisionPage } from '../decision/decision-context.ts';
import { RoomScreen } from '../room/room-screen.tsx';
import { goTo } from '../route.ts';
import { LESSONS } from './lessons.ts';
import { decisionOf, openRehearsal, type Rehearsal } from './rehearsal.ts';
import { ServerView } from './server-view.tsx';
import './tour.css';

const HOLD_MS = 1500;

type Pane = 'you' | 'mika' | 'server';

/** "Try it alone": a guided room that lives in this tab only. */
export function Tour(): JSX.Element {
  const [rehearsal] = createResource(openRehearsal);
  onCleanup(() => void (rehearsal.state === 'ready' && rehearsal().close()));
  return (
    <Show
      keyed
      when={rehearsal()}
      fallback={
        <p class="room-message hint opening" role="status">
          {t('Setting the table…')}
        </p>
      }
    >
      {(opened) => <GuidedRoom rehearsal={opened} />}
    </Show>
  );
}

function GuidedRoom(props: { rehearsal: Rehearsal }): JSX.Element {
  const { you, mika } = props.rehearsal;
  const [rehearsal, changed] = createSignal(props.rehearsal, { equals: false });
  for (const source of [you, mika]) onCleanup(source.subscribe(() => changed(props.rehearsal)));
  const [position, setPosition] = createSignal(0);
  const [hasHeld, setHeld] = createSignal(false);
  const [isComparing, setComparing] = createSignal(false);
  const [pane, setPane] = createSignal<Pane>('you');
  let page: DecisionPage | undefined;

  const lesson = (): (typeof LESSONS)[number] => LESSONS[position()]!;
  const guidance = createMemo(() =>
    lesson().guide({
      decision: decisionOf(rehearsal().you),
      rehearsal: rehearsal(),
      hasHeld: hasHeld(),
      hold,
    }),
  );
  /** The guidance that doing it for the person did not get past. They can then go on. */
  const [stuckAt, setStuckAt] = createSignal<string>();
  const isDone = (): boolean => !guidance().doIt || stuckAt() === guidance().text.english;
  const isLast = (): boolean => position() === LESSONS.length - 1;

  async function advance(): Promise<void> {
    if (isLast()) return goTo('/');
    setPane('you');
    if (!isDone()) {
      const { text, doIt } = guidance();
      await doIt!();
      return void setStuckAt(text.english);
    }
    await LESSONS[position() + 1]!.begin?.(props.rehearsal);
    page?.hold(undefined);
    page?.select(undefined);
    setPosition(position() + 1);
  }

  createEffect(() => bringIntoSight(lesson().about));

  function hold(): void {
    const { needs } = decisionOf(you);
    page?.hold((needs.find(({ rung }) => rung === 'quiet') ?? needs[0])?.id);
    setTimeout(() => page?.hold(undefined), HOLD_MS);
  }

  function WatchHolding(): undefined {
    page = useDecision();
    createEffect(() => page!.held() && setHeld(true));
  }

  const panes = (): { value: Pane; label: string }[] => [
    { value: 'you', label: t('You see') },
    { value: 'mika', label: t('Mika sees') },
    { value: 'server', label: t('Server sees') },
  ];
  const paneOf = (name: Pane, content: () => JSX.Element): JSX.Element => (
    <section
      class="tour-pane"
      classList={{ chosen: pane() === name }}
      aria-label={panes().find(({ value }) => value === name)!.label}
    >
      <p class="pane-name" aria-hidden="true">
        {panes().find(({ value }) => value === name)!.label}
      </p>
      <div class="pane-content">{content()}</div>
    </section>
  );

  return (
    <div class="tour" classList={{ comparing: isComparing() }}>
      <aside class="coach" aria-label={t('Guide')}>
        <div class="coach-words" aria-live="polite">
          <p>
            <span class="coach-step">
              {t('{step} of {steps}', { step: position() + 1, steps: LESSONS.length })}
            </span>{' '}
            <strong>{tell(lesson().title)}</strong>
          </p>
          <p>{tell(guidance().text)}</p>
        </div>
        <div class="row coach-actions">
          <Button look="quiet" small onClick={() => goTo('/')}>
            {t('Leave')}
          </Button>
          <Button
            look="quiet"
            small
            aria-pressed={isComparing()}
            onClick={() => (setComparing(!isComparing()), setPane('you'))}
          >
            {t('Side by side')}
          </Button>
          <span class="grow" />
          <Button small look={isDone() ? 'primary' : undefined} onClick={advance}>
            {isLast() ? t('Start for real') : isDone() ? t('Next') : t('Do it for me')}
          </Button>
        </div>
        <Show when={isComparing()}>
          <div class="pane-choice">
            <Choice label={t('Whose view')} value={pane()} choices={panes()} onChange={setPane} />
          </div>
        </Show>
      </aside>
      <div class="tour-panes">
        {paneOf('you', () => (
          <RoomScreen session={you} isRehearsal>
            <WatchHolding />
          </RoomScreen>
        ))}
        <Show when={isComparing()}>
          {paneOf('mika', () => (
            <RoomScreen session={mika} isRehearsal />
          ))}
          {paneOf('server', () => (
            <ServerView held={rehearsal().heldByServer()} />
          ))}
        </Show>
      </div>
    </div>
  );
}

/** Scrolls the room to its top, and on to what `selector` finds, which may still be loading. */
function bringIntoSight(selector: string | undefined): void {
  document.querySelector('.decision-scroll')?.scrollTo(0, 0);
  if (!selector) return;
  const watcher = new MutationObserver(look);
  function look(): void {
    const target = document.querySelector(selector!);
    target?.scrollIntoView({ block: 'nearest' });
    if (target) watcher.disconnect();
  }
  watcher.observe(document.body, { childList: true, subtree: true });
  onCleanup(() => watcher.disconnect());
  look();
}
