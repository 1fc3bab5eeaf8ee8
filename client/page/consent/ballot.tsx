import { respondToProposal } from '@parley/domain/commands/consent/answering.ts';
import { ballotWarning } from '@parley/domain/privacy/exposure.ts';
import type { ProposalView, Ruling } from '@parley/domain/view/decision-state.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';
import { createSignal, Index, Show, type JSX } from 'solid-js';
import { useDecision } from '../decision/decision-context.ts';
import { Button } from '../kit/button.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Notice } from '../kit/notice.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';

const SEALED_NO = say('You show as approving, and your nameless ballot says no.');

interface Props {
  readonly proposal: ProposalView;
}

/** What this person's ballot says, where their needs made that a question. */
export function OwnBallot(props: Props): JSX.Element {
  const { room } = useRoom();
  const [isChanging, setChanging] = createSignal(false);
  const cast = () => {
    const { ballot, poll } = props.proposal;
    return poll?.voters.includes(room().self) && ballot!.doubts.length > 0 ? ballot : undefined;
  };
  return (
    <Show when={cast()}>
      {(ballot) => (
        <Notice tone="yours" icon="lock">
          <div class="row own-ballot">
            <p class="grow">
              {ballot().vote === 'yes'
                ? t('Your sealed ballot is a yes. Only you see this.')
                : ballot().vote === 'no'
                  ? t('Your sealed ballot is a no. Only you see this.')
                  : t('Your ballot waits until you say whether this works for you.')}
            </p>
            <Button small onClick={() => setChanging(true)}>
              {ballot().vote === 'blank' ? t('Answer') : t('Change it')}
            </Button>
          </div>
          <Show when={isChanging()}>
            <BallotSheet proposal={props.proposal} onClose={() => setChanging(false)} />
          </Show>
        </Notice>
      )}
    </Show>
  );
}

/** Tells a person what their needs say of a proposal before they answer it. */
export function BallotSheet(props: Props & { onClose(): void; onObject?(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const doubts = () => props.proposal.ballot?.doubts ?? [];
  const isOut = (): boolean => doubts().some(({ answer }) => answer === 'out');

  async function cast(ballot: Ruling): Promise<void> {
    const input = { proposal: props.proposal.id, response: 'approve', ballot } as const;
    if ((await run(respondToProposal, input)).ok) props.onClose();
  }

  return (
    <Sheet
      title={t('Does {proposal} work for you?', { proposal: props.proposal.label })}
      onClose={props.onClose}
    >
      <Notice tone="yours" icon="lock">
        <Index each={doubts()}>
          {(doubt) => (
            <p>
              {doubt().answer === 'out'
                ? t('Your need rules it out: {need}', { need: doubt().need.label })
                : t('Parley cannot check this need of yours: {need}', {
                    need: doubt().need.label,
                  })}
            </p>
          )}
        </Index>
      </Notice>
      <ul class="list">
        <Show when={props.proposal.poll}>
          <MenuItem
            icon="lock"
            title={t('No, and keep that private')}
            hint={tell(inTurn([SEALED_NO, ballotWarning(decision(), props.proposal) ?? []].flat()))}
            onClick={() => cast('no')}
          />
        </Show>
        <MenuItem
          icon="check"
          title={isOut() ? t('Yes, this once') : t('Yes, it works for me')}
          hint={t('Your need stays as it is for anything else.')}
          onClick={() => cast('yes')}
        />
        <Show when={props.onObject}>
          <MenuItem
            icon="close"
            title={t('Object openly')}
            hint={t('With your name')}
            onClick={() => props.onObject!()}
          />
        </Show>
      </ul>
    </Sheet>
  );
}
