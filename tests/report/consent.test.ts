import { entryRecord } from '@parley/domain/kinds/report/entries.ts';
import { describe, expect, test } from 'vitest';
import { render } from '@parley/domain/words/language.ts';
import { createGroup } from '../support/group.ts';
import { codeOf, confirm, confirmStaged, GAS, LAMP, latest, submit } from './street.ts';

async function gather(surroundings = {}) {
  const group = await createGroup(['Ann', 'Ben'], { kind: 'report', sample: true, surroundings });
  return { ...group, ann: group.people[0], ben: group.people[1] };
}
const YES = { confirmed: true };

describe('confirming', () => {
  test('takes only the boolean true, only stages, and then submit_report exists', async () => {
    const { ann } = await gather();
    await ann.agent('report_civic_issue', LAMP);
    for (const confirmed of ['yes', 'true', 1, false, null, undefined, [true]])
      expect(codeOf(await ann.agent('confirm_submission', { confirmed }))).toBe('invalid_input');
    expect(ann.session.state().staged).toEqual([]);

    expect(await ann.agent('confirm_submission', YES)).toMatchObject({ staged: true });
    expect(render(ann.session.state().staged[0].question)).toContain(LAMP.description);
    expect(await ann.toolNames()).not.toContain('submit_report');
    expect(codeOf(await ann.agent('submit_report'))).toBe('not_available');
    await confirmStaged(ann);
    expect(await ann.agent('submit_report')).toMatchObject({ stage: 'kept', cityHasIt: false });
    expect(codeOf(await ann.agent('submit_report'))).toBe('not_available');
  });

  test('an edit voids it, staged or given, and the old words do not bring it back', async () => {
    const { ann } = await gather();
    const { draft } = await ann.agent('report_civic_issue', LAMP);
    const { request } = await ann.agent('confirm_submission', YES);
    await ann.agent('report_civic_issue', { draft, address: 'Mill Lane' });
    expect(codeOf(await ann.session.confirm(request))).toBe('not_staged');

    const { version } = latest(ann);
    await confirm(ann);
    for (const address of ['Elm Street', 'Mill Lane']) {
      await ann.agent('report_civic_issue', { draft, address });
      expect(await ann.toolNames()).not.toContain('submit_report');
    }
    expect((await ann.tries('confirm_draft', { version })).ok).toBe(false);
    await confirm(ann);
    await ann.does('set_report_photo', { draft, jpeg: Uint8Array.of(1) });
    expect(await ann.toolNames()).not.toContain('submit_report');
  });

  test('is its author’s alone, as are editing and undoing', async () => {
    const { ann, ben, settle } = await gather();
    const { draft } = await ben.does('report_civic_issue', LAMP);
    await settle();
    expect(codeOf(await ann.tries('confirm_draft', { version: latest(ben).version }))).toBe(
      'draft_changed',
    );
    expect(codeOf(await ann.agent('report_civic_issue', { draft, address: 'Here' }))).toBe(
      'not_yours',
    );
    await Promise.all([submit(ben, { draft }), submit(ann)]);
    await settle();
    expect(codeOf(await ann.agent('undo_last_action', { report: draft }))).toBe('not_yours');
    expect(codeOf(await ben.agent('report_civic_issue', { draft, address: 'Here' }))).toBe(
      'already_submitted',
    );
  });

  test('the fold ignores a submission that other code wrote without it', async () => {
    const { ann, ben, pair, settle } = await gather();
    const agent = await pair(ann, 'own-agent');
    const { draft } = await ann.does('report_civic_issue', LAMP);
    await settle();
    const { id: proposal, digest } = ann.view().proposals[0];
    const decision = ann.view().id;
    async function submitAs(friend, version: string) {
      await settle();
      const approvals = friend.replica
        .state()
        .ledger.records.filter(({ body }) => body.type === 'proposal.approve');
      await friend.replica.append(
        approvals.map(({ id }) =>
          entryRecord(decision, { type: 'submitted', version, approval: id }),
        ),
      );
      await settle();
      return ben.view().scene.terms.reports.get(draft).stage;
    }
    for (const { replica } of [agent, ben])
      await replica.append([{ type: 'proposal.approve', decision, proposal, digest, steps: [] }]);
    expect(await submitAs(agent, proposal)).toBe('draft');

    await confirm(ann);
    expect(await submitAs(ben, proposal)).toBe('draft');
    await ann.does('report_civic_issue', { draft, address: 'Mill Lane' });
    expect(await submitAs(agent, proposal)).toBe('draft');
    expect(await submitAs(agent, latest(ann).version)).toBe('draft');
    await confirm(ann);
    expect(await submitAs(agent, latest(ann).version)).toBe('kept');
  });
});

