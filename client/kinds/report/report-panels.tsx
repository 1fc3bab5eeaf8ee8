import { Show, type JSX } from 'solid-js';
import { useRoom } from '../../page/room/room-context.ts';
import { catchUpWithCity } from './draft/catching-up.ts';
import { DraftCard } from './draft/draft-card.tsx';
import { useReports } from './report-page.ts';
import { OwnReports } from './reports/own-reports.tsx';
import { ReportList } from './reports/report-list.tsx';
import { ReportSheet } from './reports/report-sheet.tsx';
import { keepSending } from './sending/sending.tsx';

export function ReportPanels(): JSX.Element {
  const { current, opened, open } = useReports();
  catchUpWithCity();
  keepSending(useRoom().session);
  return (
    <>
      <Show when={current()?.report.id} keyed>
        {(_id) => <Show when={current()}>{(draft) => <DraftCard {...draft()} />}</Show>}
      </Show>
      <OwnReports />
      <ReportList />
      <Show when={opened()}>
        {(known) => <ReportSheet known={known()} onClose={() => open(undefined)} />}
      </Show>
    </>
  );
}
