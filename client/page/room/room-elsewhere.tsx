import type { JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { copy } from '../kit/hand-over.ts';
import { t } from '../language.ts';
import { Doorway } from '../start/doorway.tsx';

/** An assistant's app opens a request's link in its own browser, where the room has never been. */
export function RoomElsewhere(): JSX.Element {
  return (
    <Doorway title={t('Open this where your room is')}>
      <p>
        {t(
          'Your agent asks something in a room that is not in this browser. Copy the link, and open it in the browser that has the room. If Parley is on your Home Screen, tap “Paste a link” there.',
        )}
      </p>
      <Button look="primary" icon="copy" onClick={() => copy(location.href)}>
        {t('Copy the link')}
      </Button>
    </Doorway>
  );
}
