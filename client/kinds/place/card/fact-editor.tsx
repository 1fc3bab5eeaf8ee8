import { attestFact } from '@parley/domain/kinds/place/commands/facts.ts';
import type { Fact, FactField } from '@parley/domain/kinds/place/facts/place-facts.ts';
import { ruleTypeOf } from '@parley/domain/kinds/place/needs/rules.ts';
import type { Place } from '@parley/domain/region/region.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { rememberFact } from '../profile/place-memory.ts';

const EXAMPLES = new Map([
  ['opening_hours', 'Mo-Fr 11:00-22:00; Sa,Su 12:00-23:00'],
  ['price', '12–18 €'],
]);

/** The facts that would settle a need, as far as this device may know its rule. */
export function factKeysOf({ test }: NeedView<PlaceTypes>): string[] {
  return test?.by === 'rule' ? (ruleTypeOf(test.rule).factKeys?.(test.rule) ?? []) : [];
}

export function FactEditor(props: {
  place: Place;
  field: FactField;
  fact?: Fact;
  onDone(): void;
}): JSX.Element {
  const { run, isRehearsal } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const mine = (): string | undefined => {
    const { terms, self } = decision().scene;
    return terms.attested.get(props.place.id)?.get(props.field.key)?.get(self)?.value;
  };
  const written = (): string =>
    mine() ?? (props.fact && !props.fact.disputed ? props.fact.written : '');
  const [text, setText] = createSignal(written());
  const couldBetray = (): boolean =>
    decision().needs.some(
      (need) => need.mine && need.rung !== 'shared' && factKeysOf(need).includes(props.field.key),
    );

  async function report(value: string): Promise<void> {
    const { place, field, onDone } = props;
    if (!(await run(attestFact, { option: place.id, fact: field.key, value })).ok) return;
    if (!isRehearsal)
      rememberFact({
        place: place.id,
        name: place.name,
        key: field.key,
        label: field.label,
        value,
        at: Date.now(),
      });
    onDone();
  }

  const answers = () => Object.entries({ yes: t('Yes'), limited: t('Limited'), no: t('No') });
  return (
    <div class="fact-editor stack tight" role="group" aria-label={tell(props.field.label)}>
      <Show when={couldBetray()}>
        <Notice tone="yours" icon="lock">
          {t('Your private need asks about this, so a report in your name could hint at it.')}
        </Notice>
      </Show>
      <Show
        when={props.field.isFeature}
        fallback={
          <form
            class="row"
            onSubmit={(event) => (event.preventDefault(), void report(text().trim()))}
          >
            <input
              required
              maxLength={255}
              aria-label={tell(props.field.label)}
              placeholder={EXAMPLES.get(props.field.key)}
              value={text()}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <Button type="submit">
              {text() && text() === written() ? t('Confirm') : t('Save')}
            </Button>
          </form>
        }
      >
        <div class="row">
          <For each={answers()}>
            {([value, label]) => (
              <Button class="grow" aria-pressed={mine() === value} onClick={() => report(value)}>
                {label}
              </Button>
            )}
          </For>
        </div>
      </Show>
      <div class="row">
        <p class="hint grow">{t('Everyone sees your answer, with your name and the date.')}</p>
        <Show when={mine()}>
          <Button small look="quiet" onClick={() => report('')}>
            {t('Take mine back')}
          </Button>
        </Show>
      </div>
    </div>
  );
}
