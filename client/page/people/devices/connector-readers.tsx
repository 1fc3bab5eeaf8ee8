import type { JSX } from 'solid-js';
import { Notice } from '../../kit/notice.tsx';
import { t } from '../../language.ts';

/** Said before a connector is let in, wherever that is asked. */
export function ConnectorReaders(): JSX.Element {
  return (
    <Notice tone="unverified" icon="alert">
      <strong>
        {t('Whoever runs {host} and the company behind your assistant could then read this room.', {
          host: location.host,
        })}
      </strong>
      <p>
        {t(
          'That is all that the group sees, and the private needs that you tick or that it states for you. Everyone here will see that it is in.',
        )}
      </p>
    </Notice>
  );
}
