import { costOf } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { readPlanLink, type SharedPlan } from '@parley/domain/kinds/trip/plan/plan-link.ts';
import { money } from '@parley/domain/money/amount.ts';
import { createResource, Show, type JSX } from 'solid-js';
import { Trouble } from '../../../page/kit/notice.tsx';
import { t } from '../../../page/language.ts';
import { Doorway } from '../../../page/start/doorway.tsx';
import { DayByDay } from './day-by-day.tsx';
import { Exports } from './exports.tsx';

/** A locked plan, read from its link alone. */
export function SharedPage(props: { fragment: string }): JSX.Element {
  const [read] = createResource(
    () => ({ text: props.fragment }),
    ({ text }) => readPlanLink(text),
  );
  return (
    <Show when={read()} keyed>
      {(result) =>
        result.ok ? (
          <Plan plan={result.value} />
        ) : (
          <Doorway title={t('This plan cannot be shown')}>
            <Trouble refusal={result} />
          </Doorway>
        )
      }
    </Show>
  );
}

function Plan(props: { plan: SharedPlan }): JSX.Element {
  const total = (): number =>
    props.plan.items.reduce((sum, item) => sum + costOf(item, props.plan.party), 0);
  return (
    <main class="trip trip-shared stack">
      <header>
        <h1>{props.plan.title}</h1>
        <p class="hint">
          {t(
            '{cost} for {count} traveller. This copy is read-only.|{cost} for {count} travellers. This copy is read-only.',
            {
              cost: money(total(), props.plan.settings.currency),
              count: props.plan.party,
            },
          )}
        </p>
      </header>
      <DayByDay items={props.plan.items} settings={props.plan.settings} party={props.plan.party} />
      <div class="row wrap">
        <Exports plan={props.plan} />
      </div>
    </main>
  );
}
