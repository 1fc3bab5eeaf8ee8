import { likelyLeaving, meetingOf } from '@parley/domain/kinds/place/travel/meeting-time.ts';
import { describeTravel, timesToPlaces } from '@parley/domain/kinds/place/travel/travel-need.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createResource, Show, type JSX } from 'solid-js';
import { Icon } from '../../../page/kit/icon.tsx';
import { tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';

/** How long this person takes to get to a place. Nobody else sees it. */
export function OwnJourney(props: { option: number }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const [journey] = createResource(
    () => ({ decision: decision(), option: props.option }),
    async ({ decision, option }) => {
      const { own, world } = decision.scene;
      const mode = own?.mode ?? 'foot';
      if (!own?.origin || mode === 'car') return undefined;
      const setout = {
        from: own.origin,
        mode,
        leaving: likelyLeaving(meetingOf(decision), Date.now()),
      };
      const time = (await timesToPlaces(setout, world))[option];
      return time && describeTravel(setout, time, decision.scene);
    },
    { initialValue: undefined },
  );
  return (
    <Show when={journey.latest}>
      {(words) => (
        <p class="row has-origin">
          <Icon shape="lock" />
          <span class="grow">{tell(words())}</span>
        </p>
      )}
    </Show>
  );
}
