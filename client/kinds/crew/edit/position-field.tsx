import { positionIn } from '@parley/domain/files/positions.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { t } from '../../../page/language.ts';
import { PositionPicker } from './position-picker.tsx';

const written = (point?: Point): string => (point ? `${point.lat}, ${point.lon}` : '');

/** The field `position`: pasted from a maps app, or picked on a map. */
export function PositionField(props: { label: string; hint?: string; first?: Point }): JSX.Element {
  const [text, setText] = createSignal(untrack(() => written(props.first)));
  const [isPicking, setPicking] = createSignal(false);
  const point = (): Point | undefined => {
    const read = positionIn(text());
    return read.ok ? read.value : undefined;
  };
  return (
    <div class="stack tight">
      <div class="row crew-position">
        <div class="grow">
          <TextField
            name="position"
            label={props.label}
            placeholder={t('Latitude, longitude')}
            autocomplete="off"
            value={text()}
            onInput={setText}
          />
        </div>
        <Button aria-expanded={isPicking()} onClick={() => setPicking(!isPicking())}>
          {t('Map')}
        </Button>
      </div>
      <Show when={props.hint}>
        <p class="hint">{props.hint}</p>
      </Show>
      <Show when={isPicking()}>
        <PositionPicker value={point()} onPick={(picked) => setText(written(picked))} />
      </Show>
    </div>
  );
}
