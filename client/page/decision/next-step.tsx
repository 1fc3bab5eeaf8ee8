import type { NextStep as Step } from '@parley/domain/view/decision-state.ts';
import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { splitSilent } from '../consent/parts.ts';
import { Button } from '../kit/button.tsx';
import { createLasting } from '../kit/lasting.ts';
import { t, tell } from '../language.ts';
import { useDecision } from './decision-context.ts';
import { createLastLook } from './last-look.ts';
import { useRoom } from '../room/room-context.ts';
import { News } from './news.tsx';
import { setPart, setReady } from '@parley/domain/commands/consent/agreement.ts';
import { copyReminder } from './reminder.ts';

const WHERE_TO_ACT: Record<string, string> = {
  lock: '.proposals',
  approve: '.proposals',
  allow: '.ways-out',
  offer: '.ways-out',
  propose: '.shortlist',
};

const PRESSING = ['lock', 'approve', 'allow', 'offer'];

/** The top of a room: what is new, the person's one next step, and whom the group awaits. */
export function NextStep(): JSX.Element {
  const { room, run, namesOf, showSheet, session, isRehearsal } = useRoom();
  const { decision, kindView, select } = useDecision();
  const lastLook = createLastLook();
  const latest = createMemo(() => decision().kind.process.nextStep(decision()));
  const isCounting = (): boolean =>
    latest().step === 'wait' && latest().proposal?.stage === 'screening';
  const isSlowToCount = createLasting(isCounting);
  // Ballots are mostly in within a moment. Until then, what stood here stays.
  const next = createMemo<Step>((last) =>
    last && isCounting() && !isSlowToCount() ? last : latest(),
  );
  const kindsOwn = createMemo(() => kindView.nextStep?.(decision()));
  const awaited = createMemo(() =>
    decision()
      .kind.process.awaited(decision())
      .filter((member) => member !== room().self),
  );
  const isWaiting = (): boolean =>
    awaited().length > 0 &&
    next().step !== 'approve' &&
    !!(decision().kind.options || next().proposal);
  const isOut = (): boolean =>
    !decision().agreement && !decision().scene.takingPart.includes(room().self);
  const hasStep = (): boolean =>
    isOut() ? PRESSING.includes(next().step) : next().step !== 'arrive' || !!kindsOwn();
  // Everyone ends their turn with the same button, whatever they have stated or are offered.
  const isOwnTurn = (): boolean =>
    !!decision().kind.options &&
    !kindsOwn() &&
    ['state', 'invite', 'offer', 'allow'].includes(next().step) &&
    !decision().folded.ready.has(room().self);
  let top!: HTMLElement;

  function goThere(): void {
    select(undefined);
    const section = top.parentElement!.querySelector(WHERE_TO_ACT[next().step]!);
    section?.scrollIntoView({ behavior: 'smooth', block: 'start' });
    section?.querySelector('button')?.focus({ preventScroll: true });
  }

  async function beReady(): Promise<void> {
    await run(setReady, {});
  }

  async function countIn(): Promise<void> {
    await run(setPart, { part: 'in' });
  }

  function whoIsAwaited(): string {
    if (next().proposal?.poll?.outcome === 'uneven')
      return t('It helps if everyone who answered opens the room once');
    const { following, silent } = splitSilent(decision(), awaited());
    return silent.length > 0
      ? t('Waiting for {people}', { people: namesOf(silent) })
      : t('Going with the group, once they next open the room: {people}', {
          people: namesOf(following),
        });
  }

  function remind(): Promise<void> {
    return copyReminder(session.replica, decision(), namesOf(awaited()));
  }

  return (
    <section
      ref={top}
      class="next-step"
      classList={{ pressing: PRESSING.includes(next().step) }}
      aria-label={t('Your next step')}
    >
      <Show when={lastLook.news()}>
        {(news) => <News news={news()} onSeen={lastLook.dismiss} />}
      </Show>
      <Show when={isOut()}>
        <div class="row">
          <div class="grow">
            <strong>{t('You are out')}</strong>
            <p class="hint">{t('Nobody waits for you, and your needs do not count.')}</p>
          </div>
          <Button small onClick={countIn}>
            {t('Count me in')}
          </Button>
        </div>
      </Show>
      <Show when={hasStep()}>
        <div class="row">
          <div class="grow">
            <strong>{tell(kindsOwn() ?? next().words)}</strong>
            <Show when={isWaiting()}>
              <p class="hint">
                {whoIsAwaited()}
                <Show when={!isRehearsal}>
                  {' · '}
                  <button type="button" class="link" onClick={remind}>
                    {t('Copy a reminder')}
                  </button>
                </Show>
              </p>
            </Show>
          </div>
          <Switch>
            <Match when={kindsOwn()}>{undefined}</Match>
            <Match when={next().step === 'invite' && !isRehearsal}>
              <Button look="primary" small onClick={() => showSheet('share')}>
                {t('Invite')}
              </Button>
            </Match>
            <Match
              when={WHERE_TO_ACT[next().step] && (next().step !== 'propose' || kindView.options)}
            >
              <Button
                small
                class="go-there"
                icon="M12 5v14m-6-6l6 6 6-6"
                label={t('Go there')}
                onClick={goThere}
              />
            </Match>
          </Switch>
          <Show when={isOwnTurn()}>
            <Button small look={next().step === 'state' ? 'primary' : undefined} onClick={beReady}>
              {t('Done')}
            </Button>
          </Show>
        </div>
      </Show>
    </section>
  );
}
