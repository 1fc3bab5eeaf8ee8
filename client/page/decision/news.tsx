import { activityAmong } from '@parley/domain/view/activity.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';

export function News(props: { news: ReadonlySet<string>; onSeen(): void }): JSX.Element {
  const { room, showSheet } = useRoom();
  const lines = createMemo(() => activityAmong(room(), props.news));
  return (
    <Show when={lines()[0]}>
      {(latest) => (
        <div class="news row">
          <button type="button" class="grow" onClick={() => showSheet('trail')}>
            <span class="hint">
              {t('{count} change since you last looked|{count} changes since you last looked', {
                count: lines().length,
              })}
            </span>
            <span class="clip">{tell(latest().words)}</span>
          </button>
          <Button look="quiet" small icon="close" label={t('Dismiss')} onClick={props.onSeen} />
        </div>
      )}
    </Show>
  );
}
