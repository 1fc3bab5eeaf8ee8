import { expect } from '../browser/support/story.ts';
import { lacksEngines, test } from './engines.ts';
import { browserOf, memberIn } from './member.ts';

test.skip(lacksEngines('One room in three engines'));

type Member = ReturnType<typeof memberIn>;

function withoutEd25519() {
  const importKey = crypto.subtle.importKey.bind(crypto.subtle) as any;
  crypto.subtle.importKey = (...input) =>
    input[2] === 'Ed25519'
      ? Promise.reject(new DOMException('', 'NotSupportedError'))
      : importKey(...input);
}

/** Waits until all give the same answer, and gives it. */
async function agreed<State>(members: Member[], read: (member: Member) => Promise<State>) {
  let states: State[] = [];
  await expect(async () => {
    states = await Promise.all(members.map(read));
    for (const [at, { name }] of members.entries()) expect(states[at], name).toEqual(states[0]);
  }).toPass({ timeout: 30_000 });
  return states[0];
}

async function settle(members: Member[], option: string) {
  await members[0].write('propose_option', { option });
  for (const member of members) await member.tap('Approve');
  await members[0].tap('Settle on it');
  for (const member of members) await member.sees('It’s settled');
}

async function show(member: Member, title: string) {
  await member.click(`//nav/button[contains(., "${title}")]`);
}

const optionsOf = async (member: Member) => {
  const { options } = await member.call('list_options', { verdict: 'works' });
  return options.map(({ id }) => id) as string[];
};

test('Firefox, WebKit and a Chromium without Ed25519 decide together, and hold the same', async ({
  firefox,
  webkit,
  person,
  relay,
}) => {
  const page = await person({ timezoneId: 'America/St_Johns' });
  await page.addInitScript(withoutEd25519);
  const members = [firefox, webkit, browserOf('Chromium', page)].map(memberIn);
  const [ann, ben, cleo] = members;

  await test.step('they meet in a room', async () => {
    await ann.goto(relay.url);
    await ann.listen();
    await ann.tap('Pick a place');
    await ann.fill('Your name', 'Ann');
    await ann.tap('Open the room');
    await ann.tap('Share the link');
    await ann.sees('/join#');
    const link = /http\S+\/join#\S+/.exec(await ann.text())![0];
    await ann.click('//dialog//button[@aria-label="Close"]');
    for (const [member, name] of [
      [ben, 'Ben'],
      [cleo, 'Cleo'],
    ] as const) {
      await member.goto(link);
      await member.listen();
      await member.fill('Your name', name);
      await member.tap('Join');
    }
  });

  await test.step('a private need narrows the places of a pack', async () => {
    await ann.write('state_need', { visibility: 'shared', text: 'step-free' });
    await ben.write('state_need', { visibility: 'private', text: 'vegan' });
    await ben.write('set_ready');
    await ben.tap('Copy a reminder');
    await ben.sees('Copied');
    for (const member of [ann, cleo]) await member.write('set_ready');
    const { works } = await agreed(
      [ann, cleo],
      async (it) => (await it.call('sync_session')).counts,
    );
    expect((await ben.call('sync_session')).counts.works).toBeLessThan(works);
    const first = await agreed(members, async (member) => (await optionsOf(member))[0]);
    await settle(members, first);
    for (const member of [ann, cleo])
      expect(JSON.stringify((await member.call('sync_session')).needs)).not.toMatch(/vegan/i);
  });

  await test.step('a poll is held where engines know different clocks', async () => {
    await ann.write('add_decision', { kind: 'time', title: 'When?' });
    await ann.write('set_times', {
      zone: 'America/Edmonton',
      dates: ['2031-01-15', '2031-03-09'],
      hours: { from: '01:00', to: '05:00', minutes: 60, step: 60 },
    });
    for (const member of members) await show(member, 'When?');
    await agreed(members, async (member) => (await member.call('sync_session')).counts);
    for (const member of members)
      await member.write('set_availability', { visibility: 'shared', times: [], rest: 'yes' });
    await expect.poll(() => optionsOf(ann)).not.toEqual([]);
    const slots = await agreed(members, optionsOf);
    expect(slots.length).toBeGreaterThanOrEqual(4);
    await settle(members, slots[0]);
    await agreed(members, async (member) =>
      JSON.stringify(await member.call('export_calendar'))
        .match(/DT(START|END)[^\\]+/g)!
        .join(),
    );
  });

  await test.step('a reload finds it all again', async () => {
    // Each reads the times in it on their own clocks.
    const trailOf = async (member: Member) =>
      (await member.call('get_activity')).activity.map(({ at, what }) => [
        at,
        ...what.split(' ', 2),
      ]);
    const trail = await agreed(members, trailOf);
    for (const member of members) {
      expect(await member.faults(), member.name).toEqual([]);
      await member.reload();
      await member.sees('When?');
      await member.goto(relay.url);
      await member.listen();
      await member.click('//a[starts-with(@href, "/room#")]');
      expect(await trailOf(member), member.name).toEqual(trail);
    }
    await ben.click('//nav/button');
    await expect
      .poll(async () => JSON.stringify((await ben.call('sync_session')).needs))
      .toMatch(/vegan/i);
  });

  await test.step('each engine’s worker finds an equally good plan for a crew', async () => {
    const plans = await Promise.all(
      members.map(async (member) => {
        await member.goto(relay.url);
        await member.listen();
        // The list of rooms pushes the samples down as it arrives.
        await member.sees('Your rooms');
        await member.tap('Street festival (invented sample)');
        return member.call('solve_plan');
      }),
    );
    expect(plans).toMatchObject(members.map(() => ({ filled: 34, bestPossible: true })));
  });
});
