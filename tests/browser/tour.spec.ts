import { expectAccessible } from './support/accessibility.ts';
import { confirmStaged } from './support/agent.ts';
import { beDone, button, needRow, proposeFirst, region, stateNeed } from './support/room.ts';
import { DESKTOP, expect, PHONE, test } from './support/story.ts';

const guide = (page) => page.getByRole('complementary', { name: 'Guide' });
const next = (page) => button(guide(page), 'Next').click();

test('someone on a phone tries it alone, doing each step themselves', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await page.getByRole('link', { name: 'Try it alone' }).click();
  await expect(needRow(page, /Wheelchair access/)).toContainText('Mika (invented)');
  await stateNeed(page, 'vegan', 'Private');
  await expectAccessible(page);
  await next(page);

  await needRow(page, /Vegan food/).hover();
  await page.mouse.down();
  await expect(guide(page)).toContainText('While you hold');
  await page.mouse.up();
  await next(page);

  await expect(page.getByText(/400 m.*brings back 1 place/)).toBeVisible();
  await button(page, 'Make this change').first().click();
  await next(page);
  await beDone(page);
  await expect(guide(page)).toContainText('the shortlist was drawn');
  await next(page);
  await expect(guide(page)).toContainText('was refused');
  await next(page);
  await confirmStaged(page);
  await next(page);
  await expect(
    page.getByRole('link', { name: 'OpenStreetMap', exact: true }).first(),
  ).toBeVisible();
  await button(guide(page), 'Start for real').click();
  await expect(region(page, 'Start something')).toBeVisible();
  await expect(region(page, 'Your rooms')).toBeHidden();
});

test('side by side, neither Mika nor the server sees the private need', async ({ person }) => {
  const page = await person(DESKTOP);
  await page.goto('/try');
  await button(guide(page), 'Side by side').click();
  await button(guide(page), 'Do it for me').click();
  await expect(needRow(region(page, 'You see'), /Vegan food/)).toBeVisible();
  await expect(region(page, 'Mika sees').getByRole('button', { name: /private need/i })).toHaveText(
    [/^Private needs/],
  );
  await expect(region(region(page, 'Mika sees'), 'What everyone needs')).not.toContainText(
    /vegan/i,
  );
  await expect(region(page, 'Server sees')).toContainText(/\d+ sealed records/);

  for (const task of ['press and hold', 'nothing works for you', 'Tap Done']) {
    await next(page);
    await expect(guide(page)).toContainText(task);
    await button(guide(page), 'Do it for me').click();
  }
  await next(page);
  await expect(guide(page)).toContainText('was refused');
  await next(page);
  await button(guide(page), 'Do it for me').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await next(page);
  await expect(guide(page)).toContainText('Everyone gets directions');
});

test('on a small phone, someone who says no to everything still gets to the end', async ({
  person,
}) => {
  const page = await person({ ...PHONE, viewport: { width: 360, height: 640 } });
  const doIt = () => button(guide(page), 'Do it for me').click();
  await page.goto('/try');
  await doIt();
  await next(page);
  await expect(needRow(page, /Wheelchair access/)).toBeInViewport();
  await doIt();
  await next(page);

  await expect(button(page, 'Make this change').first()).toBeInViewport({ ratio: 1 });
  const refusals = button(page, 'No, thanks');
  for (let left = await refusals.count(); left > 0; left = await refusals.count()) {
    const offer = await page.locator('.offers li p').first().innerText();
    await refusals.first().click();
    await expect(page.getByText(offer, { exact: true })).toBeHidden();
  }
  await expect(guide(page)).toContainText('Noor can instead');
  await doIt();
  await expect(guide(page)).toContainText('Noor gave up the pub');
  await next(page);
  await doIt();
  await next(page);
  await expect(guide(page)).toContainText('was refused');
  await next(page);
  await button(region(page, 'Your agent asks'), 'No, thanks').click();
  await expect(guide(page)).toContainText('You can approve by yourself');
  await doIt();
  await next(page);
  await expect(region(page, 'Agreement')).toBeVisible();
});

test('the guide does not credit the agent with what the person did', async ({ person }) => {
  const page = await person();
  await page.goto('/try');
  for (const step of [1, 2, 3, 4]) {
    await expect(guide(page)).toContainText(`${step} of 7`);
    await button(guide(page), 'Do it for me').click();
    if (step < 4) await next(page);
  }
  await proposeFirst(page);
  await next(page);
  await expect(guide(page)).toContainText('An agent of yours can propose a place.');
});
