import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { codeOf, confirm, confirmStaged, GAS, LAMP, latest } from './street.ts';

async function gather() {
  const surroundings = { zone: 'America/New_York' };
  const group = await createGroup(['Ann', 'Ben'], { kind: 'report', sample: true, surroundings });
  return { ...group, ann: group.people[0], ben: group.people[1] };
}
const QUESTION = 'Is anyone hurt or in danger? If so, call 911 first.';
const UNANSWERED = { ...LAMP, dangerous: undefined };
const lastAsked = (friend) => render(friend.session.state().staged.at(-1).question);

describe('the safety question', () => {
  test.each(['A pothole', 'Graffiti, nobody is in danger', 'It smells of gas', '?'])(
    'comes first for “%s”, and nothing is confirmed without an answer',
    async (description) => {
      const { ann } = await gather();
      const replies = [
        await ann.call('describe_issue_accessibly', { text: description }),
        await ann.agent('report_civic_issue', { ...UNANSWERED, description, category: 'road' }),
      ];
      for (const { questions } of replies)
        expect(questions[0]).toEqual({ field: 'dangerous', ask: QUESTION });
      const { summary } = await ann.call('read_report_summary');
      expect(summary).toMatch(/^Is anyone hurt/);
      expect(summary).not.toContain('Nobody is hurt');
      expect(codeOf(await confirm(ann))).toBe('draft_incomplete');
    },
  );

  test('an agent’s “no” is shown to its person before they confirm', async () => {
    const { ann } = await gather();
    await ann.agent('report_civic_issue', LAMP);
    await ann.agent('confirm_submission', { confirmed: true });
    expect(lastAsked(ann)).toContain(QUESTION);
    expect(lastAsked(ann)).toContain('Nobody is hurt or in danger.');
  });

  test('a “no” outlasts a new place but not new words, and a “yes” outlasts both', async () => {
    const { ann } = await gather();
    const { draft } = await ann.does('report_civic_issue', LAMP);
    const edit = (changes) => ann.agent('report_civic_issue', { draft, ...changes });
    expect((await edit({ address: 'Mill Lane' })).questions).toEqual([]);
    expect((await edit({ description: 'Two lamps' })).questions[0].field).toBe('dangerous');
    await edit({ dangerous: true });
    expect(await edit({ description: 'One lamp', dangerous: false })).toMatchObject({
      safety: { hazards: ['other'] },
      fields: { dangerous: true },
      questions: [],
    });
  });

  test.each([
    [false, undefined],
    [true, true],
  ])('answered %s on one device while the other rewords, it is %s', async (dangerous, merged) => {
    const { ann, pair, settle, world } = await gather();
    const laptop = await pair(ann, 'own-device');
    const { draft } = await ann.does('report_civic_issue', UNANSWERED);
    await settle();
    laptop.setOnline(false);
    await laptop.does('report_civic_issue', { draft, description: GAS.description });
    world.clock.now += 1000;
    await ann.does('report_civic_issue', { draft, dangerous });
    laptop.setOnline(true);
    await settle();
    for (const { draft: after, toMerge } of [latest(ann), latest(laptop)]) {
      expect([after.description, after.isDangerous]).toEqual([GAS.description, merged]);
      expect(after.hazards).toContain('gas');
      expect(toMerge).toBeUndefined();
    }
  });

  test.each([
    ['was never asked it', { isDangerous: undefined }, undefined],
    ['has words that today’s rules warn of', { description: 'Man not breathing' }, ['injury']],
  ])('is put to a stored, confirmed draft that %s', async (_, stored, hazards) => {
    const { ann, settle } = await gather();
    const { draft } = await ann.does('report_civic_issue', LAMP);
    const decision = ann.view().id;
    const content = { ...latest(ann).draft, after: latest(ann).version, ...stored };
    await ann.replica.append([{ type: 'proposal.make', decision, round: 0, content, note: '' }]);
    await settle();
    const current = () => ann.view().proposals.find(({ id }) => id === latest(ann).version);
    const { id: proposal, digest } = current();
    await ann.replica.append([{ type: 'proposal.approve', decision, proposal, digest, steps: [] }]);
    await settle();
    expect(current().stage).toBe('approved');
    expect(codeOf(await ann.agent('submit_report'))).toBe('not_available');
    expect((await ann.call('read_report_summary')).missing).toEqual(['dangerous']);
    const reply = await ann.does('report_civic_issue', { draft, dangerous: false });
    expect([reply.questions, reply.safety?.hazards]).toEqual([[], hazards]);
  });
});

describe('an alarm', () => {
  test('is lifted by nothing that an agent does, until its person applies the dismissal', async () => {
    const { ann, ben, settle } = await gather();
    const { draft } = await ann.agent('report_civic_issue', GAS);
    await ann.agent('report_civic_issue', { draft, description: 'A smell', dangerous: false });
    expect(await ann.agent('dismiss_false_alarm')).toMatchObject({ staged: true });
    expect(lastAsked(ann)).toContain('The warning about gas goes');
    expect(latest(ann).draft.hazards).toEqual(['gas']);
    await settle();
    expect(codeOf(await ben.tries('dismiss_false_alarm'))).toBe('not_available');

    await confirmStaged(ann);
    await confirm(ann);
    expect(await ann.agent('submit_report')).toMatchObject({ canUndo: true });
  });

  test('is not dismissed for words that came after the request', async () => {
    const { ann } = await gather();
    const { draft } = await ann.agent('report_civic_issue', GAS);
    await ann.agent('dismiss_false_alarm');
    await ann.agent('report_civic_issue', { draft, description: 'Gas, and now a fire' });
    expect(ann.session.state().staged).toEqual([]);
    expect(latest(ann).draft.hazards).toEqual(['gas', 'fire']);
  });

  test('stays dismissed until the words change or someone is in danger', async () => {
    const { ann } = await gather();
    const { draft } = await ann.does('report_civic_issue', GAS);
    const hazardsAfter = async (changes) =>
      (await ann.does('report_civic_issue', { draft, ...changes })).safety?.hazards;
    await ann.does('dismiss_false_alarm');
    expect(await hazardsAfter({ address: 'Elm Street' })).toBeUndefined();
    expect(await hazardsAfter({ dangerous: true })).toEqual(['gas']);
    await ann.does('dismiss_false_alarm');
    expect(await hazardsAfter({ description: 'It reeks of gas' })).toEqual(['gas']);
    expect(await hazardsAfter({ description: 'A pothole' })).toBeUndefined();
  });
});
