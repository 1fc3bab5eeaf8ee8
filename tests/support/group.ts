import { libraryOnDisk } from '@parley/client/cli/library.ts';
import { reopenRoom } from '@parley/client/replica/rooms.ts';
import type { Surroundings } from '@parley/client/session/executor.ts';
import { openSession } from '@parley/client/session/session.ts';
import { SERVER_UNREACHABLE } from '@parley/client/sync/ask-server.ts';
import { toolboxFor } from '@parley/client/tools/toolbox.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import { openingRecords, type DecisionPlan } from '@parley/domain/commands/decisions.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { createWorld, unwrap, type Person } from './replicas.ts';

export type Friend = Awaited<ReturnType<typeof befriend>>;

/** A person at their page, with an agent beside them. */
export async function befriend(replica: Person, more: Partial<Surroundings> = {}) {
  const surroundings = {
    chance: replica.device.chance,
    library: libraryOnDisk,
    zone: 'Europe/Berlin',
    language: () => ENGLISH,
    server: async () => SERVER_UNREACHABLE,
    origin: 'https://parley.example',
    ...more,
  };
  const session = await openSession(replica, surroundings);
  const toolbox = toolboxFor(session);
  const view = () => session.state().tab!.view!;

  const friend = {
    replica,
    session,
    id: replica.state().self.member,
    /** The decision in view. */
    view,
    /** Runs a command by its name, as the person. */
    async tries(name: string, input: any = {}): Promise<any> {
      const command = (await commandsFor(view().kind)).find((each) => each.name === name);
      return command
        ? session.run(command, input)
        : { ok: false, code: 'no_such_command', message: { english: name } };
    },
    /** The same, but a refusal throws. */
    does: async (name: string, input: any = {}): Promise<any> =>
      unwrap(await friend.tries(name, input)),
    /** States a need, and gives its id. */
    needs: async (text: string, visibility = 'shared'): Promise<string> =>
      (await friend.does('state_need', { text, visibility })).stated[0].id,
    /** Calls a tool as their agent, with exactly this input. */
    call: (name: string, input: any = {}): Promise<any> => toolbox.call(name, input),
    /** Calls a tool that writes, at the latest revision. */
    agent: (name: string, input: any = {}): Promise<any> =>
      toolbox.call(name, { revision: session.revisions.mark(), ...input }),
    tools: toolbox.tools,
    toolNames: async () => (await toolbox.tools()).map(({ name }) => name),
    brief: () => view().needs.map(({ label }) => render(label)),
    setOnline: (isOnline: boolean) => replica.device.host.setOnline(isOnline),
  };
  return friend;
}

/** People in one room on an in-memory network. The first is the organiser. */
export async function createGroup(
  names: string[],
  {
    seed = 1,
    surroundings = {},
    ...plan
  }: Partial<DecisionPlan> & { seed?: number; surroundings?: Partial<Surroundings> } = {},
) {
  const world = createWorld(seed);
  const everyone = new Set<Friend>();
  const adopt = async (replica: Person) => {
    const friend = await befriend(replica, surroundings);
    everyone.add(friend);
    await settle();
    return friend;
  };

  /** Resolves once nothing is on its way, and every private need has had its say. */
  async function settle() {
    const states = () => [...everyone].map(({ session }) => session.state().room);
    for (let before: unknown[] = []; states().some((room, at) => room !== before[at]);) {
      before = states();
      await world.settle();
      for (const { session } of everyone) await session.settled();
    }
  }

  const people: Friend[] = [];
  for (const replica of await world.gather(...names)) people.push(await adopt(replica));
  const [organiser] = people;
  const opening = await openingRecords(
    { kind: 'place', title: 'Dinner', ...plan },
    organiser.session.surroundings,
  );
  unwrap(await organiser.replica.append(unwrap(opening).records));
  await settle();

  return {
    world,
    people,
    settle,
    adopt,
    join: async (name: string) =>
      adopt(await world.join(unwrap(await organiser.replica.inviteFragment()), name)),
    /** Another device of the same member, or their agent without a browser. */
    pair: async (friend: Friend, admits: 'own-device' | 'own-agent') =>
      adopt(await world.join(unwrap(await friend.replica.invite({ admits })))),
    /** Closes the page. The function it gives opens it again. */
    async close(friend: Friend) {
      const { device, room } = friend.replica;
      everyone.delete(friend);
      await friend.session.close();
      return async () => adopt(await world.adopt(device, reopenRoom(device, room)));
    },
  };
}
