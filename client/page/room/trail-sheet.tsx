import { latestActivity } from '@parley/domain/view/activity.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Avatar } from '../kit/avatar.tsx';
import { Button } from '../kit/button.tsx';
import { Each } from '../kit/each.tsx';
import { Icon } from '../kit/icon.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from './room-context.ts';

const PAGE = 50;
const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export function TrailSheet(props: { onClose(): void }): JSX.Element {
  const { room, nameOf } = useRoom();
  const [shown, setShown] = createSignal(PAGE);
  const trail = createMemo(() => latestActivity(room(), shown() + 1));
  return (
    <Sheet title={t('Activity')} onClose={props.onClose}>
      <ol class="list" tabindex="0" aria-label={t('Newest first')}>
        <Each of={trail().slice(0, shown())}>
          {(line) => (
            <li class="item">
              <Avatar name={nameOf(line().member)} />
              <div class="grow">
                {tell(line().words)}
                <span class="hint row wrap">
                  {tell({ instant: line().at, format: WHEN })}
                  <Show when={line().throughAgent}>
                    <span class="tag" classList={{ yours: line().refused }}>
                      <Icon shape={line().refused ? 'lock' : 'agent'} />
                      {line().refused ? t('Only you') : t('Through their agent')}
                    </span>
                  </Show>
                </span>
              </div>
            </li>
          )}
        </Each>
      </ol>
      <Show when={trail().length > shown()}>
        <Button onClick={() => setShown(shown() + PAGE)}>{t('Show more')}</Button>
      </Show>
    </Sheet>
  );
}
