import { NOT_LOADED } from '../../offline/not-loaded.ts';
import type { JSX } from 'solid-js';
import { t, tell } from '../language.ts';
import { Notice } from './notice.tsx';

const failedLoads = new Set<unknown>();
addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload));

/** Whether this was thrown for want of one of the app's own files. Each browser words that its way. */
export const isNotLoaded = (error: unknown): boolean => failedLoads.has(error);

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
