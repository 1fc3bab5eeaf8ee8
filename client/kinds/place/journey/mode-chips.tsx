import type { Mode } from '@parley/domain/kinds/place/scene.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { For, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t, tell } from '../../../page/language.ts';

const LABELS: Readonly<Record<Mode, Phrase>> = {
  foot: say('Walk'),
  bike: say('Bike'),
  wheelchair: say('Wheelchair'),
  transit: say('Public transport'),
  car: say('Car'),
};

export function ModeChips<Offered extends Mode>(props: {
  modes: readonly Offered[];
  value: Offered;
  onPick(mode: Offered): void;
}): JSX.Element {
  return (
    <div class="row wrap" role="group" aria-label={t('How you travel')}>
      <For each={props.modes}>
        {(mode) => (
          <Button
            look="chip"
            aria-pressed={props.value === mode}
            onClick={() => props.onPick(mode)}
          >
            {tell(LABELS[mode])}
          </Button>
        )}
      </For>
    </div>
  );
}
