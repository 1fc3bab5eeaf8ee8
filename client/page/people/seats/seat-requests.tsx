import { digestOf } from '@parley/domain/records/digest.ts';
import type { DeviceId } from '@parley/domain/records/ids.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../kit/button.tsx';
import { Each } from '../../kit/each.tsx';
import { Notice } from '../../kit/notice.tsx';
import { t } from '../../language.ts';
import { createConfirmation } from '../confirm-sheet.tsx';
import { useRoster } from '../roster.ts';

/** Shown on both sides, so that a member can tell a friend's request from a stranger's. */
export function codeOf(device: DeviceId): string {
  const digits = String(parseInt(digestOf(device).slice(0, 10), 16) % 1e6).padStart(6, '0');
  return `${digits.slice(0, 3)} ${digits.slice(3)}`;
}

/** The oldest request that awaits an answer. */
export function SeatRequests(): JSX.Element {
  const { room, roster, nameOf, act } = useRoster();
  const { ask, Confirmation } = createConfirmation();
  const open = () =>
    [...roster().seatRequests.values()]
      .filter(({ answeredBy }) => answeredBy.length === 0)
      .map(({ record }) => record)
      .filter(
        ({ member, invitation }) =>
          roster().isPresent(member, NOW) &&
          !roster().endOf(roster().invitations.get(invitation!)!, NOW),
      );

  return (
    <Each of={open().slice(0, 1)}>
      {(record) => {
        const { id: request, member, device } = record();
        const values = { name: nameOf(member), code: codeOf(device) };
        const confirm = (): void =>
          ask({
            title: t('Is this really {name}?', values),
            consequence: t(
              'If so, their screen shows the code {code}. A call or a message settles it. The new device will act as {name}. Their earlier devices will be told, and can undo it.',
              values,
            ),
            action: t('Yes, it is {name}', values),
            onConfirm: () => act({ type: 'seat.confirmed', request }),
          });
        const isOwn = member === room().self;
        return (
          <Notice icon="person" role="status">
            <p>
              {isOwn
                ? t('Another browser asks to take over your seat, with the code {code}.', values)
                : t('Someone asks to take back the seat of {name}, from a new device.', values)}
            </p>
            <div class="row wrap">
              <Show when={!isOwn}>
                <Button small onClick={confirm}>
                  {t('Confirm…')}
                </Button>
              </Show>
              <Button small look="quiet" onClick={() => act({ type: 'seat.declined', request })}>
                {t('Decline')}
              </Button>
            </div>
            <Confirmation />
          </Notice>
        );
      }}
    </Each>
  );
}
