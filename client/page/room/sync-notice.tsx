import { Show, type JSX } from 'solid-js';
import { Notice, Trouble } from '../kit/notice.tsx';
import { t } from '../language.ts';
import { useRoom } from './room-context.ts';
import { UpdateButton } from './update-prompt.tsx';

/** Says why the room on this device may be behind. */
export function SyncNotice(): JSX.Element {
  const { state, room } = useRoom();
  const isTurnedAway = (): boolean => state().sync.trouble?.code === 'update_needed';
  const isBehind = (): boolean => isTurnedAway() || room().ledger.hasNewerRecords;
  return (
    <>
      <Show when={isBehind() && state().standing !== 'outdated'}>
        <Notice tone="unverified" icon="alert" role="alert">
          <p>{t('Update Parley to see what the others have done. Your own changes are kept.')}</p>
          <UpdateButton />
        </Notice>
      </Show>
      <Trouble refusal={(isTurnedAway() ? undefined : state().sync.trouble) ?? state().trouble} />
    </>
  );
}