describe('a hazard', () => {
  test('gives guidance at once, needs its own acknowledgement, and has no undo', async () => {
    const { ann } = await gather({ zone: 'America/New_York' });
    const { safety, saved } = await ann.call('describe_issue_accessibly', {
      text: GAS.description,
    });
    expect([safety.hazards, saved]).toEqual([['gas'], false]);
    expect(safety.tellYourPersonNow).toContain('Call 911');

    await ann.agent('report_civic_issue', { ...GAS, dangerous: false });
    expect(codeOf(await ann.agent('confirm_submission', YES))).toBe('safety_unacknowledged');
    expect(await ann.agent('acknowledge_safety_guidance', { acknowledged: true })).toMatchObject({
      staged: true,
    });
    expect(codeOf(await confirm(ann))).toBe('safety_unacknowledged');
    await confirmStaged(ann);
    await confirm(ann);
    expect(await ann.agent('submit_report')).toMatchObject({ canUndo: false });
    expect(codeOf(await ann.agent('undo_last_action'))).toBe('no_undo');
  });

  test('a draft that hides its hazard cannot be confirmed, nor can one leave unsubmitted', async () => {
    const { ann, settle } = await gather();
    await ann.does('report_civic_issue', GAS);
    const { draft, version } = latest(ann);
    const content = { ...draft, after: version, hazards: [] };
    await ann.replica.append([
      { type: 'proposal.make', decision: ann.view().id, round: 0, content, note: '' },
    ]);
    await settle();
    expect(codeOf(await confirm(ann))).toBe('hazard_unmarked');
    expect(codeOf(await ann.tries('let_report_leave', { version }))).toBe('not_waiting');
  });

  test('a further hazard needs a further acknowledgement', async () => {
    const { ann } = await gather();
    const { draft } = await ann.does('report_civic_issue', GAS);
    await ann.does('acknowledge_safety_guidance', { acknowledged: true });
    await ann.does('report_civic_issue', {
      draft,
      description: 'Smells of gas, and a bin is on fire',
      dangerous: false,
    });
    expect(codeOf(await confirm(ann))).toBe('safety_unacknowledged');
  });
});

describe('drafting', () => {
  test.each([
    ['there is a huge pothole here', { category: 'road', address: undefined }, ['location']],
    ['Street light out on Elm Street 12', { category: 'light', address: 'Elm Street 12' }, []],
    ['Pothole on Cable Street', { category: 'road', address: 'Cable Street' }, []],
    ['Loch in der Karl-Marx-Straße 12a', { address: 'Karl-Marx-Straße 12a' }, []],
    ['pothole on the main road', { address: undefined }, ['location']],
    [
      'Sperrmüll in der Aachener Straße 75',
      { category: 'rubbish', address: 'Aachener Straße 75' },
      [],
    ],
    ['Scherben auf dem Radweg', { address: undefined }, ['location']],
    ['Graffiti near Ateneum', { category: 'graffiti', lat: expect.closeTo(60.17, 2) }, []],
  ])('%s', async (text, fields, missing) => {
    const { ann } = await gather();
    const reply = await ann.call('describe_issue_accessibly', { text });
    expect(reply.fields).toMatchObject(fields);
    expect(reply.questions.map(({ field }) => field)).toEqual(['dangerous', ...missing]);
  });

  test('refuses half a position, an unknown landmark and an unknown draft', async () => {
    const { ann } = await gather();
    const codeFor = async (input) =>
      codeOf(await ann.agent('report_civic_issue', { description: 'A pothole', ...input }));
    expect(await codeFor({ lat: 60 })).toBe('invalid_input');
    expect(await codeFor({ description: 'x'.repeat(2001) })).toBe('invalid_input');
    expect(await codeFor({ landmark: 'Atlantis Spaceport' })).toBe('unknown_landmark');
    expect(await codeFor({ draft: 'nothing' })).toBe('unknown_report');
    expect(await codeFor({})).toBeUndefined();
    expect(codeOf(await ann.call('check_duplicate_reports'))).toBe('not_placed');
  });

  test('a duplicate is graded with its reasons, and can be backed instead', async () => {
    const { ann, ben, settle } = await gather();
    const { draft } = await ben.agent('report_civic_issue', {
      description: 'A deep pothole near the tram stop',
      lat: 60.1706,
      lon: 24.9415,
    });
    const { matches } = await ben.call('check_duplicate_reports');
    expect(matches[0]).toMatchObject({
      grade: 'likely',
      report: 'example-1',
      reasons: ['17 m away', 'same category', 'much the same words', '2 days old'],
    });
    await ben.agent('back_report', { report: 'example-1', insteadOf: draft });
    await settle();
    expect(ann.view().scene.terms.reports.size).toBe(0);
    const { reports } = await ann.call('list_nearby_reports', {
      lat: 60.1706,
      lon: 24.9415,
      metres: 50,
    });
    expect(reports).toMatchObject([{ report: 'example-1', backers: 1, metres: 17 }]);
  });
});
