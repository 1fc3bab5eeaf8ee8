import { openingFor } from '@parley/domain/kinds/place/kind.ts';
import { USUAL_OUTING } from '@parley/domain/kinds/place/outing.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { ok, refuse } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { onDemand } from '../../../page/kit/on-demand.ts';
import { t } from '../../../page/language.ts';
import type { SetUpProps } from '../../kind-view.ts';
import { OutingChoice } from '../outing/outing-choice.tsx';
import type { PackGetter, RegionSource } from './region-chooser.tsx';
import { SourceChoice } from './source-choice.tsx';

const RegionChooser = onDemand(() => import('./region-chooser.tsx'), 'RegionChooser');

export function PlaceSetUp(props: SetUpProps<PlaceTypes>): JSX.Element {
  const [source, setSource] = createSignal<RegionSource | 'bundled'>('bundled');
  const [outing, setOuting] = createSignal(USUAL_OUTING);
  const ownSource = (): RegionSource | undefined =>
    source() === 'bundled' ? undefined : (source() as RegionSource);
  let getPack: PackGetter | undefined;

  props.provide(async () => {
    if (!ownSource()) return ok(openingFor(outing()));
    const pack = (await getPack?.()) ?? refuse('no_places', say('The places could not be loaded.'));
    return pack.ok ? ok(openingFor(outing(), pack.value)) : pack;
  });

  return (
    <div class="stack">
      <div class="stack tight">
        <strong class="place-label">{t('The outing')}</strong>
        <OutingChoice value={outing()} onChange={setOuting} />
      </div>
      <div class="stack tight">
        <strong class="place-label">{t('Where')}</strong>
        <SourceChoice
          others={[{ value: 'bundled', label: t('Helsinki') }]}
          value={source()}
          onChange={setSource}
        />
        <Show when={!ownSource()}>
          <p class="hint">
            {t(
              'Places to eat and drink in central Helsinki, from OpenStreetMap in 2019. They come with Parley, so no other host is asked.',
            )}
          </p>
        </Show>
      </div>
      <Show when={ownSource()} keyed>
        {(chosen) => <RegionChooser source={chosen} provide={(getter) => (getPack = getter)} />}
      </Show>
    </div>
  );
}
