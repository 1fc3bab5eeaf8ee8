import { onMount, type JSX } from 'solid-js';
import { lookForUpdate } from '../../offline/updates.ts';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';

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
  onMount(lookForUpdate);
  return (
    <Button look="primary" onClick={() => location.reload()}>
      {t('Update')}
    </Button>
  );
}
