import { lockAgreement } from '@parley/domain/commands/consent/agreement.ts';
import { withdrawProposal } from '@parley/domain/commands/consent/proposals.ts';
import { respondToProposal } from '@parley/domain/commands/consent/answering.ts';
import { LONGEST_NOTE } from '@parley/domain/room/decisions/bodies.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import * as v from 'valibot';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { useDraft } from '../room/use-draft.ts';
import { maySettle } from '@parley/domain/decision/processes/to-agreement.ts';
import { BallotSheet } from './ballot.tsx';
import { mayWithdraw, MoreSheet } from './more-sheet.tsx';

interface Props {
  readonly proposal: ProposalView;
}

export function ProposalActions(props: Props): JSX.Element {
  const { room, run } = useRoom();
  const { kindView, decision } = useDecision();
  const [sheet, showSheet] = createSignal<'ballot' | 'object' | 'more'>();
  const close = (): void => void showSheet(undefined);
  const hasApproved = (): boolean => props.proposal.consent.approvals.has(room().self);
  const hasObjected = (): boolean => props.proposal.consent.objections.has(room().self);
  const isAsked = (): boolean => props.proposal.consent.required.includes(room().self);
  const isOut = (): boolean => !isAsked() && !decision().scene.takingPart.includes(room().self);
  const hasFollowed = (): boolean => props.proposal.consent.followed.includes(room().self);
  const hasDoubts = (): boolean => !!props.proposal.ballot?.doubts.length;
  const approve = (): unknown =>
    hasDoubts()
      ? showSheet('ballot')
      : run(respondToProposal, { proposal: props.proposal.id, response: 'approve' });

  return (
    <div class="row wrap">
      <Switch>
        <Match
          when={props.proposal.stage === 'approved' && maySettle(decision().scene, props.proposal)}
        >
          <Dynamic component={kindView.Settle ?? Settle} proposal={props.proposal} />
        </Match>
        <Match
          when={props.proposal.stage !== 'closed' && isAsked() && !hasApproved() && !hasFollowed()}
        >
          <Button
            look="primary"
            class="grow"
            icon={hasDoubts() ? undefined : 'check'}
            onClick={approve}
          >
            {hasDoubts() ? t('Answer') : t('Approve')}
          </Button>
        </Match>
        {/* It holds Approve's place, so that the way back is never under the same finger. */}
        <Match when={props.proposal.stage !== 'closed' && hasApproved()}>
          <p class="answered grow">{t('You approved')}</p>
        </Match>
      </Switch>
      <Show when={props.proposal.stage !== 'closed'}>
        <Show
          when={hasApproved() || hasObjected()}
          fallback={
            <Show when={!isOut()}>
              <Button onClick={() => showSheet('object')}>{t('Object')}</Button>
            </Show>
          }
        >
          <Button
            aria-label={hasApproved() ? t('Take back my approval') : t('Take back my objection')}
            onClick={() =>
              run(respondToProposal, { proposal: props.proposal.id, response: 'retract' })
            }
          >
            {hasApproved() ? t('Take back') : t('Take back my objection')}
          </Button>
        </Show>
      </Show>
      <Show
        when={props.proposal.stage === 'closed'}
        fallback={
          <Button icon="more" label={t('More ways to answer')} onClick={() => showSheet('more')} />
        }
      >
        <Show when={mayWithdraw(props.proposal, room())}>
          <Button small onClick={() => run(withdrawProposal, { proposal: props.proposal.id })}>
            {t('Withdraw the proposal')}
          </Button>
        </Show>
      </Show>
      <Show when={sheet() === 'ballot'}>
        <BallotSheet
          proposal={props.proposal}
          onClose={close}
          onObject={() => showSheet('object')}
        />
      </Show>
      <Show when={sheet() === 'object'}>
        <ObjectionSheet proposal={props.proposal} onClose={close} />
      </Show>
      <Show when={sheet() === 'more'}>
        <MoreSheet proposal={props.proposal} onClose={close} />
      </Show>
    </div>
  );
}

function Settle(props: Props): JSX.Element {
  const { run } = useRoom();
  return (
    <Button
      look="primary"
      class="grow"
      onClick={() => run(lockAgreement, { proposal: props.proposal.id })}
    >
      {t('Settle on it')}
    </Button>
  );
}

function ObjectionSheet(props: Props & { onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const [note, setNote] = useDraft(`objection/${props.proposal.id}`, v.string(), '');
  async function object(): Promise<void> {
    const input = { proposal: props.proposal.id, response: 'object', note: note().trim() } as const;
    if (!(await run(respondToProposal, input)).ok) return;
    setNote('');
    props.onClose();
  }
  return (
    <Sheet
      title={t('Object to {proposal}', { proposal: props.proposal.label })}
      onClose={props.onClose}
    >
      <Field
        label={t('Why? (optional)')}
        hint={t('Everyone reads it, with your name. A private need says no without one.')}
      >
        <textarea
          rows="3"
          maxLength={LONGEST_NOTE}
          value={note()}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </Field>
      <Button look="primary" onClick={object}>
        {t('Object')}
      </Button>
    </Sheet>
  );
}
