import { onCleanup, type JSX } from 'solid-js';
import { lookForUpdate } from '../../offline/updates.ts';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';

const RETRY_MS = 5000;

/** Takes the place of a room that this version might show wrongly. */
export function UpdatePrompt(): JSX.Element {
  return (
    <div class="room-message">
      <h2>{t('This room needs a newer Parley')}</h2>
      <p class="hint">{t('Nothing is lost. The page reloads once the update has arrived.')}</p>
      <UpdateButton />
    </div>
  );
}

export function UpdateButton(): JSX.Element {
  lookForUpdate();
  // A server that is being updated may not answer the first time.
  const retries = setInterval(lookForUpdate, RETRY_MS);
  onCleanup(() => clearInterval(retries));
  return (
    <Button look="primary" onClick={() => location.reload()}>
      {t('Update')}
    </Button>
  );
}
