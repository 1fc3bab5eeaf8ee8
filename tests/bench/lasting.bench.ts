/**
 * One tap in a cart after four years of weekly lists, against one in its first week. Each week has
 * 30 items, which are added, ticked and cleared. "A tap" ticks an item, which is signed, sealed,
 * saved to disk, put in the Yjs document and folded, and ends with the new view. "Its fold" is the
 * way from the signed record to the view alone. Both are measured again once the room has gone on
 * from a summary. Time is the process's CPU time, the median of alternating rounds.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { libraryOnDisk } from '@parley/client/cli/library.ts';
import { reopenRoom } from '@parley/client/replica/rooms.ts';
import { offerSummary } from '@parley/client/session/going-on.ts';
import { proposeChange } from '@parley/domain/kinds/cart/commands/proposing.ts';
import { isStub } from '@parley/domain/room/going-on/summary.ts';
import { HeldRecords } from '@parley/domain/room/held-records.ts';
import { createProjector } from '@parley/domain/view/project-room.ts';
import { copyToDisk, openOfflineHost } from '../support/disk-device.ts';
import { befriend } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { cartAfter } from '../support/weekly-lists.ts';
import { costOf, median, report } from './measure.ts';

const WEEKS = 208;
const ROUNDS = 11;
const TAPS = 20;

const scratch = mkdtempSync(join(tmpdir(), 'parley-lasting-'));

async function msEach(work: (turn: number) => Promise<unknown>) {
  const start = process.cpuUsage();
  for (let turn = 0; turn < TAPS; turn++) await work(turn);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / TAPS;
}

/** The same cart on disk, and a second fold of its records that has no store. */
async function contender(name: string, { replica: inMemory }) {
  await copyToDisk(inMemory, join(scratch, name));
  const device = { ...inMemory.device, host: await openOfflineHost(join(scratch, name)) };
  const opening = await costOf(async () =>
    befriend(Object.assign(unwrap(await reopenRoom(device, inMemory.room)), { device })),
  );
  const { session, replica, view } = opening.value;
  const { ledger, self } = replica.state();
  const { history } = ledger.roster;
  const copiesSince = (size) => history.since(size).flatMap((it) => (isStub(it) ? [] : { ...it }));
  const held = new HeldRecords(replica.room);
  const project = createProjector(libraryOnDisk);
  const fold = (records) => (held.add(records), project({ ...held.fold(), slots: [], self }, 0));
  await fold(copiesSince(0));
  const lines = [...(view().scene.terms as any).basket.lines.keys()];
  const times = { 'A tap': [], 'Its fold': [] };

  async function round(state: string) {
    const { size } = history;
    const tap = async (turn) =>
      unwrap(
        await session.run(proposeChange, { change: { type: 'tick', line: lines[turn], state } }),
      );
    times['A tap'].push(await msEach(tap));
    const written = copiesSince(size);
    times['Its fold'].push(await msEach((turn) => fold([written[turn]])));
  }
  return { name, opening: opening.ms, times, round, close: () => session.close() };
}

const young = await contender('week one', await cartAfter(0));
const ann = await cartAfter(WEEKS);
const old = await contender(`after ${WEEKS} weeks`, ann);
unwrap(await offerSummary(ann.replica, ann.session.state().room));
while (ann.replica.state().fill !== 'ample' || (await ann.replica.idle()))
  await ann.session.settled().then(() => new Promise(setImmediate));
const goneOn = await contender('after going on', ann);

for (let round = 0; round < ROUNDS; round++)
  for (const each of [young, old, goneOn]) await each.round(round % 2 === 0 ? 'bought' : 'open');
for (const { name, times } of [old, goneOn])
  for (const work of Object.keys(times)) {
    const [ms, first] = [median(times[work]), median(young.times[work])];
    const figures = `${(ms / first).toFixed(1)}× (${ms.toFixed(1)} against ${first.toFixed(1)} ms)`;
    report(`${work} ${name}, against week one`, figures, 'at most 2×', ms <= 2 * first);
  }
console.log(
  `       Opening it: ${goneOn.opening.toFixed(0)} ms after going on, ${old.opening.toFixed(0)} ms before`,
);
for (const each of [young, old, goneOn]) await each.close();
rmSync(scratch, { recursive: true });
process.exit(0);
