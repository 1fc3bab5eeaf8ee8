import { hasPosition } from '@parley/domain/geo/point.ts';
import { planArrival } from '@parley/domain/kinds/place/commands/travel.ts';
import { directionsTo } from '@parley/domain/kinds/place/directions.ts';
import { websiteOf } from '@parley/domain/kinds/place/facts/place-facts.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { ModeSchema, type Mode } from '@parley/domain/kinds/place/scene.ts';
import { placeWithId } from '@parley/domain/kinds/place/world.ts';
import type { AgreementView } from '@parley/domain/view/decision-state.ts';
import { Show, type JSX } from 'solid-js';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { ModeChips } from '../journey/mode-chips.tsx';
import { OutsideLink } from '../outside-link.tsx';
import { YourWay } from '../journey/your-way.tsx';

export function Arrival(props: { agreement: AgreementView<PlaceTypes> }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<PlaceTypes>();
  const mode = (): Mode => decision().scene.own?.mode ?? 'foot';
  return (
    <Show when={placeWithId(props.agreement.content.place, decision().scene.world)}>
      {(place) => {
        const directions = () => directionsTo(place(), mode());
        return (
          <Section title={t('Getting there')}>
            <Show when={hasPosition(place())}>
              <ModeChips
                modes={ModeSchema.options}
                value={mode()}
                onPick={(picked) => run(planArrival, { mode: picked })}
              />
            </Show>
            <YourWay place={place()} mode={mode()} />
            <div class="arrival-links">
              <OutsideLink href={directions().apple}>Apple Maps</OutsideLink>
              <OutsideLink href={directions().google}>Google Maps</OutsideLink>
              <OutsideLink href={directions().openStreetMap}>OpenStreetMap</OutsideLink>
              <Show when={directions().geo}>
                {(href) => <OutsideLink href={href()}>{t('Your map app')}</OutsideLink>}
              </Show>
              <Show when={websiteOf(place())}>
                {(href) => (
                  <OutsideLink href={href()}>
                    {t('Website: {host}', { host: new URL(href()).host })}
                  </OutsideLink>
                )}
              </Show>
            </div>
          </Section>
        );
      }}
    </Show>
  );
}
