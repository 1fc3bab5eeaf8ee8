import { commandsFor } from '@parley/domain/kinds/list.ts';
import { KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { toolOf } from '@parley/client/tools/tool.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async () => createGroup(['Ann', 'Ben'], { opening: await smallTown() });
const confirmFirst = (person) =>
  person.session.confirm(person.session.state().staged[0].request.id);
const codeOf = (result) => result.error?.code;

describe.each(KIND_NAMES)('the tools of the %s kind', (name) => {
  test('have closed schemas, and texts within the lengths that browsers advise', async () => {
    const kind = await loadKind(name);
    const commands = await commandsFor(kind);
    expect(new Set(commands.map((command) => command.name)).size).toBe(commands.length);
    for (const tool of commands
      .filter((command) => command.tool)
      .map((command) => toolOf(command, kind))) {
      expect(tool.name).toMatch(/^[a-z_]{1,30}$/);
      expect(tool.description.length, tool.name).toBeLessThanOrEqual(500);
      expect(tool.inputSchema, tool.name).toMatchObject({
        type: 'object',
        additionalProperties: false,
      });
      for (const { description = '' } of Object.values(tool.inputSchema.properties)) {
        expect(description.length, tool.name).toBeLessThanOrEqual(150);
      }
    }
  });

  test('reach no page-only command', async () => {
    const [ann] = (await createGroup(['Ann'], { kind: name, sample: true })).people;
    const pageOnly = (await commandsFor(await loadKind(name))).filter((command) => !command.tool);
    expect(pageOnly.map((command) => command.name)).toContain('set_part');
    for (const command of pageOnly) {
      expect(await ann.toolNames()).not.toContain(command.name);
      expect(codeOf(await ann.call(command.name))).toBe('page_only');
    }
  });

  test('refuse any junk clearly, and change nothing', async () => {
    const [ann] = (await createGroup(['Ann'], { kind: name, sample: true })).people;
    const { revision } = await ann.call('sync_session');
    const junk = fc.sample(fc.jsonValue({ maxDepth: 3 }), { seed: 7, numRuns: 6 });
    for (const tool of await ann.tools()) {
      for (const value of junk) {
        const fields = Object.keys(tool.inputSchema.properties).map((field) => [field, value]);
        const result = await ann.call(tool.name, { ...Object.fromEntries(fields), stray: value });
        expect(codeOf(result), tool.name).toBe('invalid_input');
      }
    }
    expect((await ann.call('sync_session')).revision).toBe(revision);
  });
});

describe('revisions', () => {
  test('the first call gives the manifest, and later ones the delta', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const first = await ann.call('sync_session');
    expect(Object.keys(first.manifest)).toEqual([
      'visibilities',
      'revisions',
      'consent',
      'nextCalls',
    ]);
    await ben.agent('state_need', { visibility: 'shared', text: 'vegan' });
    await ben.agent('state_need', { visibility: 'private', text: 'dogs allowed' });
    await settle();

    const second = await ann.call('sync_session', { since: first.revision });
    expect(second.manifest).toBeUndefined();
    expect(second.delta.changes).toEqual([expect.stringMatching(/^Ben needs: vegan/i)]);
    expect(second.delta.newPrivateNeeds).toBeUndefined();
    expect(second.counts).toEqual({ works: 30, unverified: 0, out: 30, unscreened: 0 });
    expect(JSON.stringify(second)).not.toMatch(/dog/i);
    expect((await ann.call('get_activity')).activity[0]).toMatchObject({ throughAgent: true });
  });

  test('an old revision merges unless what the write depends on has changed', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const { proposal, revision } = await ann.agent('propose_option', { option: 'n6' });
    await ben.does('like_option', { option: 'n8' });
    await settle();
    expect(
      await ann.call('respond_to_proposal', { revision, proposal, response: 'recommend' }),
    ).toMatchObject({ ok: true });

    await ben.needs('vegan');
    await settle();
    const stale = await ann.call('respond_to_proposal', {
      revision,
      proposal,
      response: 'approve',
    });
    expect(codeOf(stale)).toBe('sync_required');
    const { annotations } = (await ann.tools()).find(({ name }) => name === 'respond_to_proposal');
    expect(annotations.untrustedContentHint).toBe(true);
    expect(stale.delta.changes).toContainEqual(expect.stringMatching(/^Ben needs/));
    expect(
      await ann.call('state_need', { revision, visibility: 'shared', text: 'step-free' }),
    ).toMatchObject({ ok: true });
  });
});

