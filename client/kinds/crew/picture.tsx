import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { Each } from '../../page/kit/each.tsx';
import { Button } from '../../page/kit/button.tsx';
import { Choice } from '../../page/kit/fields.tsx';
import { t } from '../../page/language.ts';
import { Roster } from './people/roster.tsx';
import { Outline } from './plan/outline.tsx';
import { Planning } from './plan/planning.tsx';
import { Timeline } from './plan/timeline.tsx';
import { Enlist } from './shifts/enlist.tsx';
import { OwnShifts } from './shifts/own-shifts.tsx';
import { useCrew } from './use-crew.ts';
import { CrewMap } from './plan/crew-map.tsx';

/** A volunteer sees their own shifts, and the rest if they ask. The organiser sees the plan first. */
export function CrewPicture(): JSX.Element {
  const { crew, isOrganiser } = useCrew();
  const [isCurious, setCurious] = createSignal(false);
  const ownShifts = (): JSX.Element => (
    <Each of={crew().own}>{(volunteer) => <OwnShifts volunteer={volunteer()} />}</Each>
  );
  return (
    <div class="crew stack" classList={{ 'crew-volunteer': !isOrganiser() }}>
      <Show when={!isOrganiser()}>
        <Show when={crew().own.length > 0} fallback={<Enlist />}>
          {ownShifts()}
        </Show>
        <Button aria-expanded={isCurious()} onClick={() => setCurious(!isCurious())}>
          {isCurious() ? t('Hide the whole plan') : t('See the whole plan')}
        </Button>
      </Show>
      <Show when={isOrganiser() || isCurious()}>
        <WholePlan />
      </Show>
      <Show when={isOrganiser()}>{ownShifts()}</Show>
    </div>
  );
}

function WholePlan(): JSX.Element {
  const { isOrganiser } = useCrew();
  const [shown, show] = createSignal<'jobs' | 'map' | 'volunteers' | 'things'>('jobs');
  return (
    <>
      <Outline>
        <Show when={isOrganiser()}>
          <Planning />
        </Show>
      </Outline>
      <Choice
        label={t('Show')}
        value={shown()}
        onChange={show}
        choices={[
          { value: 'jobs', label: t('Jobs') },
          { value: 'volunteers', label: t('Volunteers') },
          { value: 'things', label: t('Things') },
          { value: 'map', label: t('Map') },
        ]}
      />
      <Switch fallback={<Timeline />}>
        <Match when={shown() === 'map'}>
          <CrewMap />
        </Match>
        <Match when={shown() === 'volunteers'}>
          <Roster of="volunteers" />
        </Match>
        <Match when={shown() === 'things'}>
          <Roster of="things" />
        </Match>
      </Switch>
    </>
  );
}
