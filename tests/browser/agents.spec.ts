import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, seenBy, toolNames, write } from './support/agent.ts';
import { button, chooseFromMenu, kept, needRow, openRoom, region, sheet } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

test('three agents do all but the consent, through native WebMCP', async ({ person }) => {
  const [ann, ben, cleo] = [await person(DESKTOP), await person(), await person()];
  const everyone = [ann, ben, cleo];
  await ann.goto('/');
  await expect.poll(async () => (await toolNames(ann)).sort()).toEqual(['list_rooms', 'open_room']);
  const { link } = await call(ann, 'open_room', { name: 'Ann', title: 'Friday dinner' });
  expect(await call(ann, 'sync_session')).toMatchObject({ manifest: {}, counts: { works: 428 } });
  await write(ann, 'set_area', { lat: 60.1685, lon: 24.944, metres: 300 });
  await write(ann, 'state_need', { visibility: 'shared', text: 'step-free, a pub' });
  await kept(ann);

  await ben.goto(link);
  await call(ben, 'join_room', { name: 'Ben' });
  const room = ann.url();
  await ann.goto('about:blank');
  await cleo.goto(link);
  await call(cleo, 'join_room', { name: 'Cleo' });
  await ann.goto(room);

  await expect(needRow(ben, /Wheelchair access/)).toBeVisible();
  await ben.context().setOffline(true);
  await write(ben, 'state_need', { visibility: 'private', text: 'no pubs' });
  await ben.context().setOffline(false);
  const [{ id: need }] = (await write(cleo, 'state_need', { visibility: 'agent' })).stated;
  const groups = [{ matching: 'fast food', verdict: 'out' }];
  expect(await write(cleo, 'screen_options', { need, groups, rest: 'works' })).toMatchObject({
    withoutVerdict: 0,
  });

  for (const page of everyone) await kept(page);
  await seenBy(ann).toMatchObject({ situation: 'open' });
  for (const page of everyone) await write(page, 'set_ready');
  await seenBy(ann).toMatchObject({ situation: 'stuck' });
  for (const page of [ann, cleo]) {
    const told = await Promise.all(
      ['sync_session', 'list_offers', 'get_activity'].map((tool) => call(page, tool)),
    );
    expect(JSON.stringify(told)).not.toMatch(/no pubs/i);
  }

  const { offers } = await call(ben, 'list_offers');
  const { id: offer } = offers.find((each) => /nice-to-have/.test(each.offer));
  expect(await write(ben, 'respond_to_offer', { offer, response: 'accept' })).toMatchObject({
    staged: true,
  });
  await expectAccessible(ben);
  await confirmStaged(ben);
  await seenBy(ann).toMatchObject({ situation: 'open' });

  const [best] = (await call(ann, 'list_options')).options;
  const { proposal } = await write(ann, 'propose_option', { option: best.id });
  for (const page of everyone) {
    await seenBy(page).toMatchObject({ proposals: [{ stage: 'approving' }] });
    await write(page, 'respond_to_proposal', { proposal, response: 'approve' });
    expect(await toolNames(ann)).not.toContain('lock_agreement');
    await confirmStaged(page);
  }
  expect(await write(ann, 'lock_agreement')).toMatchObject({ agreed: best.name });
  for (const page of everyone) {
    const { name, directions } = await write(page, 'plan_arrival', { mode: 'foot' });
    expect(name).toBe(best.name);
    expect(JSON.stringify(directions)).toContain('geo:60.1');
    expect(await toolNames(page)).not.toContain('state_need');
  }
});

test('the drawer runs a tool by hand, and a refusal enters the trail', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  await chooseFromMenu(ann, /tools/i);
  await button(sheet(ann), 'state_need').click();
  const input = ann.getByLabel('Input, as JSON');
  await input.fill('{"visibility":"shared","txt":"vegan"}');
  await button(ann, 'Run state_need').click();
  await expect(region(ann, 'Calls')).toContainText('“txt” is not an input here');
  await input.fill('{"visibility":"shared","text":"vegan"}');
  await button(ann, 'Run state_need').click();
  await expect(region(ann, 'Calls')).toContainText('"understood": "Vegan food"');
  await expect(button(sheet(ann), 'withdraw_need')).toBeVisible();
  await expectAccessible(ann);

  const { activity } = await call(ann, 'get_activity');
  expect(activity.slice(0, 2)).toMatchObject([
    { what: 'Ann needs: Vegan food', throughAgent: true },
    { what: expect.stringContaining('state_need was refused') },
  ]);
});
