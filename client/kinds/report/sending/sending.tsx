import { headingOf } from '@parley/domain/kinds/report/draft.ts';
import { whereItStands } from '@parley/domain/kinds/report/read-back.ts';
import { isStopped, ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import { createEffect, onCleanup, type JSX } from 'solid-js';
import { toast } from '../../../page/kit/toast.tsx';
import { tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { senderFor, reportScenesIn } from './sender.ts';

/** Keeps reports going out for as long as it is rendered. */
export function Sending(): JSX.Element {
  const { session } = useRoom();
  const { round } = senderFor(session);
  const timer = setInterval(round, 1000);
  onCleanup(session.subscribe(round));
  onCleanup(() => clearInterval(timer));
  return undefined;
}

/** With its card out of sight, a report that is stopped would be taken for sent. */
export function SendingOutOfView(): JSX.Element {
  const { state } = useRoom();
  createEffect<ReadonlySet<string>>((before) => {
    const stopped = reportScenesIn(state().room).flatMap(ownReports).filter(isStopped);
    for (const report of stopped.filter(({ id }) => before && !before.has(id)))
      toast(`${tell(headingOf(report.draft))}. ${whereItStands(report).map(tell).join(' ')}`, {
        isTrouble: true,
      });
    return new Set(stopped.map(({ id }) => id));
  });
  return <Sending />;
}
