import type { Point } from '@parley/domain/geo/point.ts';
import { groupBy } from '@parley/domain/grouping.ts';
import { grouped } from '@parley/domain/kinds/crew/plan/grouped.ts';
import type { Overview } from '@parley/domain/kinds/crew/plan/overview.ts';
import { isVolunteer } from '@parley/domain/kinds/crew/shapes.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { MapView } from '../../../map/map-view.tsx';
import { Line, Pin } from '../../../map/overlays.tsx';
import { Tiles } from '../../../map/base/tiles.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { createBackdrop } from './backdrop.ts';
import { PostingTag } from './posting.tsx';

/** More labels than these would hide each other. */
const MOST_LABELLED = 12;

interface Leg {
  readonly id: string;
  readonly path: readonly Point[];
  readonly isProposed: boolean;
}

const idOf = ({ lat, lon }: Point): string => `${lat} ${lon}`;

/** Each way that someone goes between jobs, and that a thing goes from its base. */
function legsIn({ postings }: Overview): Leg[] {
  const legs = new Map<string, Leg>();
  for (const day of grouped(
    postings.filter(({ standing }) => standing !== 'leaving'),
    'resource',
  ).values()) {
    let from = isVolunteer(day[0]!.stock) ? undefined : day[0]!.stock.base;
    for (const { shift, standing } of day) {
      const to = shift.where?.point;
      if (from && to && idOf(from) !== idOf(to)) {
        const id = [idOf(from), idOf(to)].sort().join();
        legs.set(id, {
          id,
          path: [from, to],
          isProposed: standing === 'proposed' || !!legs.get(id)?.isProposed,
        });
      }
      from = to ?? from;
    }
  }
  return [...legs.values()];
}

export function CrewMap(): JSX.Element {
  const { crew, scene } = useCrew();
  const places = createMemo(() => {
    const jobs = [...crew().brief.jobs.values()].filter(({ where }) => where);
    const byPlace = groupBy(jobs, ({ where }) => (where!.point ? idOf(where!.point) : where!.name));
    return [...byPlace].map(([id, those]) => ({ id, ...those[0]!.where!, jobs: those }));
  });
  const located = createMemo(() => places().filter(({ point }) => point));
  const legs = createMemo(() => legsIn(crew()));
  const backdrop = createBackdrop(() => located().map(({ point }) => point!));

  return (
    <>
      <Show
        when={located().length > 0}
        fallback={
          <p class="empty">
            {t('No job has a position yet. Give the venue one, or a job’s own place.')}
          </p>
        }
      >
        <div class="map-picker crew-map">
          <MapView label={t('Map of the jobs')} {...backdrop()}>
            <Tiles around={located()[0]?.point} scope={scene().decision} />
            <Each of={legs()}>{(leg) => <Line path={leg().path} dashed={leg().isProposed} />}</Each>
            <Each of={located()}>
              {(place) => (
                <Pin
                  at={place().point!}
                  label={located().length > MOST_LABELLED ? undefined : place().name}
                />
              )}
            </Each>
          </MapView>
        </div>
        <p class="hint">
          {t('Lines are the ways between jobs, as the crow flies. Dotted ones are proposed.')}
        </p>
      </Show>
      <ul class="list">
        <Each of={places()}>
          {(place) => (
            <li class="item crew-row">
              <span class="grow">
                <strong>{place().name}</strong>{' '}
                <Show when={!place().point}>
                  <span class="hint">{t('Not on the map')}</span>
                </Show>
              </span>
              <span class="stack tight">
                <Each of={place().jobs}>
                  {(job) => (
                    <span class="crew-tags">
                      <span class="hint">{job().name}</span>
                      <Each of={crew().byJob.get(job().id) ?? []}>
                        {(posting) => <PostingTag posting={posting()} />}
                      </Each>
                    </span>
                  )}
                </Each>
              </span>
            </li>
          )}
        </Each>
      </ul>
    </>
  );
}
