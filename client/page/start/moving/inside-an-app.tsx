// A chat app's own browser may lose what it stores, and the phone's browser never sees it.
import { createSignal, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { Replica } from '../../../replica/replica.ts';
import { isInsideAnApp } from '../../device/browser.ts';
import { remembered } from '../../device/remembered.ts';
import { Button } from '../../kit/button.tsx';
import { copy } from '../../kit/hand-over.ts';
import { Notice } from '../../kit/notice.tsx';
import { Sheet } from '../../kit/sheet.tsx';
import { reported } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { linkForOwnDevice } from './carry-rooms.ts';

const [dismissed, setDismissed] = remembered(
  'inside-an-app',
  v.record(v.string(), v.boolean()),
  {},
);

/** For an invitation that has not been taken up yet. */
export function JoinElsewhere(): JSX.Element {
  return (
    <Show when={isInsideAnApp}>
      <Notice tone="unverified" icon="alert">
        <p>
          {t(
            'This app’s own browser may forget you. To keep your seat, open the link in your usual browser and join there.',
          )}
        </p>
        <Button small icon="copy" onClick={() => copy(location.href)}>
          {t('Copy the link')}
        </Button>
      </Notice>
    </Show>
  );
}

export function KeepSeat(props: { replica: Replica }): JSX.Element {
  const { replica } = props;
  const [link, setLink] = createSignal<string>();
  const dismiss = (): void => setDismissed({ ...dismissed(), [replica.room]: true });

  async function makeLink(): Promise<void> {
    const made = reported(await linkForOwnDevice(replica));
    if (made.ok) setLink(made.value);
  }

  return (
    <Show when={isInsideAnApp && !dismissed()[replica.room]}>
      <Notice tone="unverified" icon="alert">
        <p>{t('This app’s own browser may forget you.')}</p>
        <div class="row wrap">
          <Button small onClick={makeLink}>
            {t('Keep my seat')}
          </Button>
          <Button small look="quiet" onClick={dismiss}>
            {t('Dismiss')}
          </Button>
        </div>
      </Notice>
      <Show keyed when={link()}>
        {(made) => (
          <Sheet title={t('Keep my seat')} onClose={() => setLink(undefined)}>
            <p>{t('Copy this link, and open it in your usual browser.')}</p>
            <Notice tone="yours" icon="lock">
              {t('Send this to nobody. It works once, for an hour, and opens your private needs.')}
            </Notice>
            <p class="quote" data-link>
              {made}
            </p>
            <Button look="primary" icon="copy" onClick={() => copy(made)}>
              {t('Copy the link')}
            </Button>
          </Sheet>
        )}
      </Show>
    </Show>
  );
}
