import { ok } from '@parley/domain/result.ts';
import { listRooms } from '../../replica/rooms.ts';
import { listRoomsTool } from '../../tools/entrance.ts';
import { openLiveTools, type LiveTools } from '../../tools/live-tools.ts';
import { describeTool, failure, toolResultOf } from '../../tools/tool.ts';
import { device } from '../device/this-device.ts';

/** On every screen. An agent in a browser goes to a room by its link, which holds no secret. */
export function roomListTool(): Promise<LiveTools> {
  const tools = [describeTool(listRoomsTool, listRoomsTool.input)];
  async function listed(): Promise<{ rooms: object[] }> {
    const rooms = (await listRooms(device)).filter(({ isShutOut }) => !isShutOut);
    return {
      rooms: rooms.map(({ room, title }) => ({ title, link: `${location.origin}/room#${room}` })),
    };
  }
  return openLiveTools({
    tools: async () => tools,
    call: () => listed().then(ok, failure).then(toolResultOf),
  });
}
