import {
  proposeAllocation,
  reviseAllocation,
} from '@parley/domain/kinds/trip/commands/allocation.ts';
import { itemsOf, spendableIn, totalOf } from '@parley/domain/kinds/trip/plan/brief.ts';
import { checkPlan } from '@parley/domain/kinds/trip/plan/checks.ts';
import { obstacleTo } from '@parley/domain/kinds/trip/plan/obstacles.ts';
import type { Result } from '@parley/domain/result.ts';
import { LONGEST_NOTE } from '@parley/domain/room/decisions/bodies.ts';
import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { Field } from '../../../page/kit/fields.tsx';
import { Mark } from '../../../page/kit/mark.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { FairnessChart } from './fairness-chart.tsx';
import { Form, type Typed } from '../../../page/kit/form.tsx';
import { inOrderOfTime, ItemLine } from '../catalogue/item-line.tsx';
import { useTrip } from '../use-trip.ts';

/** Ticking items, with the checks and the fairness following each tick. */
export function PlanEditor(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief, proposal, plan, spell } = useTrip();
  const [ids, setIds] = createSignal(plan().map(({ id }) => id));
  const items = createMemo(() => itemsOf(brief(), ids()));
  const ticked = (): string[] => items().map(({ id }) => id);
  const open = createMemo(() =>
    checkPlan(brief(), ticked()).filter(({ verdict }) => verdict !== 'works'),
  );

  function propose(typed: Typed): Promise<Result<unknown>> {
    const request = { items: ticked(), rationale: typed('rationale') };
    return proposal()
      ? session.run(reviseAllocation, request)
      : session.run(proposeAllocation, request);
  }

  return (
    <Sheet wide title={t('Plan by hand')} onClose={props.onClose}>
      <Form action={t('Propose this plan')} save={propose} onSaved={props.onClose}>
        <div class="card trip-verdict" role="status" aria-label={t('Checks')} tabindex={0}>
          <strong>
            {t('{cost} of {spendable}', {
              cost: spell(totalOf(items(), brief().travellers)),
              spendable: spell(spendableIn(brief())),
            })}
          </strong>{' '}
          <span class="hint">
            {t('{passed} of 11 checks pass', { passed: 11 - open().length })}
          </span>
          <Show when={open().length === 0}>
            <p class="row">
              <Mark answer="works" />
              {t('It passes all eleven checks.')}
            </p>
          </Show>
          <Index each={open()}>
            {(check) => (
              <p class="row">
                <Mark answer={check().verdict} />
                {tell(check().message)}
              </p>
            )}
          </Index>
        </div>
        <ul class="list">
          <Each of={inOrderOfTime(brief().items)}>
            {(item) => (
              <li>
                <label class="item">
                  <input
                    type="checkbox"
                    checked={ids().includes(item().id)}
                    onChange={({ currentTarget: { checked } }) =>
                      setIds(
                        checked ? [...ids(), item().id] : ids().filter((id) => id !== item().id),
                      )
                    }
                  />
                  <ItemLine
                    item={item()}
                    settings={brief().settings}
                    obstacle={obstacleTo(item(), brief())?.words}
                  />
                </label>
              </li>
            )}
          </Each>
        </ul>
        <FairnessChart items={items()} />
        <Field label={t('Why this plan?')} hint={t('Everyone reads it.')}>
          <textarea name="rationale" rows={2} maxLength={LONGEST_NOTE} />
        </Field>
      </Form>
    </Sheet>
  );
}
