import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { readRegion } from '@parley/domain/kinds/place/readers/read-region.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { expect, it } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';

it('writes a pack once for a room, however many decisions use it', async () => {
  const file = new TextEncoder().encode('name,lat,lon\nKiosk,52.5,13.4\nCanteen,52.51,13.41\n');
  const { region } = unwrap(await readRegion(file, { name: 'Invented' }));
  const opening = openingWith(unwrap(writePack(region)));
  const { people, settle } = await createGroup(['Ann', 'Ben'], { opening });
  const [ann, ben] = people;
  await ann.does('open_decision', { kind: 'place', title: 'Next week', opening });
  await settle();

  const { decisions, ledger } = ben.session.state().room;
  expect(decisions.map(({ view }) => view.options.size)).toEqual([2, 2]);
  expect(ledger.records.filter(({ body }) => body.type === 'pack.part')).toHaveLength(1);
});
