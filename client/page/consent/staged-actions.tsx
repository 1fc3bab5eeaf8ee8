import type { Result } from '@parley/domain/result.ts';
import { createMemo, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { viewsIn } from '../../session/executor.ts';
import type { StagedAction } from '../../session/staging.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { onDemand } from '../kit/on-demand.ts';
import { reported } from '../kit/toast.tsx';
import { t, tell } from '../language.ts';
import { useRoom } from '../room/room-context.ts';
import { RequestedProposal } from './requested-proposal.tsx';
import { route } from '../route.ts';
import { AskedBody, completed } from './asked.tsx';
import type { Importer } from '@parley/domain/tables/importer.ts';

const ImportSheet = onDemand(() => import('../tables/import-sheet.tsx'), 'ImportSheet');

/** A tap that was already on its way was meant for what stood there before. */
const READING_MS = 500;

/** One at a time: the one that a link names, or else the oldest. */
export function StagedActions(): JSX.Element {
  const { state } = useRoom();
  const first = createMemo(() => {
    const [{ staged }, now] = [state(), route()];
    const linked = now.screen === 'room' ? now.request : undefined;
    return staged.find(({ request }) => request.id === linked) ?? staged[0];
  });
  return (
    <section aria-label={t('Your agent asks')}>
      <Show keyed when={first()}>
        {(action) => <StagedNotice action={action} more={state().staged.length - 1} />}
      </Show>
    </section>
  );
}

function StagedNotice(props: { action: StagedAction; more: number }): JSX.Element {
  const { room, state, session } = useRoom();
  const { request, call, table, question } = props.action;
  const [isFresh, setFresh] = createSignal(true);
  const [isChanging, setChanging] = createSignal(false);
  const timer = setTimeout(() => setFresh(false), READING_MS);
  onCleanup(() => clearTimeout(timer));
  const elsewhere = (): string | undefined =>
    room().decisions.find(({ id }) => id === request.decision && id !== state().tab?.id)?.title;
  function importer(): Importer | undefined {
    const views = viewsIn(room(), request.decision);
    return views.ok ? table?.importerIn(views.value) : undefined;
  }

  async function confirm(changes: object = {}): Promise<Result<unknown>> {
    const more = await completed(session, call);
    const done = more.ok ? await session.confirm(request.id, { ...more.value, ...changes }) : more;
    if (done.ok) session.show(request.decision);
    return done;
  }

  return (
    <Notice tone="yours" icon="agent" role="alert">
      <span class="hint">
        {elsewhere()
          ? t('Your agent asks, in “{title}”', { title: elsewhere()! })
          : t('Your agent asks')}
      </span>
      <div class="asked" tabindex="0">
        <AskedBody asked={props.action} />
        <RequestedProposal request={request} />
      </div>
      <div class="row wrap">
        <Button small look="primary" disabled={isFresh()} onClick={() => confirm().then(reported)}>
          {t('Confirm')}
        </Button>
        <Show when={table}>
          <Button small onClick={() => setChanging(true)}>
            {t('Change')}
          </Button>
        </Show>
        <Button small look="quiet" disabled={isFresh()} onClick={() => session.dismiss(request.id)}>
          {t('No, thanks')}
        </Button>
        <Show when={props.more > 0}>
          <span class="hint">{t('{count} more waiting', { count: props.more })}</span>
        </Show>
      </div>
      <Show when={isChanging() && importer()}>
        {(current) => (
          <ImportSheet
            title={tell(question)}
            given={table!.source}
            importer={current}
            save={(_, __, answers) => confirm({ answers })}
            onClose={() => setChanging(false)}
          />
        )}
      </Show>
    </Notice>
  );
}
