import type { SeatDevice } from '@parley/domain/room/membership/roster.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../kit/button.tsx';
import { t } from '../../language.ts';
import { createConfirmation } from '../confirm-sheet.tsx';
import { useRoster, when } from '../roster.ts';
import { AgentNeeds } from './agent-needs.tsx';

export function DeviceRow(props: { device: SeatDevice }): JSX.Element {
  const { session, roster, act } = useRoster();
  const { ask, Confirmation } = createConfirmation();
  const { id, role, addedBy } = props.device;
  const isAgent = role === 'agent';
  const name = roster().isConnector(props.device)
    ? t('Your chat assistant')
    : props.device.label || (isAgent ? t('An agent') : t('A device'));
  const action = isAgent ? t('Revoke') : t('Drop');
  const drop = (): void =>
    ask({
      title: isAgent ? t('Revoke {name}?', { name }) : t('Drop {name}?', { name }),
      consequence: isAgent
        ? t('It keeps what it has read, and can read and write nothing newer.')
        : t(
            'It keeps what is on it, and can read and write nothing newer. Links for everyone stop working, because it may hold them.',
          ),
      action,
      onConfirm: () => act({ type: 'device.dropped', device: id }),
    });

  return (
    <li>
      <div class="item">
        <span class="grow">
          <strong>{name}</strong>{' '}
          <span class="hint">{t('Added {when}', { when: when(addedBy[0]!.at) })}</span>
        </span>
        <Show
          when={id !== session.replica.state().self.device}
          fallback={<span class="tag">{t('This device')}</span>}
        >
          <Button small onClick={drop}>
            {action}
          </Button>
        </Show>
      </div>
      <Show when={isAgent}>
        <AgentNeeds agent={id} />
      </Show>
      <Confirmation />
    </li>
  );
}
