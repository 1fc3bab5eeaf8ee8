import { headingOf } from '@parley/domain/kinds/report/draft.ts';
import { whereItStands } from '@parley/domain/kinds/report/read-back.ts';
import { currentDraft, isStopped, ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import type { ReportView } from '@parley/domain/kinds/report/types.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { onCleanup, type JSX } from 'solid-js';
import { noteUnfinished } from '../../../page/background/unfinished.ts';
import { toast } from '../../../page/kit/toast.tsx';
import { tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import type { Session } from '../../../session/session.ts';
import { senderFor, reportScenesIn } from './sender.ts';

const isUnderWay = ({ stage }: Report): boolean => stage === 'waiting' || stage === 'sending';

const reportsUnderWay = (room: RoomView): Report[] =>
  reportScenesIn(room).flatMap(ownReports).filter(isUnderWay);

function hasUnfinished(room: RoomView): boolean {
  const mayLeaveSoon = room.decisions.some(({ kind, view }) => {
    // An agent elsewhere may yet submit a draft that is confirmed.
    const current = kind === 'report' && view ? currentDraft(view as ReportView) : undefined;
    return current?.proposal.stage === 'approved' && current.report.draft.city;
  });
  return mayLeaveSoon || reportsUnderWay(room).length > 0;
}

/** Keeps reports going out for as long as its component is rendered, and the app open. */
export function keepSending(session: Session): void {
  const { round } = senderFor(session);
  function attend(): void {
    const { room, standing } = session.state();
    noteUnfinished(session, 'report', standing === 'member' && hasUnfinished(room));
    void round();
  }
  const timer = setInterval(attend, 1000);
  onCleanup(session.subscribe(attend));
  onCleanup(() => clearInterval(timer));
}

/** With its card out of sight, a report that is stopped would be taken for sent. */
export function SendingUnseen({ session }: { session: Session }): JSX.Element {
  let watched = reportsUnderWay(session.state().room);
  function announce(): void {
    const { room } = session.state();
    for (const report of reportScenesIn(room).flatMap(ownReports))
      if (report.outcome && watched.some(({ id }) => id === report.id))
        toast(`${tell(headingOf(report.draft))}. ${whereItStands(report).map(tell).join(' ')}`, {
          isTrouble: isStopped(report) || report.stage === 'unknown',
        });
    watched = reportsUnderWay(room);
  }
  onCleanup(session.subscribe(announce));
  keepSending(session);
  return undefined;
}

export function SendingOutOfView(): JSX.Element {
  return <SendingUnseen session={useRoom().session} />;
}
