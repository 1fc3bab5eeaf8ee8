import { recordsSince } from '../../room/ledger.ts';
import { activityAmong } from '../../view/activity.ts';
import type { Reply, Views } from '../command.ts';
import { pageOf } from '../paging.ts';
import type { Told } from './log.ts';
import { forAgent } from '../for-agent.ts';

const DELTA_CHARACTERS = 400;

type Mark = Omit<Told, 'digest' | 'parts' | 'prompts'>;

/** What a later delta is measured from. */
export function markOf({ room, decision }: Views): Mark {
  return {
    decision: decision.id,
    seen: room.ledger.written,
    privateNeeds: decision.needs
      .filter(({ source }) => source.from === 'effect')
      .map(({ id }) => id),
  };
}

/** What has happened since a report, newest first. The agent knows what it did itself. */
export function deltaSince(told: Mark, { room, decision }: Views): Reply {
  const fresh = recordsSince(room.ledger, told.seen).filter(
    ({ device, throughAgent }) => !throughAgent || device !== decision.scene.device,
  );
  const lines = activityAmong(room, new Set(fresh.map(({ id }) => id)));
  const { rows } = pageOf(lines, 0, ({ words }) => forAgent(words, room), DELTA_CHARACTERS);
  const isSame = told.decision === decision.id;
  const added = decision.needs.filter(
    ({ id, mine, source }) => source.from === 'effect' && !mine && !told.privateNeeds.includes(id),
  );
  return {
    changes: rows,
    more: lines.length - rows.length || undefined,
    newPrivateNeeds: (isSame && added.length) || undefined,
  };
}
