import { undoLastAction } from '@parley/domain/kinds/report/commands/consent.ts';
import { draftAgain, reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { whereItStands } from '@parley/domain/kinds/report/read-back.ts';
import { isStopped, ownReports, retryOf } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report, Stage } from '@parley/domain/kinds/report/terms.ts';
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
import { OtherWays } from './other-ways.tsx';
import { titleOf } from './title.ts';

const TONES: Partial<Record<Stage, 'works' | 'unverified' | 'out'>> = {
  received: 'works',
  accepted: 'works',
  unknown: 'unverified',
  refused: 'out',
  incomplete: 'out',
};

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
  return (
    <Show when={reports().length > 0}>
      <Section title={t('Your reports')}>
        <Each of={reports()}>
          {(report) => <OwnReport report={report()} isNew={!wereThere.has(report().version)} />}
        </Each>
      </Section>
    </Show>
  );
}

function OwnReport(props: { report: Report; isNew: boolean }): JSX.Element {
  const { run } = useRoom();
  const { known, open } = useReports();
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
        <Show when={isStopped(props.report)}>
          <Button
            small
            look="primary"
            icon="edit"
            onClick={() => run(draftAgain, { report: props.report.id })}
          >
            {isAt('incomplete') ? t('Add what is missing') : t('Start a new draft from it')}
          </Button>
        </Show>
        <Show when={isAt('kept', 'refused', 'incomplete')}>
          <OtherWays problem={props.report.draft} />
        </Show>
      </div>
    </article>
  );
}

export function Standing(props: { report: Report }): JSX.Element {
  return (
    <Notice tone={TONES[props.report.stage]} role="status">
      <Index each={whereItStands(props.report)}>{(line) => <p>{tell(line())}</p>}</Index>
    </Notice>
  );
}

/** A timer, so that a screen reader gives it when asked, and not every second. */
function Countdown(props: { report: Report }): JSX.Element {
  const { session, state } = useRoom();
  const [now, setNow] = createSignal(Date.now());
  const timer = setInterval(() => setNow(Date.now()), 250);
  onCleanup(() => clearInterval(timer));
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
