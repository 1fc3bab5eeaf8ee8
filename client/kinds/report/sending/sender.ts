import { DAY } from '@parley/domain/calendar/days.ts';
import { letReportLeave } from '@parley/domain/kinds/report/commands/consent.ts';
import { entryRecord } from '@parley/domain/kinds/report/entries.ts';
import { cityApiAt } from '@parley/domain/kinds/report/open311/city-api.ts';
import { followUp } from '@parley/domain/kinds/report/open311/follow-up.ts';
import { ownReports, UNDO_SECONDS } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import type { ReportScene } from '@parley/domain/kinds/report/types.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { Session } from '../../../session/session.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** The first and the longest pause between two follow-ups, for the stages that have any. */
const PAUSES: Partial<Record<Report['stage'], readonly [number, number]>> = {
  sending: [SECOND, 30 * SECOND],
  accepted: [2 * SECOND, 10 * MINUTE],
  unknown: [5 * SECOND, 10 * MINUTE],
  received: [10 * MINUTE, 60 * MINUTE],
};

interface Watch {
  readonly since: number;
  dueAt: number;
  tries: number;
  isOut: boolean;
  isUnreached?: boolean;
}

export interface Sender {
  /** Does what is due, and resolves when that is done. */
  round(): Promise<void>;
  /** When a waiting report's undo window ends, by this device's clock. */
  leavesAt(report: Report): number;
  /** At the last try the city could not be reached, and nothing left. */
  isUnreached(report: Report): boolean;
}

export function reportScenesIn({ decisions }: RoomView): ReportScene[] {
  return decisions.flatMap(({ kind, view }) =>
    kind === 'report' && view ? [view.scene as ReportScene] : [],
  );
}

const senders = new WeakMap<Session, Sender>();

/** Takes this person's submitted reports to the city, and brings back what it says. */
export function senderFor(session: Session): Sender {
  if (!senders.has(session)) senders.set(session, createSender(session));
  return senders.get(session)!;
}

function createSender(session: Session): Sender {
  const { chance, server } = session.surroundings;
  const { self } = session.replica.state();
  const watches = new Map<string, Watch>();

  function watchOn({ version, retries, stage }: Report): Watch {
    const name = `${version} ${retries} ${stage}`;
    if (!watches.has(name))
      watches.set(name, { since: chance.now(), dueAt: 0, tries: 0, isOut: false });
    return watches.get(name)!;
  }

  /** Another device's clock may be off, so its reports get the whole window from when they were seen. */
  function leavesAt(report: Report): number {
    if (report.draft.hazards.length > 0) return 0;
    const { since } = watchOn(report);
    return (
      (report.device === self.device ? Math.min(since, report.at) : since) + UNDO_SECONDS * SECOND
    );
  }

  async function attend(report: Report, scene: ReportScene): Promise<void> {
    const { decision } = scene;
    const watch = watchOn(report);
    if (report.stage === 'waiting') {
      const input = { version: report.version };
      if (chance.now() >= leavesAt(report))
        await session.execute({ command: letReportLeave, input, caller: 'person', decision });
      return;
    }
    const pauses = PAUSES[report.stage];
    const now = chance.now();
    // A city may reopen what it closed, so that is asked once a visit, for a while.
    const isOver = report.status?.isClosed && (watch.tries > 0 || now > report.at + 90 * DAY);
    if (!pauses || isOver || now < watch.dueAt) return;
    const news = await followUp({ report, scene, cityApi: cityApiAt(server), now });
    watch.isUnreached = news === 'unreached';
    watch.dueAt = chance.now() + Math.min(pauses[0] * 2 ** watch.tries++, pauses[1]);
    if (news && news !== 'unreached') await session.replica.append([entryRecord(decision, news)]);
  }

  async function round(): Promise<void> {
    const { room, sync, standing } = session.state();
    // Only once it has caught up can this device know of an undo on another.
    if (self.role !== 'person' || standing !== 'member' || sync.link !== 'live') return;
    const followUps = reportScenesIn(room).flatMap((scene) =>
      ownReports(scene).map(async (report) => {
        const watch = watchOn(report);
        if (watch.isOut) return;
        watch.isOut = true;
        await attend(report, scene).finally(() => (watch.isOut = false));
      }),
    );
    await Promise.all(followUps);
  }

  return { round, leavesAt, isUnreached: (report) => watchOn(report).isUnreached ?? false };
}
