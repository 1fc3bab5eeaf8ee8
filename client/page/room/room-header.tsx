import { currentRoster } from '@parley/domain/room/decisions/consent.ts';
import { Show, type JSX } from 'solid-js';
import type { ChannelStatus } from '../../sync/channel.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { t, tell } from '../language.ts';
import { follow } from '../route.ts';
import { useRoom } from './room-context.ts';

export function RoomHeader(): JSX.Element {
  const { room, state, showSheet, isRehearsal, nameOf } = useRoom();
  const people = (): number => currentRoster(room().ledger).members.length;
  return (
    <header class="room-header">
      <Show when={!isRehearsal}>
        <a
          class="button quiet"
          href="/"
          onClick={follow}
          aria-label={t('Your rooms')}
          title={t('Your rooms')}
        >
          <Icon shape="back" />
        </a>
      </Show>
      <div class="grow">
        <h1 class="clip">{room().ledger.title}</h1>
        <p class="hint clip" data-status>
          {isRehearsal
            ? t('As {name} sees it', { name: nameOf(room().self) })
            : state().standing === 'shut-out'
              ? t('Saved here only')
              : safetyOf(state().sync)}
        </p>
      </div>
      <Button
        look="quiet"
        small
        icon="people"
        aria-label={t('{count} person|{count} people', { count: people() })}
        onClick={() => showSheet('people')}
      >
        {tell(people())}
      </Button>
      <Show when={!isRehearsal && state().standing === 'member'}>
        <Button
          look="quiet"
          icon="share"
          label={t('Share the link')}
          onClick={() => showSheet('share')}
        />
      </Show>
      <Button look="quiet" icon="more" label={t('Menu')} onClick={() => showSheet('menu')} />
    </header>
  );
}

/** Whatever the page shows is saved here. This says where else it is. */
function safetyOf({ link, unkept, hasKeeper, trouble }: ChannelStatus): string {
  // Otherwise people might not dare to reload.
  if (trouble?.code === 'update_needed') return t('Saved here only');
  if (trouble) return t('Not everything is saved');
  if (link === 'offline')
    return unkept > 0 ? t('Offline · saved here only') : t('Offline · saved here');
  if (link === 'catching-up') return t('Saved here · catching up');
  if (hasKeeper) return unkept > 0 ? t('Saved here · sending') : t('Saved here and on the server');
  return unkept > 0 ? t('Saved here only') : t('Saved here and passed on');
}
