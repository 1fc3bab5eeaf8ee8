import { giveToAgent } from '@parley/domain/commands/needs/agent-reading.ts';
import { keptOf } from '@parley/domain/commands/needs/need-edits.ts';
import { nameOfOwnNeed } from '@parley/domain/commands/needs/need-writes.ts';
import type { DeviceId } from '@parley/domain/records/ids.ts';
import { agentsOf } from '@parley/domain/room/membership/own-slots.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { Index, Show, type JSX } from 'solid-js';
import { Checkbox } from '../../kit/fields.tsx';
import { reported } from '../../kit/toast.tsx';
import { t, tell } from '../../language.ts';
import { useRoster } from '../roster.ts';

interface Choice {
  readonly decision: DecisionView;
  readonly need: NeedView;
}

/** Which of this person's private needs one agent reads. */
export function AgentNeeds(props: { agent: DeviceId }): JSX.Element {
  const { session, room, roster } = useRoster();
  const choices = (): Choice[] =>
    room().decisions.flatMap(({ view: decision }) =>
      (decision?.allNeeds ?? [])
        .filter((need) => keptOf(need) && keptOf(need)!.state !== 'withdrawn')
        .map((need) => ({ decision: decision!, need })),
    );
  const isGiven = ({ need }: Choice): boolean =>
    session.replica
      .state()
      .slots.some(({ own }) => own?.agent === props.agent && own.name === nameOfOwnNeed(need));

  async function give({ decision, need }: Choice, isWanted: boolean): Promise<void> {
    const writes = await giveToAgent(decision, need, isWanted ? props.agent : null);
    reported(await session.replica.writeSlots(writes));
  }

  return (
    <Show when={choices().length > 0}>
      <div class="item">
        <div class="stack tight" role="group" aria-label={t('Private needs that it reads')}>
          <span class="hint">{t('Private needs that it reads')}</span>
          <Index each={choices()}>
            {(choice) => (
              <Checkbox
                checked={isGiven(choice())}
                onChange={(isWanted) => give(choice(), isWanted)}
              >
                {keptOf(choice().need)!.text || tell(choice().need.label)}
              </Checkbox>
            )}
          </Index>
          <p class="hint">
            {t('A need about distance tells it where you start. It keeps what it has read.')}{' '}
            <Show when={agentsOf(roster(), room().self).length > 1}>
              {t('Only one agent reads a need at a time.')}
            </Show>
          </p>
        </div>
      </div>
    </Show>
  );
}
