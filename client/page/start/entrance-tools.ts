import { ok, type Result } from '@parley/domain/result.ts';
import type { Replica } from '../../replica/replica.ts';
import { openLiveTools, type LiveTools } from '../../tools/live-tools.ts';
import { entranceTo, joinRoomTool, openRoomTool } from '../../tools/entrance.ts';
import { inviteLink, warningFor } from '../room/invite-link.ts';
import { openRoom } from './open-room.ts';

export function startTools(): Promise<LiveTools> {
  return openLiveTools(
    entranceTo(openRoomTool, async ({ name, ...plan }) => {
      const replica = await openRoom(name, plan);
      const link = replica.ok ? await inviteLink(replica.value) : replica;
      return link.ok ? ok({ link: link.value, note: warningFor(link.value) }) : link;
    }),
  );
}

export function joinTools(join: (name: string) => Promise<Result<Replica>>): Promise<LiveTools> {
  return openLiveTools(
    entranceTo(joinRoomTool, async ({ name }) => {
      const replica = await join(name);
      return replica.ok ? ok({ next: 'Call sync_session.' }) : replica;
    }),
  );
}
