import { setNeedAside } from '@parley/domain/commands/needs/need-changes.ts';
import { findWaysOut, proposeAllocation } from '@parley/domain/kinds/trip/commands/allocation.ts';
import { proposeUnnamed, reviseAllocation } from '@parley/domain/kinds/trip/commands/allocation.ts';
import { contribute } from '@parley/domain/kinds/trip/commands/edits.ts';
import { nameOfBrief, readableNeeds, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import type { Impasse, WayOut } from '@parley/domain/kinds/trip/plan/ways-out.ts';
import { awaitingWishes } from '@parley/domain/kinds/trip/plan/wishes.ts';
import type { Reply } from '@parley/domain/commands/command.ts';
import type { Result } from '@parley/domain/result.ts';
import { CANCELLED, NO_SOLUTION } from '@parley/domain/solving/solve.ts';
import { createEffect, createMemo, createSignal, For, on, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { reported, toast } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { SearchProgress } from '../../../solver/search-progress.tsx';
import { AmountField, amountIn, Form, type Typed } from '../../../page/kit/form.tsx';
import { PlanEditor } from './plan-editor.tsx';
import { WishesSheet } from './wishes-sheet.tsx';
import { useTrip } from '../use-trip.ts';

/** The ways to make or revise a plan, and what to do when none passes. */
export function Planning(): JSX.Element {
  const { session, run } = useRoom();
  const { decision, brief, proposal, plan } = useTrip();
  const [sheet, showSheet] = createSignal<'wishes' | 'by-hand' | 'cheaper' | 'unnamed'>();
  const [impasse, setImpasse] = createSignal<Impasse>();
  const close = (): void => void showSheet(undefined);
  const hasPrivateNeeds = (): boolean => readableNeeds(decision()).some((need) => need.isPrivate);
  const hadNo = (): boolean => proposal()?.poll?.outcome === 'no';
  const briefName = createMemo(() => nameOfBrief(brief()));
  createEffect(on(briefName, () => setImpasse(undefined)));

  async function search(mostCost?: number): Promise<Result<Reply>> {
    const request = { fairest: { max_cost: mostCost } };
    const result = await (proposal()
      ? session.run(reviseAllocation, request)
      : session.run(proposeAllocation, request));
    if (result.ok && result.value.unchanged)
      toast(
        hadNo()
          ? t('The search found this same plan. Try a cheaper one, or revise it by hand.')
          : t('The search found this same plan.'),
      );
    return result;
  }

  async function findFairest(): Promise<void> {
    const result = await search();
    if (result.ok || result.code === CANCELLED.code) return;
    const explained = result.code === NO_SOLUTION.code && (await session.run(findWaysOut, {}));
    const found = explained && explained.ok && (explained.value.impasse as Impasse);
    if (found) setImpasse({ ...found, cause: result.message });
    else reported(result);
  }

  async function take(way: WayOut): Promise<void> {
    const taken = await ('setAside' in way
      ? run(setNeedAside, { need: way.setAside })
      : run(contribute, { amount: way.contribute }));
    if (taken.ok) await findFairest();
  }

  function searchWithin(typed: Typed): Result<unknown> | Promise<Result<unknown>> {
    const most = amountIn(typed('most'), brief().settings.currency);
    return most.ok ? search(most.value) : most;
  }

  return (
    <Show when={brief().items.length > 0}>
      <Show when={hadNo()}>
        <p class="hint">
          {t(
            'The fairest plan goes by shared needs only, so searching again will not avoid a private no. Try a cheaper one, or revise it by hand.',
          )}
        </p>
      </Show>
      <div class="row wrap">
        <Button
          small
          look={proposal() ? undefined : 'primary'}
          icon="search"
          onClick={() => (awaitingWishes(brief()).length > 0 ? showSheet('wishes') : findFairest())}
        >
          {t('Find the fairest plan')}
        </Button>
        <Show when={proposal()}>
          <Button small look={hadNo() ? 'primary' : undefined} onClick={() => showSheet('cheaper')}>
            {t('Find a cheaper one')}
          </Button>
        </Show>
        <Button small icon="edit" onClick={() => showSheet('by-hand')}>
          {proposal() ? t('Revise it by hand') : t('Plan by hand')}
        </Button>
        <Show when={hasPrivateNeeds()}>
          <Button small icon="lock" class="trip-yours" onClick={() => showSheet('unnamed')}>
            {t('Find one that suits me')}
          </Button>
        </Show>
      </div>
      <Show when={!sheet()}>
        <SearchProgress />
      </Show>
      <Show when={impasse()}>
        {(found) => (
          <Notice tone="out" icon="alert" role="alert">
            <strong>{tell(found().cause)}</strong>
            <For each={found().waysOut}>
              {(way) => (
                <div class="row">
                  <span class="grow">{tell(way.words)}</span>
                  <Button small onClick={() => take(way)}>
                    {t('Make this change')}
                  </Button>
                </div>
              )}
            </For>
            <p>{t('Each traveller who searches is shown only changes of their own.')}</p>
          </Notice>
        )}
      </Show>

      <Show when={sheet() === 'wishes'}>
        <WishesSheet items={awaitingWishes(brief())} onSearch={findFairest} onClose={close} />
      </Show>
      <Show when={sheet() === 'by-hand'}>
        <PlanEditor onClose={close} />
      </Show>
      <Show when={sheet() === 'cheaper'}>
        <Sheet title={t('Find a cheaper one')} onClose={close}>
          <Form action={t('Search and propose')} save={searchWithin} onSaved={close}>
            <AmountField
              name="most"
              label={t('The whole plan costs at most')}
              hint={t('The others see the plan with your name, but not this limit.')}
              currency={brief().settings.currency}
              amount={Math.floor(
                Number((0.9 * totalOf(plan(), brief().travellers)).toPrecision(2)),
              )}
              required
            />
            <SearchProgress />
          </Form>
        </Sheet>
      </Show>
      <Show when={sheet() === 'unnamed'}>
        <Sheet title={t('Find one that suits me')} onClose={close}>
          <Form
            action={t('Put it forward without my name')}
            save={() => session.run(proposeUnnamed, {})}
            onSaved={close}
          >
            <p>{t('This search also counts your private needs and preferences. No other does.')}</p>
            <Notice tone="yours" icon="lock">
              {t(
                'The plan carries no name. By comparing it with the fairest one, the others could guess what somebody needs, or roughly what somebody can pay. In a group of two, they would know that it is you.',
              )}
            </Notice>
            <SearchProgress />
          </Form>
        </Sheet>
      </Show>
    </Show>
  );
}
