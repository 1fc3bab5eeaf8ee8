import { openingRecords } from '@parley/domain/commands/decisions.ts';
import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import { respondToOffer } from '@parley/domain/commands/needs/offers.ts';
import { respondToProposal } from '@parley/domain/commands/consent/answering.ts';
import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';
import { withdrawNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { isDeadlocked } from '@parley/domain/decision/processes/to-agreement.ts';
import { setArea } from '@parley/domain/kinds/place/commands/area.ts';
import type { Result } from '@parley/domain/result.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { Replica } from '../../replica/replica.ts';
import { createRoom, joinRoom } from '../../replica/rooms.ts';
import { openSession, type Session } from '../../session/session.ts';
import { createMemoryNetwork } from '../../sync/memory-host.ts';
import { liveToolsOf } from '../../tools/room-tools.ts';
import { surroundings } from '../device/surroundings.ts';
import { t, tell } from '../language.ts';
import { setPart, setReady } from '@parley/domain/commands/consent/agreement.ts';

/** Central Helsinki, where step-free, vegan and a pub meet only a little further out. */
const AREA = { lat: 60.1685, lon: 24.944, metres: 300 };

/** Three devices and a server in this tab's memory. All that happens goes through real commands. */
export interface Rehearsal {
  readonly you: Session;
  readonly mika: Session;
  /** What the room itself no longer shows. */
  readonly events: { wasStuck: boolean; hasNoorGivenWay: boolean; hasAgentOverstepped: boolean };
  heldByServer(): Uint8Array[];
  /** What the person can do, for those who would rather watch. */
  needVegan(): Promise<void>;
  takeOffer(): Promise<void>;
  withdrawOwnNeeds(): Promise<void>;
  beDone(): Promise<void>;
  approve(): Promise<void>;
  /** What the invented members and the scripted agent do. */
  noorNeedsPub(): Promise<void>;
  noorGivesWay(): Promise<void>;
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

export const openProposalIn = ({ proposals }: DecisionView): ProposalView | undefined =>
  proposals.find(({ stage }) => stage !== 'closed');

/** Once it is set up, a step may be refused because of what the person did. The guide follows. */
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
    await session.run(stateNeed, { text, visibility });
    await settle();
  }

  async function finish(members: readonly Session[]): Promise<void> {
    for (const member of members) await member.run(setReady, {});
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
  const write = (name: string, input: object = {}): ReturnType<typeof agent.call> =>
    agent.call(name, { revision: you.revisions.mark(), ...input });
  const events = { wasStuck: false, hasNoorGivenWay: false, hasAgentOverstepped: false };

  function bestOption(): string | undefined {
    const { options, proposals, ranked } = decisionOf(you);
    const best = ranked().find((each) => !proposals.some(({ option }) => option === each));
    return best === undefined ? undefined : options.idAt(best);
  }

  async function withdrawNeedsOf(member: Session): Promise<void> {
    for (const { id } of decisionOf(member).needs.filter(({ mine }) => mine))
      await member.run(withdrawNeed, { need: id });
    await settle();
  }

  /** Gives the open proposal, which Mika makes if there is none. */
  async function othersApprove(): Promise<string> {
    if (!openProposalIn(decisionOf(you)))
      await mika.run(proposeOption, { option: bestOption() ?? '' });
    await settle();
    const proposal = openProposalIn(decisionOf(you))?.id ?? '';
    for (const member of [mika, noor])
      await member.run(respondToProposal, { proposal, response: 'approve' });
    await settle();
    return proposal;
  }

  return {
    you,
    mika,
    events,
    heldByServer: () => [...network.held().values()].flat(),
    needVegan: () => need(you, 'vegan', 'private'),
    withdrawOwnNeeds: () => withdrawNeedsOf(you),
    othersAreDone: () => finish([mika, noor]),
    async noorNeedsPub() {
      await need(noor, 'pub', 'shared');
      events.wasStuck = isDeadlocked(decisionOf(you));
    },
    noorGivesWay() {
      events.hasNoorGivenWay = true;
      return withdrawNeedsOf(noor);
    },
    async takeOffer() {
      const offer = decisionOf(you).offers[0]?.id ?? '';
      await you.run(respondToOffer, { offer, response: 'accept' });
      await settle();
    },
    async beDone() {
      await you.run(setPart, { part: 'in' });
      await finish([you]);
    },
    async approve() {
      const [asked] = you.state().staged;
      const proposal = await othersApprove();
      await (asked
        ? you.confirm(asked.request.id)
        : you.run(respondToProposal, { proposal, response: 'approve', ballot: 'yes' }));
      await settle();
    },
    async agentProposesAndOversteps() {
      await settle();
      if (openProposalIn(decisionOf(you))) return;
      const proposed = await write('propose_option', { option: bestOption() });
      events.hasAgentOverstepped = proposed.ok && !(await write('lock_agreement')).ok;
      await settle();
    },
    async othersApproveAndAgentAsks() {
      const proposal = await othersApprove();
      if (openProposalIn(decisionOf(you))?.stage !== 'approved')
        await write('respond_to_proposal', { proposal, response: 'approve' });
    },
    async agentSettles() {
      if (!decisionOf(you).agreement) await write('lock_agreement');
      await settle();
    },
    close: async () => void (await Promise.all(sessions.map((session) => session.close()))),
  };
}
