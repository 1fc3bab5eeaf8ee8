import { startMapServices } from '../support/map-services.ts';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, seenBy, write } from './support/agent.ts';
import {
  button,
  chooseFromMenu,
  needRow,
  openRoom,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test as story } from './support/story.ts';

const test = story.extend<{ outside: Awaited<ReturnType<typeof startMapServices>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  async outside({}, use) {
    const services = await startMapServices();
    await use(services);
    services.close();
  },
  server: ({ outside: { photon, overpass } }, use) =>
    use({ flags: ['--photon-url', photon, '--overpass-url', overpass] }),
});

test('a chat assistant helps with no set-up, by a brief and a pasted reply', async ({
  person,
  outside,
}) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  await stateNeed(ann, 'no sushi', 'Private');
  await chooseFromMenu(ann, /Ask my assistant/);
  async function copied() {
    await button(ann, 'Copy the brief').click();
    return ann.evaluate(() => navigator.clipboard.readText());
  }
  const brief = await copied();
  expect(brief).toContain('"title":"Friday dinner"');
  expect(brief).not.toContain('myPrivateNeed');
  expect(brief).not.toContain(new URL(ann.url()).hash.slice(1));
  await ann.getByLabel(/Include my private need/).check();
  expect(await copied()).toMatch(/"myPrivateNeed":"[^"]*sushi/i);

  const calls = [
    { tool: 'like_option', input: { option: 'nowhere' } },
    { tool: 'state_need', input: { visibility: 'shared', text: 'step-free' } },
    { tool: 'suggest_settings', input: { town: 'Lindenau' } },
  ];
  await ann
    .getByLabel('Paste the whole reply')
    .fill(`Gladly!\n\`\`\`json\n${JSON.stringify(calls)}\n\`\`\`\nEnjoy.`);
  await expect(sheet(ann)).toContainText('State “Wheelchair access”, with your name.');
  await expect(sheet(ann)).toContainText('There is no option “nowhere”.');
  expect(outside.requests).toEqual([]);
  await expectAccessible(ann);
  await ann.getByLabel('Paste the whole reply').fill(JSON.stringify(calls.slice(1)));
  await expect(sheet(ann)).not.toContainText('There is no option');
  await button(ann, 'Apply 2 steps').click();
  await expect(needRow(ann, /Wheelchair access/)).toBeVisible();
  await seenBy(ann).toMatchObject({ region: 'Lindenau' });
});

test('an agent fills an empty trip, and its person sees each row before a tap', async ({
  person,
}) => {
  const ann = await person();
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'Ghent', kind: 'trip' });
  const days = { firstDay: '2031-05-17', lastDay: '2031-05-18' };
  await write(ann, 'suggest_settings', { ...days, stops: ['Ghent'], budget: 150 });
  const rows = ['Castle', 'Boat tour', 'Belfry', 'Museum', 'Beer walk'].map((name, at) => ({
    name,
    type: 'activity',
    price: 10 + at,
    per: 'person',
  }));
  const { link, request } = await write(ann, 'suggest_entries', { what: 'items', rows });
  const asks = region(ann, 'Your agent asks');
  await expect(asks).toContainText('Each puts in €150');

  await ann.goto('about:blank');
  await ann.goto(link);
  await expect(asks).toContainText('Put 5 items in the catalogue?');
  await expect(asks.getByRole('listitem').last()).toContainText(/Beer walk.*€14.00 a person/);
  await expectAccessible(ann);
  await ann.setViewportSize(DESKTOP.viewport);
  await button(asks, 'Change').click();
  await expect(sheet(ann)).toContainText('How the rows are read');
  await button(sheet(ann), 'Import 5 rows').click();
  await expect(asks).toContainText('Each puts in €150');
  await confirmStaged(ann);
  await seenBy(ann).toMatchObject({
    counts: { works: 5 },
    requests: [{ outcome: 'confirmed' }, { id: request, outcome: 'confirmed' }],
  });
  await ann.goto(link);
  await expect(ann.getByText('You have confirmed that request already.')).toBeVisible();

  const inChatApp = await person();
  await inChatApp.goto(link);
  await expect(inChatApp.getByRole('heading')).toHaveText('Open this where your room is');
  await button(inChatApp, 'Copy the link').click();
  expect(await inChatApp.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test('every step of a reply is applied or named, and verdicts outlast a new choice', async ({
  person,
}) => {
  const ann = await person();
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'Films', kind: 'choice' });
  async function add(choice: string) {
    await ann.getByRole('textbox', { name: 'Add a choice' }).fill(choice);
    await button(ann, 'Add it').click();
    await expect(button(ann, `More about ${choice}`)).toBeVisible();
  }
  async function paste(...calls: object[]) {
    await chooseFromMenu(ann, /Ask my assistant/);
    await ann.getByLabel('Paste the whole reply').fill(JSON.stringify(calls));
  }
  const adding = (...names: string[]) => ({
    tool: 'suggest_entries',
    input: { what: 'choices', rows: names.map((name) => ({ name })) },
  });
  await add('Alien');
  const [{ id }] = (await call(ann, 'list_options')).options;
  const groups = [{ options: [id], verdict: 'out' }];
  const screening = { tool: 'screen_options', input: { groups, rest: 'works' } };
  const ruledOut = button(ann, 'Alien You ruled this out privately');

  await paste(adding('Rocky', 'Amélie'), screening);
  await button(ann, 'Apply 2 steps').click();
  await expect(ruledOut).toBeVisible();
  await add('Heat');
  await expect(ruledOut).toBeVisible();

  // A change that is not the reply's own still stops a step.
  await paste(adding('Up'), screening);
  await expect(button(ann, 'Apply 2 steps')).toBeEnabled();
  await write(ann, 'add_choices', { choices: ['Jaws'] });
  await button(ann, 'Apply 2 steps').click();
  await expect(sheet(ann)).toContainText(/Not applied: Keep a need.*The room has changed/);
});

test('steps that follow new settings are shown as those settings read them', async ({ person }) => {
  const ann = await person();
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'Bern', kind: 'trip' });
  const rows = [{ name: 'Boat', type: 'activity', price: 45, per: 'person' }];
  await chooseFromMenu(ann, /Ask my assistant/);
  await ann.getByLabel('Paste the whole reply').fill(
    JSON.stringify([
      { tool: 'suggest_settings', input: { currency: 'CHF' } },
      { tool: 'suggest_entries', input: { what: 'items', rows } },
    ]),
  );
  const steps = ann.getByRole('list', { name: 'What it would do' });
  await expect(sheet(ann)).toContainText('1 more step follows');
  await expect(steps).not.toContainText('Boat');
  await button(ann, 'Apply 1 step').click();
  await expect(steps).toContainText(/Boat.*CHF\s45.00 a person/);
  await button(ann, 'Apply 1 step').click();
  await expect(sheet(ann)).toBeHidden();
  await seenBy(ann).toMatchObject({ counts: { works: 1 } });
});
