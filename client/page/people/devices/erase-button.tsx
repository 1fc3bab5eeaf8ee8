import type { JSX } from 'solid-js';
import { forgetBell } from '../../../push/subscription.ts';
import { Button } from '../../kit/button.tsx';
import { reported } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { forgetLastLook } from '../../decision/last-look.ts';
import { useRoom } from '../../room/room-context.ts';
import { goTo } from '../../route.ts';
import { createConfirmation } from '../confirm-sheet.tsx';

export function EraseButton(props: { small?: boolean }): JSX.Element {
  const { session, state } = useRoom();
  const { replica } = session;
  const { ask, Confirmation } = createConfirmation();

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
    if (!reported(await replica.erase()).ok) return;
    goTo('/');
    forgetLastLook(replica.room);
    await forgetBell(replica);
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
      <Confirmation />
    </>
  );
}
