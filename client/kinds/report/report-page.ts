import type { Point } from '@parley/domain/geo/point.ts';
import { nearTo, type Known } from '@parley/domain/kinds/report/duplicates.ts';
import {
  cityApiAt,
  type CityApi,
  type SetUp,
} from '@parley/domain/kinds/report/open311/city-api.ts';
import { currentDraft, knownIn, ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import type { ReportScene, ReportTypes } from '@parley/domain/kinds/report/types.ts';
import type { City } from '@parley/domain/wire/open311.ts';
import { createEffect, createMemo, createSignal } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { createCityListing } from './city-listing.ts';

const NEIGHBOURHOOD_METRES = 1000;

/** What the map, the panels and the dock all read. */
export interface ReportPage {
  readonly cityApi: CityApi;
  scene(): ReportScene;
  current(): ReturnType<typeof currentDraft>;
  setUp(): SetUp;
  /** Where new reports go. A sample has none. */
  city(): City | undefined;
  /** Where a map opens. */
  centre(): Point | undefined;
  /** The room's reports, and the city's in this neighbourhood. */
  known(): readonly Known[];
  /** The report whose sheet is open. */
  opened(): Known | undefined;
  open(report: Known | undefined): void;
}

const pages = new WeakMap<object, ReportPage>();

/** The map asks first, and so owns it: it is on screen for as long as the decision is. */
export function useReports(): ReportPage {
  const page = useDecision();
  if (!pages.has(page)) pages.set(page, createReportPage());
  return pages.get(page)!;
}

function createReportPage(): ReportPage {
  const { session, state } = useRoom();
  const { decision } = useDecision<ReportTypes>();
  const cityApi = cityApiAt(session.surroundings.server);
  const scene = (): ReportScene => decision().scene;
  const current = createMemo(() => currentDraft(decision()));

  const [setUp, setSetUp] = createSignal<SetUp>({});
  const link = createMemo(() => state().sync.link);
  createEffect(() => (link(), void cityApi.setUpAnew().then(cityApi.setUp).then(setSetUp)));
  void cityApi.setUp().then(setSetUp);
  const city = createMemo(() => (scene().terms.isSample ? undefined : setUp().city));
  createEffect(() => city() && void cityApi.stockUp());

  const inRoom = createMemo(() => knownIn(scene().terms));
  const home = createMemo(
    () => scene().terms.area?.centre ?? inRoom().find(({ point }) => point)?.point,
  );
  const listing = createCityListing(cityApi, () => city() && { near: home() });
  const known = createMemo(() => {
    const answer = listing();
    const atCity = answer?.ok ? answer.value.reports : [];
    const around = home()
      ? nearTo(home()!, atCity, NEIGHBOURHOOD_METRES).map((each) => each.known)
      : atCity;
    return knownIn(scene().terms, around);
  });

  const [asked, open] = createSignal<Known>();
  return {
    cityApi,
    scene,
    current,
    setUp,
    city,
    known,
    centre: () =>
      home() ??
      current()?.report.draft.point ??
      known().find(({ point }) => point)?.point ??
      ownReports(scene()).findLast(({ draft }) => draft.point)?.draft.point,
    opened: () =>
      asked()?.source === 'city' ? asked() : inRoom().find(({ id }) => id === asked()?.id),
    open,
  };
}
