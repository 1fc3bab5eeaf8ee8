import type { Refusal } from '@parley/domain/result.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Trouble } from '../kit/notice.tsx';
import { t } from '../language.ts';
import { Doorway } from './doorway.tsx';

export function NoWayIn(props: { refusal: Refusal }): JSX.Element {
  // The link may be fine, and nobody should ask for a new one.
  const isOffline = (): boolean => props.refusal.code === 'offline';
  return (
    <Doorway title={isOffline() ? t('No connection') : t('This link does not open a room')}>
      <Trouble refusal={props.refusal} />
      <Show when={!['link_broken', 'link_used'].includes(props.refusal.code)}>
        <Button look="primary" onClick={() => location.reload()}>
          {t('Try again')}
        </Button>
      </Show>
      <a class="button" href="/">
        {t('Go to the start page')}
      </a>
    </Doorway>
  );
}
