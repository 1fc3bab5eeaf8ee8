import { NOT_LOADED } from '../../offline/not-loaded.ts';
import type { JSX } from 'solid-js';
import { t, tell } from '../language.ts';
import { Notice } from './notice.tsx';

export function NotLoaded(): JSX.Element {
  return (
    <Notice icon="alert" role="alert">
      <p>
        {tell(NOT_LOADED.message)}{' '}
        <button type="button" class="link" onClick={() => location.reload()}>
          {t('Reload')}
        </button>
      </p>
    </Notice>
  );
}
