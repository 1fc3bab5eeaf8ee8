import { createSignal, type JSX } from 'solid-js';
import { forgetBell } from '../../../push/subscription.ts';
import { forgetAbout, forgetProfile } from '../../device/forget.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/fields.tsx';
import { reported } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { useRoom } from '../../room/room-context.ts';
import { goTo } from '../../route.ts';
import { createConfirmation } from '../confirm-sheet.tsx';

export function EraseButton(props: { small?: boolean }): JSX.Element {
  const { session, state, room } = useRoom();
  const { replica } = session;
  const { ask, Confirmation } = createConfirmation();
  // On by default: the device may be borrowed, and usual needs are as private as a room's.
  const [isProfileErased, setProfileErased] = createSignal(true);

  function consequence(): string {
    const { standing, sync } = state();
    if (sync.unkept > 0 && replica.state().shutOutBecause === 'left')
      return t('The others have not heard yet that you left. If you erase it now, they will not.');
    if (standing !== 'member') return t('This copy of the room is deleted for good.');
    return sync.unkept > 0
      ? t('Some of your changes are saved only here, and would be lost with your private needs.')
      : t(
          'The room and your keys are deleted here. Without another device or a room file, your private needs cannot be opened again.',
        );
  }

  async function erase(): Promise<void> {
    const ids = [replica.room, ...room().decisions.map(({ id }) => id)];
    if (!reported(await replica.erase()).ok) return;
    goTo('/');
    if (isProfileErased()) forgetProfile();
    await Promise.all([forgetAbout(ids), forgetBell(replica)]);
  }

  const confirm = (): void =>
    ask({
      title: t('Erase this room?'),
      consequence: consequence(),
      action: t('Erase'),
      onConfirm: erase,
    });
  return (
    <>
      <Button small={props.small} icon="trash" onClick={confirm}>
        {t('Erase from this device')}
      </Button>
      <Confirmation>
        <Checkbox checked={isProfileErased()} onChange={setProfileErased}>
          {t('Also erase my name, usual needs, saved places and drafts')}
        </Checkbox>
      </Confirmation>
    </>
  );
}
