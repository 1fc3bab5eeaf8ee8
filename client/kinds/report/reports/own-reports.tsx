import { undoLastAction } from '@parley/domain/kinds/report/commands/consent.ts';
import {
  draftAgain,
  reportCivicIssue,
  sendAgain,
} from '@parley/domain/kinds/report/commands/drafts.ts';
import { whereItStands } from '@parley/domain/kinds/report/read-back.ts';
import { isStopped, ownReports, retryOf } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report, Stage } from '@parley/domain/kinds/report/terms.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import {
  createMemo,
  createSignal,
  createUniqueId,
  Index,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { catchFocus } from '../catch-focus.ts';
import { useReports } from '../report-page.ts';
import { senderFor } from '../sending/sender.ts';
import { Backing } from './backing.tsx';
import { OtherWays } from './other-ways.tsx';
import { titleOf } from './title.ts';

const TONES: Partial<Record<Stage, 'works' | 'unverified' | 'out'>> = {
  received: 'works',
  accepted: 'works',
  unknown: 'unverified',
  refused: 'out',
  busy: 'out',
  incomplete: 'out',
  stranded: 'out',
};

const PAGE = 3;

export function OwnReports(): JSX.Element {
  const { scene, current } = useReports();
  const reports = createMemo(() =>
    ownReports(scene())
      .filter(({ id }) => id !== current()?.report.id)
      // One that never arrived makes way for the report that was started from it.
      .filter((each) => !(isStopped(each) && retryOf(scene(), each)))
      .reverse(),
  );
  const wereThere = new Set(reports().map(({ version }) => version));
  const [most, setMost] = createSignal(PAGE);
  // Past weeks' reports must not push the neighbours' out of sight. What is unfinished always shows.
  const shown = createMemo(() =>
    reports().filter(
      ({ stage }, at) =>
        at < most() || !['kept', 'accepted', 'received', 'refused'].includes(stage),
    ),
  );
  return (
    <Show when={reports().length > 0}>
      <Section title={t('Your reports')}>
        <Each of={shown()}>
          {(report) => <OwnReport report={report()} isNew={!wereThere.has(report().version)} />}
        </Each>
        <Show when={shown().length < reports().length}>
          <Button small look="quiet" onClick={() => setMost(most() + 4 * PAGE)}>
            {t('Show more')}
          </Button>
        </Show>
      </Section>
    </Show>
  );
}

function OwnReport(props: { report: Report; isNew: boolean }): JSX.Element {
  const { run } = useRoom();
  const { known, scene, open } = useReports();
  const heading = createUniqueId();
  const isAt = (...stages: Stage[]): boolean => stages.includes(props.report.stage);
  const listed = createMemo(() => known().find(({ id }) => id === props.report.id));
  let card!: HTMLElement;
  if (props.isNew && !isAt('draft')) catchFocus(() => card);

  return (
    <article ref={card} class="report-own card stack tight" tabindex="-1" aria-labelledby={heading}>
      <div class="row">
        <h3 id={heading} class="grow">
          {titleOf({ ...props.report.draft, service: undefined })}
        </h3>
        <Show when={scene().terms.fixed.has(props.report.id)}>
          <span class="tag works">{t('Fixed')}</span>
        </Show>
        <Show when={listed()}>
          <Button small look="quiet" onClick={() => open(listed())}>
            {t('Details')}
          </Button>
        </Show>
      </div>
      <p class="hint report-clamped">{props.report.draft.description}</p>
      <Standing report={props.report} />
      <Show when={isAt('waiting')}>
        <Countdown report={props.report} />
      </Show>
      <Backing report={props.report.id} />
      <div class="row wrap">
        <Show when={isAt('draft')}>
          <Button small onClick={() => run(reportCivicIssue, { draft: props.report.id })}>
            {t('Go on with this draft')}
          </Button>
        </Show>
        <Show when={isAt('waiting', 'kept') && props.report.draft.hazards.length === 0}>
          <Button
            small
            icon="back"
            onClick={() => run(undoLastAction, { report: props.report.id })}
          >
            {t('Undo')}
          </Button>
        </Show>
        <Show when={isAt('busy')}>
          <Button small look="primary" onClick={() => run(sendAgain, { report: props.report.id })}>
            {t('Try again')}
          </Button>
        </Show>
        <Show when={isStopped(props.report)}>
          <Button
            small
            look={isAt('busy') ? undefined : 'primary'}
            icon="edit"
            onClick={() => run(draftAgain, { report: props.report.id })}
          >
            {isAt('incomplete') ? t('Add what is missing') : t('Start a new draft from it')}
          </Button>
        </Show>
        <OtherWays problem={props.report.draft} />
      </div>
    </article>
  );
}

/** The sender's own state is no signal, so it is read again at each tick. */
function createTicks(): () => number {
  const [now, setNow] = createSignal(Date.now());
  const timer = setInterval(() => setNow(Date.now()), 250);
  onCleanup(() => clearInterval(timer));
  return now;
}

export function Standing(props: { report: Report }): JSX.Element {
  const { session } = useRoom();
  const ticks = createMemo(() => props.report.stage === 'sending' && createTicks());
  const isUnreached = createMemo(() => {
    const tick = ticks();
    return tick && (tick(), senderFor(session).isUnreached(props.report));
  });
  const lines = (): Phrase[] =>
    isUnreached()
      ? [
          say('Not sent yet. {city} cannot be reached. Parley keeps trying while it is open.', {
            city: props.report.draft.city!.name,
          }),
        ]
      : whereItStands(props.report);
  return (
    <Notice tone={TONES[props.report.stage]} role="status">
      <Index each={lines()}>{(line) => <p>{tell(line())}</p>}</Index>
    </Notice>
  );
}

/** A timer, so that a screen reader gives it when asked, and not every second. */
function Countdown(props: { report: Report }): JSX.Element {
  const { session, state } = useRoom();
  const now = createTicks();
  const count = (): number =>
    Math.max(0, Math.round((senderFor(session).leavesAt(props.report) - now()) / 1000));
  return (
    <strong role="timer">
      {state().sync.link === 'live'
        ? t('It leaves in {count} second.|It leaves in {count} seconds.', { count: count() })
        : t('It waits until you are online.')}
    </strong>
  );
}
