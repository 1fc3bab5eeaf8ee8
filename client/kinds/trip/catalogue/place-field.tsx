import { LONGEST } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { placeIn, townOf } from '@parley/domain/kinds/trip/plan/stops.ts';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { t } from '../../../page/language.ts';
import { useTrip } from '../use-trip.ts';

/** A place in the person's own words. The stop that it is at shows under it, and can be picked. */
export function PlaceField(props: {
  name: string;
  label: string;
  towns: readonly string[];
  first: string | undefined;
}): JSX.Element {
  const { brief } = useTrip();
  const [text, setText] = createSignal(untrack(() => props.first) ?? '');
  const town = (): string | undefined => townOf(text(), brief().settings);
  let field!: HTMLInputElement;

  function pick(picked: string): void {
    field.value = placeIn(picked, text(), brief().settings);
    // The form's draft follows input events.
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <div class="stack tight">
      <TextField
        ref={field}
        name={props.name}
        label={props.label}
        autocomplete="off"
        maxLength={LONGEST.place}
        value={text()}
        onInput={setText}
      />
      <Show when={props.towns.length > 0}>
        <div class="row wrap" role="group" aria-label={t('Stops')}>
          <For each={props.towns}>
            {(each) => (
              <Button look="chip" aria-pressed={each === town()} onClick={() => pick(each)}>
                {each}
              </Button>
            )}
          </For>
        </div>
        <Show when={text().trim() && !props.towns.includes(town() ?? '')}>
          <p class="hint">{t('Pick the stop that it is at, or no plan can have it.')}</p>
        </Show>
      </Show>
    </div>
  );
}
