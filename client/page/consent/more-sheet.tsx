import { setPart } from '@parley/domain/commands/consent/agreement.ts';
import {
  callOpenRound,
  passOver,
  setDeadline,
} from '@parley/domain/commands/consent/going-ahead.ts';
import { withdrawProposal } from '@parley/domain/commands/consent/proposals.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { For, Show, type JSX } from 'solid-js';
import { useDecision } from '../decision/decision-context.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import { PARTS } from './parts.ts';

const HOUR_MS = 3_600_000;
const DEADLINES = [
  [1, say('An hour')],
  [6, say('6 hours')],
  [24, say('A day')],
  [72, say('3 days')],
] as const;

export function mayWithdraw({ mine, proposer }: ProposalView, { isOrganiser }: RoomView): boolean {
  return mine || (isOrganiser && proposer !== undefined);
}

export function MoreSheet(props: { proposal: ProposalView; onClose(): void }): JSX.Element {
  const { room, run, session, namesOf } = useRoom();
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
        <Show when={props.proposal.poll?.outcome === 'uneven' && room().isOrganiser}>
          <MenuItem
            icon="forward"
            title={t('Ask again without ballots')}
            hint={t(
              'For when a ballot is lost. Everyone answers again, and a no then has its name.',
            )}
            onClick={() => closing(run(callOpenRound, { proposal }))}
          />
        </Show>
        <Show when={silent().length > 0}>
          <MenuItem
            icon="forward"
            title={t('Go ahead without {people}', { people: namesOf(silent()) })}
            hint={
              room().isOrganiser
                ? t(
                    'Their shared needs still count, and the agreement says that they did not answer.',
                  )
                : t('It takes all the others, or the organiser. Their shared needs still count.')
            }
            onClick={() => closing(run(passOver, { proposal }))}
          />
          <Show when={room().isOrganiser || props.proposal.proposer === room().self}>
            <li
              class="item deadlines"
              role="group"
              aria-label={t('Go ahead without the silent after')}
            >
              <Icon shape="clock" />
              <div class="grow stack tight">
                <strong>{t('Go ahead without the silent after')}</strong>
                <div class="row wrap">
                  <For each={DEADLINES}>
                    {([hours, words]) => (
                      <Button
                        look="chip"
                        onClick={() =>
                          closing(
                            run(setDeadline, {
                              proposal,
                              at: session.surroundings.chance.now() + hours * HOUR_MS,
                            }),
                          )
                        }
                      >
                        {tell(words)}
                      </Button>
                    )}
                  </For>
                </div>
              </div>
            </li>
          </Show>
        </Show>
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
              hint={tell(PARTS.follows)}
              onClick={() => closing(run(setPart, { part: 'follows' }))}
            />
          </Show>
          <MenuItem
            icon="close"
            title={t('Count me out')}
            hint={tell(PARTS.out)}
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
