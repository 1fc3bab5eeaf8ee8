import { MIN_PASSPHRASE_LENGTH } from '@parley/domain/records/room-file.ts';
import { createSignal, type JSX } from 'solid-js';
import { Button } from '../../kit/button.tsx';
import { TextField } from '../../kit/fields.tsx';
import { download } from '../../kit/hand-over.ts';
import { Sheet } from '../../kit/sheet.tsx';
import { reported, toast } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { useRoom } from '../../room/room-context.ts';

export function ExportSheet(props: { onClose(): void }): JSX.Element {
  const { session, room } = useRoom();
  const [passphrase, setPassphrase] = createSignal('');
  const [isBusy, setBusy] = createSignal(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const file = reported(
      await session.replica.exportFile(passphrase()).finally(() => setBusy(false)),
    );
    if (!file.ok) return;
    download(`${room().ledger.title || 'Room'}.parley`, 'application/octet-stream', file.value);
    toast(t('Saved. It opens from the start page.'));
    props.onClose();
  }

  return (
    <Sheet title={t('Save a room file')} onClose={props.onClose}>
      <p>
        {t(
          'The file holds the room, your private needs and your keys. Whoever has it and the passphrase can act as you.',
        )}
      </p>
      <form class="stack" onSubmit={submit}>
        {/* In plain sight, because a mistyped passphrase would show only when the file is needed. */}
        <TextField
          label={t('Passphrase')}
          hint={t('At least 10 characters. Nobody can recover it for you.')}
          value={passphrase()}
          onInput={setPassphrase}
          required
          minLength={MIN_PASSPHRASE_LENGTH}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <Button type="submit" look="primary" icon="download" disabled={isBusy()}>
          {t('Save the file')}
        </Button>
      </form>
    </Sheet>
  );
}
