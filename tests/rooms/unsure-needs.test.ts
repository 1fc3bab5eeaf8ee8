import { previewNeed } from '@parley/domain/view/need-preview.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async () =>
  (await createGroup(['Ann', 'Ben'], { opening: await smallTown() })).people;
const state = (person, text) => person.call('state_need', { visibility: 'shared', text });

test('a typo is offered to the agent, and its suggestion is applied', async () => {
  const [ann] = await gather();
  const [guess] = (await state(ann, 'vegatarian')).stated;
  expect(guess).toMatchObject({ checkedBy: 'people', suggestions: ['Vegetarian food'] });
  expect((await state(ann, guess.suggestions[0])).stated).toMatchObject([{ checkedBy: 'rule' }]);
});

test('a reason is reported to its speaker, and never reaches the room', async () => {
  const [ann, ben] = await gather();
  expect(await state(ann, "I'm pregnant so no sushi")).toMatchObject({
    stated: [{ understood: 'No sushi' }],
    setAside: [{ text: "I'm pregnant" }],
  });
  await expect
    .poll(async () => JSON.stringify(await ben.call('sync_session')))
    .toContain('No sushi');
  expect(JSON.stringify(ann.view().needs.map(({ source }) => source))).not.toContain('pregnant');
});

test('“whatever” states nothing', async () => {
  const [ann] = await gather();
  expect(await state(ann, "Whatever, I'm easy")).toMatchObject({ stated: [], setAside: [{}, {}] });
});

test.each([
  ['vegan, wheelchiar and no bars', 'vegan; Wheelchair access; no bars'],
  ['pregnant so no suhsi', 'No sushi'],
  ['no smoking and dogs', 'no smoking; Dogs allowed'],
  ['ideally itallian', 'Italian if possible'],
])('choosing the first reading of “%s” leaves nothing unsure', async (text, draft) => {
  const [ann] = await gather();
  const speaker = { language: ENGLISH, visibility: 'shared', now: 0 };
  const preview = async (words) => (await previewNeed(ann.view(), words, speaker)).value;
  expect((await preview(text)).offers[0].readings[0].draft).toBe(draft);
  expect((await preview(draft)).offers).toEqual([]);
});
