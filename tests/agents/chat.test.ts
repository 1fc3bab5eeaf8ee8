import { briefOn } from '@parley/client/assistant/brief.ts';
import { previewOf } from '@parley/client/assistant/preview.ts';
import { readReply } from '@parley/domain/commands/agent/read-reply.ts';
import { KIND_NAMES } from '@parley/domain/kinds/list.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async () => createGroup(['Ann', 'Ben', 'Cy'], { opening: await smallTown() });
const briefFor = async ({ session, view }, ticked = []) =>
  unwrap(await briefOn(session, view().id, ticked));

describe('the brief', () => {
  test('is the same with a private need as without, until that is ticked', async () => {
    const { people, settle } = await gather();
    const [ann] = people;
    const before = await briefFor(ann);
    await ann.does('set_origin', { lat: 50.0012, lon: 8.0034 });
    await ann.needs('dogs allowed, within 300 m', 'private');
    await settle();
    expect(await briefFor(ann)).toBe(before);
    expect(
      await briefFor(
        ann,
        ann.view().needs.filter(({ label }) => /dog/i.test(render(label))),
      ),
    ).toMatch(/"myPrivateNeed":"Dogs/);
  });

  test('holds no link to the room, even one that a member pasted', async () => {
    const [ann] = (await gather()).people;
    const secret = unwrap(await ann.replica.inviteFragment());
    await ann.does('propose_option', {
      option: 'n6',
      note: `https://parley.example/join#${secret}`,
    });
    const brief = await briefFor(ann);
    expect(brief).toContain('parley.example/join');
    for (const part of [secret.slice(-12), ann.replica.room]) expect(brief).not.toContain(part);
  });

  test.each(KIND_NAMES)('on a %s offers something to do, and fits a chat', async (kind) => {
    const [ann] = (await createGroup(['Ann'], { kind, sample: true })).people;
    const brief = await briefFor(ann);
    expect(brief.split('TOOLS\n')[1]).toMatch(/^\{"name":/);
    expect(brief.length).toBeLessThan(25_000);
    expect(readReply(brief)).toMatchObject({ code: 'no_calls' });
  });
});

describe('a pasted reply', () => {
  const CALLS = [
    { tool: 'state_need', input: { visibility: 'private', text: 'no "sushi" {ever}' } },
    { tool: 'like_option', input: { option: 'n6' } },
  ];
  const json = JSON.stringify(CALLS, null, 2);
  const [one, two] = CALLS.map((call) => JSON.stringify(call));

  test.each([
    ['bare', json],
    [
      'fenced, among prose with braces',
      `Sure {name}! See [1]:\n\n\`\`\`json\n${json}\n\`\`\`\nIt's "done" :}`,
    ],
    ['quoted', json.replace(/^/gm, '> ')],
    ['in two blocks', `First:\n\`\`\`\n${one}\n\`\`\`\nThen \`${two}\`.`],
    ['in a wrapper', `{"calls": ${json}}`],
    ['repeated in a summary', `${json}\n\nSo, again:\n${json}`],
    ['escaped as Markdown', json.replace(/[_[\]]/g, '\\$&')],
    [
      'with Windows line ends and hard spaces',
      json.replaceAll('\n', '\r\n').replaceAll('  ', '\u00a0 '),
    ],
    ['with comments and trailing commas', json.replace('"n6"', '"n6", // the best\n')],
    ['with bare keys', json.replace(/"(\w+)":/g, '$1:')],
  ])('is read %s', (_, text) => expect(readReply(text)).toEqual({ ok: true, value: CALLS }));

  test('is read with a phone’s quotation marks', () =>
    expect(unwrap(readReply(two.replace(/"([^"]*)"/g, '“$1”')))).toEqual([CALLS[1]]));

  test.each([
    ['broken_reply', json.slice(0, -12)],
    ['no_calls', 'I would go for the Thai place.'],
    ['too_long', 'x'.repeat(100_001)],
    ['broken_reply', '{"tool":'.repeat(12_000)],
  ])('is refused as %s', (code, text) => expect(readReply(text)).toMatchObject({ code }));

  test('changes nothing until it is applied, and cannot approve', async () => {
    const [ann] = (await gather()).people;
    const { proposal } = await ann.does('propose_option', { option: 'n6' });
    const preview = (tool, input) => previewOf(ann.session, ann.view().id, { tool, input });
    const steps = [
      await preview('state_need', { visibility: 'private', text: 'vegan' }),
      await preview('screen_options', {
        groups: [{ options: ['n2'], verdict: 'out' }],
        rest: 'works',
      }),
    ].map(unwrap);
    expect(steps.map(({ question }) => render(question))).toEqual([
      'State “Vegan food”, privately.',
      'Keep a need that only your assistant knows. It rules out 1 place, and leaves 59 places.',
    ]);
    expect(ann.view().needs).toEqual([]);
    for (const { call } of steps) unwrap(await ann.session.execute(call));
    expect(ann.view().counts.works).toBe(29);
    expect(await preview('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject({
      code: 'unknown_tool',
    });
  });
});
