// The bytes of all results that three agents read to agree on a dinner in central Helsinki.
import { execFileSync } from 'node:child_process';
import { report } from './measure.ts';
import { releasedMain } from './released.ts';

const NEEDS = [
  { text: 'no sushi', visibility: 'private' },
  { text: 'vegan', visibility: 'shared' },
  { text: 'step-free', visibility: 'shared' },
];

async function dinnerIn(checkout: string) {
  const { createGroup } = await import(`${checkout}/tests/support/group.ts`);
  const { people, settle } = await createGroup(['Ann', 'Ben', 'Cleo']);
  const bytes = { all: 0, facets: 0, idle: 0 };
  const agents = people.map((person) => {
    let revision;
    async function call(tool: string, input = {}) {
      const result = await person.call(tool, input);
      if (!result.ok) throw new Error(`${tool}: ${result.error.message}`);
      const size = Buffer.byteLength(JSON.stringify(result));
      bytes.all += size;
      if (tool === 'list_facets') bytes.facets += size;
      revision = result.revision;
      await settle();
      return result;
    }
    const write = (tool: string, input = {}) => call(tool, { revision, ...input });
    return { person, call, write, sync: () => call('sync_session', { since: revision }) };
  });

  for (const [at, agent] of agents.entries()) {
    const { manifest } = await agent.sync();
    if (manifest.nextCalls.includes('list_facets')) await agent.call('list_facets');
    await agent.write('state_need', NEEDS[at]);
    await agent.write('set_ready');
  }
  const [ann] = agents;
  await ann.sync();
  const [best] = (await ann.call('list_options')).options;
  const { proposal } = await ann.write('propose_option', { option: best.id });
  for (const agent of agents) {
    if (agent !== ann) await agent.sync();
    await agent.write('respond_to_proposal', { proposal, response: 'approve' });
    await agent.person.session.confirm(agent.person.session.state().staged[0].request.id);
    await settle();
  }
  await ann.sync();
  await ann.write('lock_agreement');
  for (const agent of agents.slice(1))
    if ((await agent.sync()).agreed !== best.name) throw new Error('Not agreed');
  const all = bytes.all;
  await agents[1].sync();
  return { ...bytes, all, idle: bytes.all - all };
}

if (process.argv[2]) {
  console.log(JSON.stringify(await dinnerIn(process.argv[2])));
  process.exit();
}
const [now, then] = [process.cwd(), releasedMain()].map((checkout) =>
  JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], checkout], {
      encoding: 'utf8',
    }),
  ),
);
report(
  'A dinner for three, all agents together',
  `${(now.all / then.all).toFixed(2)}× the released main (${now.all} against ${then.all} bytes, of which ${then.facets} are the facets that it advises)`,
  'half',
  now.all <= then.all / 2,
);
report(
  'sync_session with nothing new',
  `${now.idle} bytes, against ${then.idle}`,
  '200 bytes',
  now.idle <= 200,
);
