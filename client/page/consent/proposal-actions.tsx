import { lockAgreement, setPart } from '@parley/domain/commands/consent/agreement.ts';
import {
  goAheadUnscreened,
  passOver,
  respondToProposal,
  withdrawProposal,
} from '@parley/domain/commands/consent/proposals.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import { LONGEST_NOTE } from '@parley/domain/room/decisions/bodies.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createSignal, For, Match, Show, Switch, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

interface Props {
  readonly proposal: ProposalView;
}

export function ProposalActions(props: Props): JSX.Element {
  const { room, run } = useRoom();
  const { kindView } = useDecision();
  const [sheet, showSheet] = createSignal<'object' | 'more'>();
  const close = (): void => void showSheet(undefined);
  const hasApproved = (): boolean => props.proposal.consent.approvals.has(room().self);
  const hasObjected = (): boolean => props.proposal.consent.objections.has(room().self);
  const isAsked = (): boolean => props.proposal.consent.required.includes(room().self);

  return (
    <div class="row wrap">
      <Switch>
        <Match when={props.proposal.stage === 'approved'}>
          <Dynamic component={kindView.Settle ?? Settle} proposal={props.proposal} />
        </Match>
        <Match when={props.proposal.stage === 'approving' && isAsked() && !hasApproved()}>
          <Dynamic component={kindView.Approve ?? Approve} proposal={props.proposal} />
        </Match>
      </Switch>
      <Show when={props.proposal.stage !== 'closed'}>
        <Show
          when={hasApproved() || hasObjected()}
          fallback={<Button onClick={() => showSheet('object')}>{t('Object')}</Button>}
        >
          <Button
            onClick={() =>
              run(respondToProposal, { proposal: props.proposal.id, response: 'retract' })
            }
          >
            {hasApproved() ? t('Take back my approval') : t('Take back my objection')}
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
      <Show when={sheet() === 'object'}>
        <ObjectionSheet proposal={props.proposal} onClose={close} />
      </Show>
      <Show when={sheet() === 'more'}>
        <MoreSheet proposal={props.proposal} onClose={close} />
      </Show>
    </div>
  );
}

function mayWithdraw({ mine, proposer }: ProposalView, { isOrganiser }: RoomView): boolean {
  return mine || (isOrganiser && proposer !== undefined);
}

function Approve(props: Props): JSX.Element {
  const { run } = useRoom();
  return (
    <Button
      look="primary"
      class="grow"
      icon="check"
      onClick={() => run(respondToProposal, { proposal: props.proposal.id, response: 'approve' })}
    >
      {t('Approve')}
    </Button>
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
  const [note, setNote] = createSignal('');
  async function object(): Promise<void> {
    const input = { proposal: props.proposal.id, response: 'object', note: note().trim() } as const;
    if ((await run(respondToProposal, input)).ok) props.onClose();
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
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </Field>
      <Button look="primary" onClick={object}>
        {t('Object')}
      </Button>
    </Sheet>
  );
}

function MoreSheet(props: Props & { onClose(): void }): JSX.Element {
  const { room, run, nameOf } = useRoom();
  const { decision } = useDecision();
  const { id: proposal } = props.proposal;
  const closing = (done: Promise<unknown>): Promise<void> => done.then(props.onClose);
  const isIn = (): boolean => (decision().folded.parts.get(room().self) ?? 'in') === 'in';
  const passesOver = (): boolean => decision().kind.approval.passesOverSilence;
  const silent = (): MemberId[] =>
    passesOver() && props.proposal.stage === 'approving'
      ? props.proposal.consent.awaited.filter((member) => member !== room().self)
      : [];

  return (
    <Sheet title={tell(props.proposal.label)} onClose={props.onClose}>
      <ul class="list">
        <Show when={props.proposal.stage === 'screening' && room().isOrganiser}>
          <MenuItem
            icon="forward"
            title={t('Go ahead without the private needs')}
            hint={t('Everyone sees that you did. If one then says no, that still shows.')}
            onClick={() => closing(run(goAheadUnscreened, { proposal }))}
          />
        </Show>
        <For each={silent()}>
          {(member) => (
            <MenuItem
              icon="forward"
              title={t('Go ahead without {name}', { name: nameOf(member) })}
              hint={
                room().isOrganiser
                  ? t('Their needs still count, and the agreement says that they did not answer.')
                  : t('It takes all the others, or the organiser. Their needs still count.')
              }
              onClick={() => closing(run(passOver, { proposal, member }))}
            />
          )}
        </For>
        <Show
          when={isIn()}
          fallback={
            <MenuItem
              icon="person"
              title={t('Count me in again')}
              onClick={() => closing(run(setPart, { part: 'in' }))}
            />
          }
        >
          <Show when={passesOver()}>
            <MenuItem
              icon="people"
              title={t('Go with the group')}
              hint={t('They can settle without your approval. Your needs still count.')}
              onClick={() => closing(run(setPart, { part: 'follows' }))}
            />
          </Show>
          <MenuItem
            icon="close"
            title={t('Count me out')}
            hint={t('You are not taking part this time, and nobody waits for you.')}
            onClick={() => closing(run(setPart, { part: 'out' }))}
          />
        </Show>
        <Show when={mayWithdraw(props.proposal, room())}>
          <MenuItem
            icon="trash"
            title={t('Withdraw the proposal')}
            onClick={() => run(withdrawProposal, { proposal })}
          />
        </Show>
      </ul>
    </Sheet>
  );
}
