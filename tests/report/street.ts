import { senderFor } from '@parley/client/kinds/report/sending/sender.ts';
import { serverAt } from '@parley/client/sync/ask-server.ts';
import { currentDraft, ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import { onTestFinished } from 'vitest';
import { serve } from '../relay/caller.ts';
import { createGroup, type Friend } from '../support/group.ts';
import { startCity } from '../support/open311.ts';

export const LAMP = {
  description: 'The street light is out',
  dangerous: false,
  lat: 50.94,
  lon: 6.95,
};
export const GAS = { description: 'It smells of gas', dangerous: false, address: 'Mill Lane 4' };

export const codeOf = (result) => result.error?.code ?? result.code;
export const latest = (friend: Friend) => ownReports(friend.view().scene as any).at(-1)!;
export const confirmStaged = ({ session }: Friend) =>
  session.confirm(session.state().staged.at(-1)!.request.id);

export function confirm(friend: Friend) {
  const { version } = currentDraft(friend.view() as any)!.report;
  return friend.tries('confirm_draft', { version });
}

/** Drafts, confirms and submits on the page, and gives the report's id. */
export async function submit(friend: Friend, fields: object = LAMP): Promise<string> {
  const { draft } = await friend.does('report_civic_issue', { dangerous: false, ...fields });
  await friend.tries('acknowledge_safety_guidance', { acknowledged: true });
  await confirm(friend);
  await friend.does('submit_report');
  return draft;
}

export async function cityForTest(options: Parameters<typeof startCity>[0] = {}) {
  const city = await startCity(options);
  onTestFinished(async () => (city.release(), city.stop()));
  return city;
}

/** Ann and Ben in a report room, whose server is the real one. */
export async function gatherAt(url: string, { sample = false } = {}) {
  let ask = serverAt(url);
  /** `losesAnswers`: a post arrives, and the page never hears of it. */
  const line = { isDown: false, losesAnswers: false };
  const lost = { ok: false, code: 'server_unreachable', message: { english: '' } } as const;
  async function server(path: string, body?: object) {
    const answer = line.isDown ? lost : await ask(path, body);
    return line.losesAnswers && path.endsWith('/send') ? lost : answer;
  }
  const surroundings = { server };
  const group = await createGroup(['Ann', 'Ben'], {
    kind: 'report',
    sample,
    surroundings,
  });
  group.world.clock.now = Date.now();

  /** Lets time pass, with these people's pages open. */
  async function wait(seconds: number, ...friends: Friend[]) {
    async function rounds() {
      await group.settle();
      await Promise.all(friends.map(({ session }) => senderFor(session).round()));
    }
    await rounds();
    group.world.clock.now += seconds * 1000;
    for (let turn = 0; turn < 2; turn++) await rounds();
    await group.settle();
  }
  /** A new `server` remembers nothing of the city. */
  async function reload(friend: Friend) {
    surroundings.server = (...asked) => server(...asked);
    return (await group.close(friend))();
  }
  const moveTo = (other: string) => void (ask = serverAt(other));
  return { ...group, reload, moveTo, ann: group.people[0], ben: group.people[1], line, wait };
}

export async function gatherInCity({ flags = [] as string[], sample = false, ...options } = {}) {
  const city = await cityForTest(options);
  const relay = await serve(...city.flags, ...flags);
  return { city, relay, ...(await gatherAt(relay.url, { sample })) };
}
