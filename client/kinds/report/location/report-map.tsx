import type { Point } from '@parley/domain/geo/point.ts';
import type { Known } from '@parley/domain/kinds/report/duplicates.ts';
import { createEffect, createMemo, on, Show, type JSX } from 'solid-js';
import type { DotStyle } from '../../../map/dots/dot-sprites.ts';
import { Dots } from '../../../map/dots/dots.tsx';
import { MapView, useMap } from '../../../map/map-view.tsx';
import { Pin } from '../../../map/overlays.tsx';
import { t } from '../../../page/language.ts';
import { useReports } from '../report-page.ts';
import { kindOf } from '../reports/title.ts';
import { AreaButton } from './area-sheet.tsx';
import { backdropOf, BaseMap } from './backdrop.tsx';

const LOOK = { closed: 0, city: 1, room: 2, hazard: 3 };
const STYLES: readonly DotStyle[] = [
  { shape: 'cross', colour: '--map-name', size: 1 },
  { shape: 'ring', colour: '--map-ink', size: 1.3 },
  { shape: 'disc', colour: '--map-ink', size: 1.4 },
  { shape: 'diamond', colour: '--out', size: 2 },
];

export function ReportMap(): JSX.Element {
  const { scene, centre, current } = useReports();
  // It opens anew when the organiser moves the neighbourhood, and not with each new report.
  const opening = createMemo(
    () => centre() && JSON.stringify([scene().terms.area, Boolean(scene().world.region)]),
  );
  return (
    <Show
      when={opening()}
      keyed
      fallback={
        <div class="report-no-map">
          <p class="hint">{t('The map appears once a report has a position.')}</p>
          <AreaButton />
        </div>
      }
    >
      {(_opening) => {
        const [first, { region }] = [centre()!, scene().world];
        return (
          <MapView
            label={t('Map of the reports. The list has them too.')}
            {...backdropOf(first, region)}
          >
            <BaseMap centre={first} region={region} />
            <ReportDots />
            <Show when={current()?.report.draft.point}>{(point) => <DraftPin at={point()} />}</Show>
          </MapView>
        );
      }}
    </Show>
  );
}

function ReportDots(): JSX.Element {
  const { known, scene, open } = useReports();
  const placed = createMemo(() => known().filter(({ point }) => point));
  const lookOf = ({ id, source, isClosed }: Known): number =>
    LOOK[
      isClosed ? 'closed' : scene().terms.reports.get(id)?.draft.hazards.length ? 'hazard' : source
    ];
  return (
    <Dots
      points={placed().map((each) => ({ ...each.point!, name: kindOf(each) }))}
      styles={STYLES}
      looks={Uint8Array.from(placed(), lookOf)}
      onPick={(dot) => open(placed()[dot ?? -1])}
    />
  );
}

function DraftPin(props: { at: Point }): JSX.Element {
  const map = useMap();
  const spot = createMemo(() => `${props.at.lat} ${props.at.lon}`);
  createEffect(
    on(
      spot,
      () =>
        map.leaflet.getBounds().pad(-0.1).contains([props.at.lat, props.at.lon]) ||
        map.goTo(props.at, 0),
    ),
  );
  return <Pin at={props.at} label={t('Your draft')} />;
}
