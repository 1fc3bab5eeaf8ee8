import { poolOf, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import { datesInWords } from '@parley/domain/kinds/trip/plan/days.ts';
import { wantedBy } from '@parley/domain/kinds/trip/plan/rationale.ts';
import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { Button } from '../../page/kit/button.tsx';
import { Choice } from '../../page/kit/fields.tsx';
import { Notice } from '../../page/kit/notice.tsx';
import { t, tell } from '../../page/language.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { AgreedDates } from './agreed-dates.tsx';
import { Catalogue } from './catalogue/catalogue.tsx';
import { DayByDay } from './plan/day-by-day.tsx';
import { FairnessChart } from './plan/fairness-chart.tsx';
import { Planning } from './plan/planning.tsx';
import { SettingsSheet } from './settings.tsx';
import { useTrip } from './use-trip.ts';

export function TripPicture(): JSX.Element {
  const { brief, proposal, plan, isOpen } = useTrip();
  const [chosen, choose] = createSignal<'plan' | 'catalogue'>('plan');
  const isPlanInView = (): boolean => !!proposal() && (chosen() === 'plan' || !isOpen());
  const proposed = createMemo(() => proposal()?.id);
  createEffect(on(proposed, () => choose('plan')));

  return (
    <div class="trip stack">
      <Outline />
      <Show when={isOpen()}>
        <AgreedDates />
        <Planning />
        <WithoutHeldNeed />
        <Show when={proposal()}>
          <Choice
            label={t('Show')}
            value={chosen()}
            onChange={choose}
            choices={[
              { value: 'plan', label: t('The plan') },
              { value: 'catalogue', label: t('Catalogue') },
            ]}
          />
        </Show>
      </Show>
      <Show when={isPlanInView()} fallback={<Catalogue />}>
        <FairnessChart items={plan()} />
        <DayByDay
          items={plan()}
          settings={brief().settings}
          party={brief().travellers.length}
          wantedBy={(item) => wantedBy(brief(), item)}
        />
      </Show>
    </div>
  );
}

/** The dates, the route, and how much of the pool the plan takes. */
function Outline(): JSX.Element {
  const { room } = useRoom();
  const { brief, plan, isOpen, spell } = useTrip();
  const [isEditing, setEditing] = createSignal(false);
  const settings = () => brief().settings;
  const pool = (): number => poolOf(brief().travellers);
  const cost = (): number => totalOf(plan(), brief().travellers);
  const width = (amount: number): string =>
    `${(100 * amount) / Math.max(1, pool(), cost() + settings().buffer)}%`;

  return (
    <div class="card stack tight">
      <div class="row">
        <div class="grow">
          <h2>{tell(datesInWords(settings()))}</h2>
          <p class="hint">
            {[settings().home, ...settings().stops, settings().home].filter(Boolean).join(' → ')}
          </p>
        </div>
        <Show when={room().isOrganiser && isOpen()}>
          <Button
            look="quiet"
            icon="edit"
            label={t('Dates, stops and budget')}
            onClick={() => setEditing(true)}
          />
        </Show>
      </div>
      <div class="trip-bar" aria-hidden="true">
        <span style={{ width: width(cost()) }} />
        <span class="buffer" style={{ width: width(settings().buffer) }} />
      </div>
      <dl class="trip-sums">
        <Show when={plan().length > 0}>
          <Sum name={t('The plan')} amount={spell(cost())} />
        </Show>
        <Sum name={t('Pool')} amount={spell(pool())} />
        <Show when={settings().buffer > 0}>
          <Sum name={t('Of that, buffer')} amount={spell(settings().buffer)} />
        </Show>
      </dl>
      <Show when={isEditing()}>
        <SettingsSheet onClose={() => setEditing(false)} />
      </Show>
    </div>
  );
}

function Sum(props: { name: string; amount: string }): JSX.Element {
  return (
    <div>
      <dt class="hint">{props.name}</dt>
      <dd>{props.amount}</dd>
    </div>
  );
}

/** Press and hold: whether that need is all that stands against the plan. */
function WithoutHeldNeed(): JSX.Element {
  const { held, proposal } = useTrip();
  const against = () => proposal()?.answers.filter(({ answer }) => answer === 'out') ?? [];
  function words(): string {
    const values = { need: held()!.label };
    if (!against().some(({ need }) => need.id === held()!.id))
      return t('“{need}” does not stand against this plan.', values);
    return against().length === 1
      ? t('Without “{need}”, no need stands against this plan.', values)
      : t('Without “{need}”, another need still stands against this plan.', values);
  }
  return (
    <Show when={held() && proposal()}>
      <div class="trip-without">
        <Notice role="status">{words()}</Notice>
      </div>
    </Show>
  );
}
