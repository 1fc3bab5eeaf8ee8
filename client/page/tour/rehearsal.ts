import { openingRecords } from '@parley/domain/commands/decisions.ts';
import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import { respondToOffer } from '@parley/domain/commands/needs/offers.ts';
import { respondToProposal } from '@parley/domain/commands/consent/answering.ts';
import { setArea } from '@parley/domain/kinds/place/commands/area.ts';
import type { Result } from '@parley/domain/result.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { Replica } from '../../replica/replica.ts';
import { createRoom, joinRoom } from '../../replica/rooms.ts';
import { openSession, type Session } from '../../session/session.ts';
import { createMemoryNetwork } from '../../sync/memory-host.ts';
import type { LiveTools } from '../../tools/live-tools.ts';
import { liveToolsOf } from '../../tools/room-tools.ts';
import { surroundings } from '../device/surroundings.ts';
import { t, tell } from '../language.ts';
import { setReady } from '@parley/domain/commands/consent/agreement.ts';

/** Central Helsinki, where step-free, vegan and a pub meet only a little further out. */
const AREA = { lat: 60.1685, lon: 24.944, metres: 300 };

/** Three devices and a server in this tab's memory. All that happens goes through real commands. */
export interface Rehearsal {
  readonly you: Session;
  readonly mika: Session;
  readonly agent: LiveTools;
  heldByServer(): Uint8Array[];
  /** What the person can do, for those who would rather watch. */
  needVegan(): Promise<void>;
  takeOffers(): Promise<void>;
  beDone(): Promise<void>;
  /** What the invented members and the scripted agent do. */
  noorNeedsPub(): Promise<void>;
  othersAreDone(): Promise<void>;
  agentProposesAndOversteps(): Promise<void>;
  othersApproveAndAgentAsks(): Promise<void>;
  agentSettles(): Promise<void>;
  close(): Promise<void>;
}

function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(tell(result.message));
  return result.value;
}

export const decisionOf = (session: Session): DecisionView => session.state().tab!.view!;

export async function openRehearsal(): Promise<Rehearsal> {
  const network = createMemoryNetwork();
  const sessions: Session[] = [];
  const newDevice = (): Parameters<typeof createRoom>[0] => ({
    host: network.addHost(),
    chance: surroundings.chance,
    hesitationMs: 0,
  });

  async function settle(): Promise<void> {
    const rooms = (): unknown[] => sessions.map((session) => session.state().room);
    for (let before: unknown[] = []; rooms().some((room, at) => room !== before[at]);) {
      before = rooms();
      for (const { replica } of sessions) await replica.idle();
      await network.settled();
      for (const session of sessions) await session.settled();
    }
  }

  async function seat(entering: Promise<Result<Replica>>): Promise<Session> {
    sessions.push(await openSession(must(await entering), surroundings));
    await settle();
    return sessions.at(-1)!;
  }

  async function need(
    session: Session,
    text: string,
    visibility: 'shared' | 'private',
  ): Promise<void> {
    must(await session.run(stateNeed, { text, visibility }));
    await settle();
  }

  async function finish(members: readonly Session[]): Promise<void> {
    for (const member of members) must(await member.run(setReady, {}));
    await settle();
  }

  const title = t('Practice: Friday in Helsinki');
  const you = await seat(createRoom(newDevice(), { name: t('Guest'), title }));
  must(
    await you.replica.append(
      must(await openingRecords({ kind: 'place', title }, surroundings)).records,
    ),
  );
  const link = must(await you.replica.inviteFragment());
  await settle();
  must(await you.run(setArea, AREA));
  const mika = await seat(joinRoom(newDevice(), link, { name: t('Mika (invented)') }));
  const noor = await seat(joinRoom(newDevice(), link, { name: t('Noor (invented)') }));
  await need(mika, 'step-free', 'shared');

  const agent = await liveToolsOf(you);
  const write = (name: string, input: object = {}): Promise<unknown> =>
    agent.call(name, { revision: you.revisions.mark(), ...input });
  const openProposal = (): string | undefined =>
    decisionOf(you).proposals.find(({ stage }) => stage !== 'closed')?.id;

  return {
    you,
    mika,
    agent,
    heldByServer: () => [...network.held().values()].flat(),
    needVegan: () => need(you, 'vegan', 'private'),
    noorNeedsPub: () => need(noor, 'pub', 'shared'),
    beDone: () => finish([you]),
    othersAreDone: () => finish([mika, noor]),
    async takeOffers() {
      const [offer] = decisionOf(you).offers;
      if (offer) must(await you.run(respondToOffer, { offer: offer.id, response: 'accept' }));
      await settle();
    },
    async agentProposesAndOversteps() {
      await settle();
      const listed = await agent.call('list_options', {});
      const [best] = (listed.options ?? []) as { id: string }[];
      await write('propose_option', { option: best?.id });
      await write('lock_agreement');
      await settle();
    },
    async othersApproveAndAgentAsks() {
      const proposal = openProposal() ?? '';
      for (const member of [mika, noor])
        must(await member.run(respondToProposal, { proposal, response: 'approve' }));
      await settle();
      await write('respond_to_proposal', { proposal, response: 'approve' });
    },
    async agentSettles() {
      if (!decisionOf(you).agreement) await write('lock_agreement');
      await settle();
    },
    close: async () => void (await Promise.all(sessions.map((session) => session.close()))),
  };
}
