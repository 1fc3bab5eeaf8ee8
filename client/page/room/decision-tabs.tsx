import { awaitedStep } from '@parley/domain/view/awaiting.ts';
import { createResource, For, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { KindListing } from '../../kinds/kind-view.ts';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { Button } from '../kit/button.tsx';
import { Each } from '../kit/each.tsx';
import { t } from '../language.ts';
import { useRoom } from './room-context.ts';

export function DecisionTabs(): JSX.Element {
  const { room, state, session, showSheet } = useRoom();
  const isOutOfView = ({ name }: KindListing): boolean =>
    name !== state().tab?.kind && room().decisions.some(({ kind }) => kind === name);
  return (
    <nav class="decision-tabs sideways" aria-label={t('Decisions')}>
      <Each of={room().decisions}>
        {(tab) => (
          <Button
            look="chip"
            icon={
              tab().view?.agreement
                ? 'check'
                : KIND_LISTINGS.find(({ name }) => name === tab().kind)?.icon
            }
            aria-description={tab().view && awaitedStep(tab().view!) && t('Your turn')}
            aria-pressed={tab().id === state().tab?.id}
            onClick={() => session.show(tab().id)}
          >
            {tab().title}
            <Show when={tab().view?.agreement}>
              <span class="unseen">{t('(settled)')}</span>
            </Show>
            <Show when={tab().id !== state().tab?.id && tab().view && awaitedStep(tab().view!)}>
              <span class="tag your-turn" aria-hidden="true">
                {t('Your turn')}
              </span>
            </Show>
          </Button>
        )}
      </Each>
      <Show when={room().isOrganiser}>
        <Button
          look="chip"
          icon="plus"
          label={t('Add a decision')}
          onClick={() => showSheet('new-decision')}
        />
      </Show>
      <For each={KIND_LISTINGS.filter(isOutOfView)}>
        {(listing) => <OutOfView listing={listing} />}
      </For>
    </nav>
  );
}

function OutOfView(props: { listing: KindListing }): JSX.Element {
  const [kindView] = createResource(() => props.listing.load().catch(() => undefined));
  return <Dynamic component={kindView()?.OutOfView} />;
}
