import { MAX_ROOM_FILE_BYTES, roomFileTooLarge } from '@parley/domain/records/room-file.ts';
import type { Refusal } from '@parley/domain/result.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { openRoomFile } from '../../../replica/entering/room-files.ts';
import { device } from '../../device/this-device.ts';
import { Button } from '../../kit/button.tsx';
import { TextField } from '../../kit/fields.tsx';
import { FileDrop } from '../../kit/file-drop.tsx';
import { Trouble } from '../../kit/notice.tsx';
import { Sheet } from '../../kit/sheet.tsx';
import { t } from '../../language.ts';
import { enterRoom } from '../../route.ts';

export function OpenFileSheet(props: { onClose(): void }): JSX.Element {
  const [file, setFile] = createSignal<File>();
  const [passphrase, setPassphrase] = createSignal('');
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);

  function choose(chosen: File): void {
    const isTooLarge = chosen.size > MAX_ROOM_FILE_BYTES;
    setRefusal(isTooLarge ? roomFileTooLarge() : undefined);
    setFile(isTooLarge ? undefined : chosen);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const opened = await file()!
      .arrayBuffer()
      .then((bytes) => openRoomFile(device, new Uint8Array(bytes), passphrase()))
      .finally(() => setBusy(false));
    if (opened.ok) enterRoom(opened.value.room, opened.value);
    else setRefusal(opened);
  }

  return (
    <Sheet title={t('Open a room file')} onClose={props.onClose}>
      <FileDrop
        label={t('Choose a room file')}
        hint={file()?.name ?? t('One that you saved from a room. It ends in .parley.')}
        onFile={choose}
      />
      <Show when={file()}>
        <form class="stack" onSubmit={submit}>
          <TextField
            label={t('Passphrase')}
            type="password"
            value={passphrase()}
            onInput={setPassphrase}
            required
          />
          <Button type="submit" look="primary" disabled={isBusy()}>
            {t('Open the room')}
          </Button>
        </form>
      </Show>
      <Trouble refusal={refusal()} />
    </Sheet>
  );
}
