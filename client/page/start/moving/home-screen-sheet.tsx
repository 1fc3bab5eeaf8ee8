import type { Refusal } from '@parley/domain/result.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { listRooms } from '../../../replica/rooms.ts';
import { device } from '../../device/this-device.ts';
import { Button } from '../../kit/button.tsx';
import { copy } from '../../kit/hand-over.ts';
import { Notice } from '../../kit/notice.tsx';
import { Sheet } from '../../kit/sheet.tsx';
import { t, tell } from '../../language.ts';
import { packRoom } from './carry-rooms.ts';

export function HomeScreenSheet(props: { onClose(): void }): JSX.Element {
  const links = new Map<string, string>();
  const [ready, setReady] = createSignal<string[]>([]);
  const [leftBehind, setLeftBehind] = createSignal<{ title: string; refusal: Refusal }[]>([]);

  async function pack(): Promise<void> {
    setLeftBehind([]);
    for (const { room, title, isShutOut } of await listRooms(device)) {
      if (isShutOut || links.has(room)) continue;
      const link = await packRoom(room);
      if (link.ok) links.set(room, link.value);
      else setLeftBehind([...leftBehind(), { title, refusal: link }]);
    }
    setReady([...links.values()]);
  }

  return (
    <Sheet title={t('Take your rooms to the Home Screen')} onClose={props.onClose}>
      <p>{t('On the Home Screen, Parley starts without this browser’s rooms. To bring them:')}</p>
      <ol class="moving-steps">
        <li>{t('Get them ready here, and copy them.')}</li>
        <li>{t('In the browser’s Share menu, choose “Add to Home Screen”.')}</li>
        <li>{t('Open Parley there, and tap “Paste a link”.')}</li>
      </ol>
      <For each={leftBehind()}>
        {({ title, refusal }) => (
          <Notice tone="out" icon="alert" role="alert">
            <strong>{title}</strong>
            <p>{tell(refusal.message)}</p>
          </Notice>
        )}
      </For>
      <Show when={ready().length === 0 || leftBehind().length > 0}>
        <Button look={ready().length === 0 ? 'primary' : undefined} onClick={pack}>
          {t('Get my rooms ready')}
        </Button>
      </Show>
      <Show when={ready().length > 0}>
        <Notice tone="yours" icon="lock">
          {t('Send this to nobody. It works once, for an hour, and opens your private needs.')}
        </Notice>
        <Button look="primary" icon="copy" onClick={() => copy(ready().join('\n'))}>
          {t('Copy {count} room|Copy {count} rooms', { count: ready().length })}
        </Button>
      </Show>
    </Sheet>
  );
}
