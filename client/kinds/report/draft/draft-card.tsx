import { withdrawProposal } from '@parley/domain/commands/consent/proposals.ts';
import { hazardsOf } from '@parley/domain/kinds/report/alarm.ts';
import {
  acknowledgeSafetyGuidance,
  confirmDraft,
  submitReport,
} from '@parley/domain/kinds/report/commands/consent.ts';
import { questionsAbout, type Draft } from '@parley/domain/kinds/report/draft.ts';
import { guidanceFor, safetyQuestionWith } from '@parley/domain/kinds/report/guidance.ts';
import { consequencesOf, contentsOf, readBack } from '@parley/domain/kinds/report/read-back.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import type { ReportTypes } from '@parley/domain/kinds/report/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createEffect, createMemo, Index, Match, on, Show, Switch, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { catchFocus } from '../catch-focus.ts';
import { Photo } from '../photo/photo.tsx';
import { Backing } from '../reports/backing.tsx';
import { OtherWays } from '../reports/other-ways.tsx';
import { Safety, useEmergencyNumber } from '../safety.tsx';
import { Changes } from './changes.tsx';
import { Duplicates } from './duplicates.tsx';
import { FalseAlarm } from './false-alarm.tsx';
import { OpenQuestion } from './open-question.tsx';
import { ReadAloud } from './read-aloud.tsx';

export function DraftCard(props: {
  report: Report;
  proposal: ProposalView<ReportTypes>;
}): JSX.Element {
  const { run } = useRoom();
  const number = useEmergencyNumber();
  const draft = (): Draft => props.report.draft;
  const question = createMemo(() => questionsAbout(draft())[0]);
  const asksSafety = (): boolean => question()?.field === 'dangerous';
  const hazards = createMemo(() => hazardsOf(draft()));
  const step = createMemo(() => {
    if (!props.report.isAcknowledged && !asksSafety()) return 'safety';
    return question()
      ? 'question'
      : props.proposal.stage === 'approved'
        ? 'confirmed'
        : 'read-back';
  });
  const isCityAsking = (): boolean =>
    step() === 'question' && /^(?:service|answers|email)/.test(question()?.field ?? '');
  let card!: HTMLDivElement;
  // An agent can mark a hazard while its person has scrolled elsewhere.
  const alarm = createMemo(() => `${hazards().join()} ${asksSafety()}`);
  createEffect(
    on(alarm, () =>
      card.querySelector('.report-safety, .report-question')?.scrollIntoView({ block: 'nearest' }),
    ),
  );
  createEffect(
    on([step, () => question()?.field], () =>
      catchFocus(() => card.querySelector(`.report-${step()}`)),
    ),
  );

  return (
    <Section
      title={t('Your draft')}
      aside={
        <ReadAloud
          lines={[
            ...(asksSafety() ? safetyQuestionWith(number()) : []),
            ...guidanceFor(hazards(), number()),
            ...readBack(draft()),
          ].map(tell)}
        />
      }
    >
      <div ref={card} class="report-draft stack tight">
        <Show when={hazards().length > 0}>
          <Safety hazards={hazards()}>
            <Show when={step() === 'safety'}>
              <Button onClick={() => run(acknowledgeSafetyGuidance, { acknowledged: true })}>
                {t('I have read this and am safe')}
              </Button>
            </Show>
            <FalseAlarm hazards={hazards()} />
          </Safety>
        </Show>
        {/* Nobody should fill in the city's form for what it knows already. */}
        <Show when={isCityAsking()}>
          <Duplicates report={props.report} />
        </Show>
        <Show when={step() === 'question' && question()}>
          {(asked) => <OpenQuestion report={props.report} question={asked()} />}
        </Show>
        <div class="card stack">
          <div
            class="report-read-back stack tight"
            tabindex="-1"
            role="group"
            aria-label={t('What the draft says')}
          >
            <Index each={contentsOf(draft())}>{(line) => <p>{tell(line())}</p>}</Index>
            <Photo hash={draft().photo} />
            <ul class="report-consequences hint">
              <Index each={consequencesOf(draft())}>{(line) => <li>{tell(line())}</li>}</Index>
              <Show when={!asksSafety() && hazards().length === 0}>
                <li>{t('In an emergency, call {number}.', { number: number() })}</li>
              </Show>
            </ul>
          </div>
          <Backing report={props.report.id} />
        </div>
        <Show when={!asksSafety() && !isCityAsking() && (draft().point || draft().address)}>
          <Duplicates report={props.report} />
        </Show>
        <Switch>
          <Match when={step() === 'read-back'}>
            <Button
              look="primary"
              onClick={() => run(confirmDraft, { version: props.report.version })}
            >
              {t('Confirm this draft')}
            </Button>
          </Match>
          <Match when={step() === 'confirmed'}>
            <div class="report-confirmed stack tight" tabindex="-1">
              <Notice tone="works" icon="check">
                {t('Confirmed, and not yet submitted. Any change voids the confirmation.')}
              </Notice>
              <Button look="primary" onClick={() => run(submitReport, {})}>
                {draft().city
                  ? t('Send to {city}', { city: draft().city!.name })
                  : t('Add it to the room’s reports')}
              </Button>
            </div>
          </Match>
        </Switch>
        <Changes report={props.report} />
        <div class="row wrap">
          <Show when={question()?.field !== 'service'}>
            <OtherWays problem={draft()} />
          </Show>
          <Button
            look="quiet"
            small
            icon="trash"
            onClick={() => run(withdrawProposal, { proposal: props.report.version })}
          >
            {t('Discard the draft')}
          </Button>
        </div>
      </div>
    </Section>
  );
}
