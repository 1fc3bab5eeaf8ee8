/**
 * A cart of 5,000 changes, against one of 500. Four members made them, 25 each at a time without
 * seeing each other's: adds, claims, quantities, swaps and removals, under a shared cap. Of those
 * that waited, one in 50 was never answered, which keeps within the limit on pending ones, and the approvals and rejections come on top. Time is the
 * process's CPU time and memory is what stays alive, each the median of alternating runs. "Opening"
 * reads the room from disk, verifies every record and ends with the view. "The cart's fold" is that
 * part of it alone, from the first record.
 */
import { ok } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { listRooms, reopenRoom } from '@parley/client/replica/rooms.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { groundOf } from '@parley/domain/kinds/cart/consent/concerns.ts';
import { approvalDigestOf } from '@parley/domain/kinds/cart/consent/change-log.ts';
import { copyToDisk, openOfflineHost } from '../support/disk-device.ts';
import { befriend, createGroup } from '../support/group.ts';
import { createWorld, unwrap } from '../support/replicas.ts';
import { costOf, reportGrowth } from './measure.ts';

const SIZES = [500, 5000];
const WARM_UP = 100;
const ROUNDS = 5;
const FOLDS = 10;

async function writeCarts(scratch: string) {
  const { people, settle } = await createGroup(['Ann', 'Ben', 'Cat', 'Dev'], {
    kind: 'cart',
    sample: true,
  });
  const random = seededRandom(6);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const decision = people[0].view().id;
  const terms = (): any => people[0].view().scene.terms;
  const word = () => Array.from({ length: 6 }, () => pick([...'bcdfghklmprt'])).join('');
  let count = 0;

  function change() {
    const line = pick([...terms().basket.lines.keys()]);
    const goods = random() < 0.2 ? pick(terms().products) : { name: word(), price: 250 };
    const add = { type: 'add', goods, quantity: 1, claim: random() < 0.3 };
    const made = pick([
      ...Array(4).fill(add),
      ...[1, 2].map(() => ({ type: 'quantity', line, quantity: pick([1, 2, 3]) })),
      ...['claim', 'claim', 'remove', 'remove'].map((type) => ({ type, line })),
      { type: 'swap', line, goods },
    ]);
    const content = {
      nonce: `${count++}`,
      change: line ? made : add,
      ownShare: 0,
      clearance: {},
      rules: 2,
    };
    return { type: 'proposal.make', decision, round: 0, content, note: '' };
  }

  function answersOf({ id: member }) {
    const { changes } = terms();
    return [...changes.pending].flatMap((each) => {
      const assessment = changes.assess(each);
      const isIgnored = Number(each.content.nonce) % 50 === 0;
      if (isIgnored || !assessment?.awaited.includes(member)) return [];
      const said = { decision, proposal: each.id };
      if (random() < 0.2)
        return { type: 'proposal.respond', ...said, response: 'object', note: 'No' };
      const steps = assessment.concerns.filter((one) => one.member === member).map(groundOf);
      return { type: 'proposal.approve', ...said, steps, digest: approvalDigestOf(each.id, steps) };
    });
  }

  for (const size of [WARM_UP, ...SIZES]) {
    while (count < size) {
      if (count % 200 === 0) {
        const amount = terms().basket.shares().get(people[1].id) + 4000;
        await people[1].does('propose_change', {
          change: { type: 'budget', amount, private: false },
        });
      }
      const batches = people.map((person) => [
        ...answersOf(person),
        ...Array.from({ length: Math.min(25, size - count) }, change),
      ]);
      await Promise.all(people.map(({ replica }, at) => replica.append(batches[at])));
      await settle();
    }
    await Promise.all(people.map((person) => person.replica.append(answersOf(person))));
    await settle();
    const { changes, basket } = terms();
    const records = people[0].replica.state().ledger.records.length;
    console.log(
      `${size} changes: ${records} records, ${basket.lines.size} lines, ${changes.pending.size} pending`,
    );
    await copyToDisk(people[0].replica, join(scratch, `${size}`));
  }
  for (const { session } of people) await session.close();
}

async function open(folder: string) {
  const device = { ...createWorld().addDevice(), host: await openOfflineHost(folder) };
  const [{ room }] = await listRooms(device);
  const opening = await costOf(async () =>
    befriend(Object.assign(unwrap(await reopenRoom(device, room)), { device })),
  );
  const { kind, folded, scene } = opening.value.view();
  ok((scene.terms as any).changes.cases.size === Number(basename(folder)));
  const folds = async () =>
    Array.from({ length: FOLDS }, () =>
      // With another roster, the fold starts from the first record.
      kind.foldTerms(
        folded.entries,
        { ...scene.ledger, roster: Object.create(scene.ledger.roster) },
        folded.accepted,
      ),
    );
  await folds().then(() => undefined);
  const folding = await costOf(folds);
  await opening.value.session.close();
  await device.host.close();
  return {
    'opening, time': opening.ms,
    'opening, memory': opening.bytes / 2 ** 20,
    'the cart’s fold, time': folding.ms / FOLDS,
    'the cart’s fold, memory': folding.bytes / FOLDS / 2 ** 20,
  };
}

async function compare() {
  const scratch = mkdtempSync(join(tmpdir(), 'parley-cart-'));
  await writeCarts(scratch);
  reportGrowth('A cart of 5,000 changes against 500', scratch, SIZES, ROUNDS);
  rmSync(scratch, { recursive: true });
}

const [folder, size] = process.argv.slice(2);
if (folder) {
  await open(join(folder, `${WARM_UP}`));
  console.log(JSON.stringify(await open(join(folder, size))));
} else await compare();
