import { Show, type JSX } from 'solid-js';
import type { ShutOutReason } from '../../replica/replica.ts';
import { Notice } from '../kit/notice.tsx';
import { t } from '../language.ts';
import { EraseButton } from './devices/erase-button.tsx';
import { useRoster } from './roster.ts';
import { codeOf } from './seats/seat-requests.tsx';

const CAUSES: Record<ShutOutReason, () => string> = {
  removed: () => t('The organiser removed you from this room.'),
  left: () => t('You left this room.'),
  dropped: () => t('This device was dropped from the room, by another of yours.'),
  moved: () => t('The organiser moved your seat to another device.'),
  undone: () => t('This device stood in for a member, and has been shut out.'),
  declined: () => t('A member did not confirm that the seat is yours.'),
  forbidden: () => t('The organiser does not allow chat assistants in this room.'),
  late: () => t('Your link had stopped working before the others heard that you joined.'),
};

export function ShutOutNotice(): JSX.Element {
  const { session, state } = useRoster();
  const reason = (): ShutOutReason | undefined => state() && session.replica.state().shutOutBecause;
  return (
    <Show when={reason()}>
      {(why) => (
        <Notice icon="lock" role="status">
          <p>
            <strong>{CAUSES[why()]()}</strong>{' '}
            {t('What you see here will not change. A new link lets you in again.')}
          </p>
          <div class="row">
            <EraseButton small />
          </div>
        </Notice>
      )}
    </Show>
  );
}

export function WaitingForSeat(): JSX.Element {
  const { session, room, nameOf } = useRoster();
  return (
    <div class="room-message">
      <h2>
        {t('Waiting for someone to confirm that you are {name}', { name: nameOf(room().self) })}
      </h2>
      <p>{t('Ask anyone else in the room to open it. They will see this code:')}</p>
      <h2 data-code>{codeOf(session.replica.state().self.device)}</h2>
      <p class="hint">{t('You can close this page and come back.')}</p>
      <EraseButton small />
    </div>
  );
}
