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

  test.each([
    ['without its scheme', (secret) => `parley.example/join#${secret}`],
    ['as a phone capitalises it', (secret) => `Https://parley.example/join#${secret}`],
    ['cut short', (secret) => `parley.example/join#${secret.slice(0, -2)}`],
    ['as its fragment alone', (secret) => `the code is ${secret}.`],
    ['inside another link', (secret) => `https://mail.example/?to=%2Fjoin%23${secret}&a=1`],
    ['to a connector', (secret) => `https://parley.example/mcp/${secret.slice(0, 43)}`],
  ])('holds no link that was pasted %s', async (_, pasted) => {
    const [ann] = (await gather()).people;
    const secret = unwrap(await ann.replica.inviteFragment());
    await ann.does('propose_option', { option: 'n6', note: pasted(secret) });
    expect(await briefFor(ann)).not.toContain(secret.slice(17, 41));
  });

  test('keeps the words around a link as text', async () => {
    const [ann] = (await gather()).people;
    const note = 'See "https://menu.example/#mains"\nand "parley.example/join#1abc"\nTable #2';
    await ann.does('propose_option', { option: 'n6', note });
    const line = (await briefFor(ann)).split('\n').find((each) => each.includes('menu.example'));
    expect(JSON.parse(line).note).toBe(note.replace('#1abc', ''));
  });

  test('holds nothing of times that were marked in private', async () => {
    const { people, settle } = await createGroup(['Ann', 'Ben', 'Cy'], { kind: 'time' });
    const [ann, ben] = people;
    const dates = ['2099-01-06', '2099-01-07', '2099-01-08'];
    await ann.does('set_times', { dates, hours: { from: '09:00', to: '21:00', minutes: 60 } });
    const times = [{ from: '2099-01-08T13:00', to: '2099-01-08T15:00', mark: 'no' }];
    await ann.does('set_availability', { visibility: 'private', times, rest: 'yes' });
    await settle();
    const marksIn = async (friend) => (await briefFor(friend)).match(/"times":\[.*?\]/g);
    expect(await marksIn(ann)).toEqual(await marksIn(ben));
    expect(await marksIn(ann)).not.toBeNull();
  });

  test.each(['trip', 'cart'])(
    'on a %s is the same with a private limit as without',
    async (kind) => {
      const { people, settle } = await createGroup(['Ann', 'Ben', 'Cy'], { kind, sample: true });
      const [ann] = people;
      const before = await briefFor(ann);
      await ann.needs('at most 317', 'private');
      await settle();
      expect(await briefFor(ann)).toBe(before);
    },
  );

  test('on a cart says in what unit its amounts are', async () => {
    const [ann] = (await createGroup(['Ann'], { kind: 'cart', sample: true })).people;
    expect((await briefFor(ann)).split('TOOLS\n')[0]).toContain('minor units');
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

  test('keeps a backslash in a text', () => {
    const calls = [{ tool: 'add_choices', input: { choices: ['¯\\_(ツ)_/¯', 'C:\\.config'] } }];
    expect(unwrap(readReply(JSON.stringify(calls)))).toEqual(calls);
  });

  test('keeps a step that one list has twice, such as two equal expenses', () => {
    const list = `[${two},\n${two}]`;
    for (const text of [list, `${list}\n\nSo, again:\n${list}`])
      expect(unwrap(readReply(text))).toEqual([CALLS[1], CALLS[1]]);
  });

  test.each([
    ['broken_reply', json.slice(0, -12)],
    ['broken_reply', `[${one},`],
    ['broken_reply', `[${one}, {"to`],
    ['broken_reply', `[${one}, {"step": 2, ${two.slice(1)}]`],
    ['broken_reply', `[{"step": 1, ${one.slice(1)}, ${two}]`],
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
      'Keep a need that only your assistant knows. It rules out Place 2, and leaves 59 places.',
    ]);
    expect(ann.view().needs).toEqual([]);
    for (const { call } of steps) unwrap(await ann.session.execute(call));
    expect(ann.view().counts.works).toBe(29);
    expect(await preview('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject({
      code: 'unknown_tool',
    });
  });
});
