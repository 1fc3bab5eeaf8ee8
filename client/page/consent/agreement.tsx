import { mayReopen, reopenDecision } from '@parley/domain/commands/consent/agreement.ts';
import { openDecision } from '@parley/domain/commands/decisions.ts';
import { LONGEST_TITLE } from '@parley/domain/room/decisions/bodies.ts';
import type { AgreementView } from '@parley/domain/view/decision-state.ts';
import { createSignal, Index, onMount, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Button } from '../kit/button.tsx';
import { copy } from '../kit/hand-over.ts';
import { Icon } from '../kit/icon.tsx';
import { Notice } from '../kit/notice.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { Findings } from './findings.tsx';
import { splitSilent } from './parts.ts';
import './consent.css';

export function Agreement(props: { agreement: AgreementView }): JSX.Element {
  const { namesOf } = useRoom();
  const { decision, kindView, select } = useDecision();
  const proposed = () => props.agreement.proposed;
  let section!: HTMLElement;
  onMount(() => {
    select(undefined);
    section.closest('.decision-scroll')!.scrollTo(0, 0);
  });

  function whoAgreed(): string[] {
    const { approvedBy, followed, passedOver } = props.agreement;
    const { following, silent } = splitSilent(decision(), passedOver);
    return [
      approvedBy.length > 0 && t('Approved by {people}.', { people: namesOf(approvedBy) }),
      followed.length > 0 && t('Went with the group: {people}.', { people: namesOf(followed) }),
      following.length > 0 &&
        t('Left it to the group beforehand: {people}.', { people: namesOf(following) }),
      silent.length > 0 && t('Did not answer: {people}.', { people: namesOf(silent) }),
    ].filter((line) => line !== false);
  }

  function surprises(): string[] {
    const { racedBy, rivals, hasLateNo } = props.agreement;
    return [
      (hasLateNo ||
        proposed().answers.some(
          ({ need, publicly }) => need.source.from === 'effect' && publicly === 'out',
        )) &&
        t(
          'A private need has since ruled this out. The agreement stands until someone reopens it.',
        ),
      racedBy.length > 0 &&
        t('{people} changed their answer at the same time, before seeing this.', {
          people: namesOf(racedBy),
        }),
      rivals.length > 0 &&
        t('{rivals} was agreed too, while some were offline. Every device picks this one.', {
          rivals,
        }),
    ].filter((line) => line !== false);
  }

  /** It is for a chat, so it holds nothing of this person's private needs. */
  function summary(): string {
    const open = proposed().answers.filter(
      ({ need, publicly }) => need.rung === 'shared' && publicly === 'unverified',
    );
    return [
      t('{title}: it’s {proposal}.', { title: decision().title, proposal: proposed().label }),
      ...(kindView.summaryOf?.(props.agreement, decision()) ?? []),
      ...(open.length > 0
        ? [t('Still to check: {need}', { need: open.map(({ need }) => need.label) })]
        : []),
      whoAgreed().join(' '),
    ].join('\n');
  }

  return (
    <section ref={section} class="agreement stack" aria-label={t('Agreement')}>
      <header role="status">
        <span class="tag works">
          <Icon shape="check" />
          {t('It’s settled')}
        </span>
        <h2>{tell(proposed().label)}</h2>
        <p class="hint">{whoAgreed().join(' ')}</p>
      </header>
      <Index each={surprises()}>
        {(line) => (
          <Notice tone="unverified" icon="alert">
            {line()}
          </Notice>
        )}
      </Index>
      <Dynamic component={kindView.ProposalBody} proposal={proposed()} />
      <Findings proposal={proposed()} />
      <Dynamic component={kindView.Arrival} agreement={props.agreement} />
      <Button icon="copy" onClick={() => copy(summary())}>
        {t('Copy a summary for the chat')}
      </Button>
      <WhatNext />
    </section>
  );
}

function WhatNext(): JSX.Element {
  const { room, run, showSheet, isRehearsal } = useRoom();
  const { decision, kindView } = useDecision();
  const [isReopening, setReopening] = createSignal(false);

  function planAgain(): Promise<unknown> {
    const { kind, title } = decision();
    const stem = title.replace(/ \(\d+\)$/, '').slice(0, LONGEST_TITLE - 6);
    const count = room().decisions.filter((each) => each.title.startsWith(stem)).length;
    return run(openDecision, {
      kind: kind.name,
      title: `${stem} (${count + 1})`,
      opening: kindView.planAgain!(decision()),
    });
  }

  return (
    <div class="row wrap">
      <Show when={room().isOrganiser && !isRehearsal}>
        <Show when={kindView.planAgain}>
          <Button small onClick={planAgain}>
            {t('Plan again')}
          </Button>
        </Show>
        <Button small icon="plus" onClick={() => showSheet('new-decision')}>
          {t('Decide something else')}
        </Button>
      </Show>
      <Show when={mayReopen({ room: room(), decision: decision() })}>
        <Button small look="quiet" onClick={() => setReopening(true)}>
          {t('Reopen')}
        </Button>
      </Show>
      <Show when={isReopening()}>
        <Sheet title={t('Reopen the decision?')} onClose={() => setReopening(false)}>
          <p>
            {t(
              'It opens again for everyone. The needs stay, and whatever is proposed must be approved afresh.',
            )}
          </p>
          <Button look="primary" onClick={() => run(reopenDecision, {})}>
            {t('Reopen')}
          </Button>
        </Sheet>
      </Show>
    </div>
  );
}