describe('consent', () => {
  test('an agent’s approval waits for its person, and can be confirmed once', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const { proposal } = await ann.agent('propose_option', { option: 'n6' });
    await settle();
    for (const person of people) {
      expect(
        await person.agent('respond_to_proposal', { proposal, response: 'approve' }),
      ).toMatchObject({ staged: true });
    }
    await settle();
    expect(await ann.toolNames()).not.toContain('lock_agreement');
    expect(codeOf(await ann.agent('lock_agreement'))).toBe('not_available');
    expect(render(activityOf(ann.session.state().room)[0].words)).toMatch(
      /lock_agreement was refused/,
    );
    expect(activityOf(ben.session.state().room).some(({ refused }) => refused)).toBe(false);

    const { id } = ann.session.state().staged[0].request;
    expect(await ann.session.confirm(id)).toMatchObject({ ok: true });
    expect(await ann.session.confirm(id)).toMatchObject({ code: 'not_staged' });
    await confirmFirst(ben);
    await settle();
    expect(await ann.agent('lock_agreement')).toMatchObject({ agreed: 'Place 6' });
    expect(await ann.toolNames()).not.toContain('lock_agreement');
  });

  test('a staged approval lapses when the terms change, and outlives a reload', async () => {
    const { people, settle, close } = await gather();
    const [ann, ben] = people;
    const { proposal } = await ann.agent('propose_option', { option: 'n6' });
    const { request } = await ann.agent('respond_to_proposal', { proposal, response: 'approve' });
    await ben.needs('vegan');
    await settle();
    expect(await ann.session.confirm(request)).toMatchObject({ code: 'not_staged' });

    const again = await ann.agent('respond_to_proposal', { proposal, response: 'approve' });
    const reopened = await (await close(ann))();
    expect(reopened.session.state().staged).toMatchObject([{ request: { id: again.request } }]);
  });

  test('an agent acts at once inside the delegated bound, and stages beyond it', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.does('set_origin', { lat: 50, lon: 8 });
    const need = await ben.needs('within 100 m', 'private');
    const { rule } = ben.view().needs[0].test;
    await ann.needs('dogs allowed');
    await settle();
    const offer = () => ben.view().offers.find(({ change }) => change.to === 'rule');
    const { metres } = offer().change.rule;

    await ben.does('delegate', { need, upTo: { ...rule, metres: metres - 50 } });
    expect(
      await ben.agent('respond_to_offer', { offer: offer().id, response: 'accept' }),
    ).toMatchObject({ staged: true });
    await ben.does('delegate', { need, upTo: { ...rule, metres } });
    expect(
      (await ben.agent('respond_to_offer', { offer: offer().id, response: 'accept' })).staged,
    ).toBeUndefined();
    await settle();
    expect(ann.view().situation).toBe('open');
    expect(ben.view().privateNeeds[0].kept.granted).toBe(0);
  });

  test('showing more, and giving up a required need, are staged', async () => {
    const [ann] = (await gather()).people;
    const need = await ann.needs('vegan', 'private');
    for (const [tool, input] of [
      ['step_up', { rung: 'map' }],
      ['set_need_aside', {}],
      ['withdraw_need', {}],
    ]) {
      expect(await ann.agent(tool, { need, ...input })).toMatchObject({ staged: true });
    }
    expect(ann.view().needs).toMatchObject([{ rung: 'quiet', aside: false }]);
    expect(render(ann.session.state().staged[0].question)).toMatch(
      /without waiting for a draw.*can work out/,
    );
  });

  test('an agent cannot change which request its person is looking at', async () => {
    const [ann] = (await gather()).people;
    const need = await ann.needs('vegan', 'private');
    const ask = (n) => ann.agent('step_up', { need, rung: 'topic', words: `food ${n}` });
    await ask(0);
    const [first] = ann.session.state().staged;
    for (let n = 1; n < 20; n++) await ask(n);
    expect(await ask(0)).toMatchObject({ staged: true });
    expect(codeOf(await ask(20))).toBe('too_many_staged');
    expect(ann.session.state().staged[0]).toBe(first);
  });

  test('what an agent on another device stages appears on its person’s page alone', async () => {
    const { people, pair, settle } = await gather();
    const [ann, ben] = people;
    const remote = await pair(ann, 'own-agent');
    const { proposal } = await remote.agent('propose_option', { option: 'n6' });
    await remote.agent('respond_to_proposal', { proposal, response: 'approve' });
    await settle();
    expect([ann, ben, remote].map(({ session }) => session.state().staged.length)).toEqual([
      1, 0, 0,
    ]);
    await confirmFirst(ann);
    await settle();
    expect([...ben.view().proposals[0].consent.approvals.keys()]).toEqual([ann.id]);
    expect(ann.session.state().staged).toEqual([]);
  });
});

test('an agent screens a whole region in one call, and the others see nothing of it', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  expect(codeOf(await ben.agent('state_need', { visibility: 'agent', text: 'no bars' }))).toBe(
    'invalid_input',
  );
  const need = (await ben.agent('state_need', { visibility: 'agent' })).stated[0].id;
  const groups = [
    { matching: 'vegan', verdict: 'works' },
    { options: ['n2', 'n4'], verdict: 'out' },
  ];
  expect(await ben.agent('screen_options', { need, groups, rest: 'out' })).toMatchObject({
    withoutVerdict: 0,
    counts: { works: 28 },
  });
  await settle();
  expect((await ann.call('sync_session')).needs).toEqual([]);
  expect(ann.view().allNeeds[0].source.effect.band).toBe('half');
  expect(JSON.stringify(ben.replica.state().slots)).not.toContain('vegan');
});

test('a refusal does not repeat a long value', async () => {
  const [ann] = (await gather()).people;
  const result = await ann.agent('state_need', { visibility: 'shared', rule: 'x'.repeat(50_000) });
  expect(codeOf(result)).toBe('invalid_input');
  expect(JSON.stringify(result).length).toBeLessThan(400);
});

test('results are paged, and the pages add up', async () => {
  const [ann] = (await createGroup(['Ann'])).people;
  for (const text of [
    'vegan',
    'no pizza',
    'step-free',
    'wifi',
    'no bars',
    'dogs allowed',
    'outdoor seating',
  ])
    await ann.needs(text);
  for (const tool of ['sync_session', 'list_facets', 'list_options', 'get_activity']) {
    expect(JSON.stringify(await ann.call(tool)).length, tool).toBeLessThan(1700);
  }
  const ids = new Set();
  for (let page = { next: 0 }; page.next !== undefined;) {
    page = await ann.call('list_options', { cursor: page.next });
    for (const { id } of page.options) ids.add(id);
  }
  expect(ids.size).toBe(ann.view().options.size - ann.view().counts.out);
});
