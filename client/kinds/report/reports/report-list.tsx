import type { Known } from '@parley/domain/kinds/report/duplicates.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { AreaButton } from '../location/area-sheet.tsx';
import { useReports } from '../report-page.ts';
import { dayOf, titleOf } from './title.ts';

const PAGE = 15;

const rankOf = ({ isClosed, source }: Known): number =>
  Number(isClosed) * 2 + Number(source === 'city');

/** Everyone else's reports: the open ones first, the room's before the city's, the newest first. */
export function ReportList(): JSX.Element {
  const { known, scene, city, centre } = useReports();
  const [shown, setShown] = createSignal(PAGE);
  const reports = createMemo(() =>
    known()
      .filter(({ id }) => scene().terms.reports.get(id)?.author !== scene().self)
      .sort((a, b) => rankOf(a) - rankOf(b) || (b.at ?? 0) - (a.at ?? 0)),
  );

  function whereReportsGo(): string {
    if (scene().terms.isSample)
      return t(
        'This is a sample. Its reports are invented, and nothing in it is ever sent to a city.',
      );
    return city()
      ? t(
          'Reports go to {city} once their author confirms them. Everyone in this room can read them, and the drafts too.',
          { city: city()!.name },
        )
      : t(
          'No city is set up on this server. The room tracks its reports itself, and each can be e-mailed or printed.',
        );
  }

  return (
    <Section title={t('Reported around here')}>
      <Show
        when={reports().length > 0}
        fallback={
          <p class="empty">
            {t('Nobody else has reported anything here. Share the link with your neighbours.')}
          </p>
        }
      >
        <ul class="list">
          <Each of={reports().slice(0, shown())}>{(each) => <ReportRow known={each()} />}</Each>
        </ul>
      </Show>
      <Show when={reports().length > shown()}>
        <Button small look="quiet" onClick={() => setShown(shown() + PAGE)}>
          {t('Show more')}
        </Button>
      </Show>
      <p class="hint">{whereReportsGo()}</p>
      <Show when={!scene().terms.area && centre()}>
        <div class="row">
          <AreaButton />
        </div>
      </Show>
    </Section>
  );
}

function ReportRow(props: { known: Known }): JSX.Element {
  const { scene, city, open } = useReports();
  const backers = (): number => scene().terms.backers.get(props.known.id)?.size ?? 0;
  const facts = (): unknown[] => [
    props.known.at && dayOf(props.known.at),
    props.known.source === 'city' && city()?.name,
    props.known.isStopped && t('Not sent'),
    backers() > 0 && t('{count} backer|{count} backers', { count: backers() }),
    scene().terms.formerBackers.get(props.known.id)?.has(scene().self) &&
      t('Rewritten since you backed it'),
  ];
  return (
    <li>
      <button type="button" class="item" onClick={() => open(props.known)}>
        <span class="grow">
          <strong>{titleOf(props.known)}</strong>{' '}
          <span class="report-clamped">{props.known.description}</span>{' '}
          <span class="hint">{facts().filter(Boolean).join(' · ')}</span>
        </span>
        <Show when={props.known.isClosed} fallback={<HazardTag report={props.known.id} />}>
          <span class="tag works">
            {scene().terms.fixed.has(props.known.id) ? t('Fixed') : t('Case closed')}
          </span>
        </Show>
      </button>
    </li>
  );
}

function HazardTag(props: { report: string }): JSX.Element {
  const { scene } = useReports();
  return (
    <Show when={scene().terms.reports.get(props.report)?.draft.hazards.length}>
      <span class="tag out">{t('Hazard')}</span>
    </Show>
  );
}
