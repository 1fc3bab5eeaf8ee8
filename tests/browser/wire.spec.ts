import { recordsOfUpdate } from '@parley/client/sync/document.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { readSlot, slotOwnerOf } from '@parley/domain/records/slot-record.ts';
import { splitAddress } from '@parley/domain/wire/addressed.ts';
import { decodeFrame } from '@parley/domain/wire/frames.ts';
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { call } from './support/agent.ts';
import {
  approve,
  beDone,
  button,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  proposeFirst,
  region,
  stateNeed,
} from './support/room.ts';
import { expect, test } from './support/story.ts';

const TITLE = 'Surprise for Quentin';
const SHARED = ['Annabelle', 'Benedikt', 'Cleopatra', TITLE, 'no pizza'];
const PRIVATE = ['wheelchair', 'a view of the moon'];

test('the server reads nothing, and members read nothing private', async ({ person, relay }) => {
  const [ann, ben, cleo] = [await person(), await person(), await person()];
  const frames: Buffer[] = [];
  const requests: Buffer[] = [];
  for (const page of [ann, ben, cleo]) {
    page.on('request', (request) => {
      const [url] = request.url().split('#');
      requests.push(Buffer.from(JSON.stringify([url, request.headers(), request.postData()])));
    });
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => frames.push(Buffer.from(payload)));
      socket.on('framereceived', ({ payload }) => frames.push(Buffer.from(payload)));
    });
  }

  await openRoom(ann, 'Annabelle', { title: TITLE });
  const link = await inviteLink(ann);
  await join(ben, link, 'Benedikt');
  await stateNeed(ben, 'no pizza');
  await stateNeed(ann, PRIVATE[0], 'Private');
  await ann.getByRole('textbox', { name: 'What do you need?' }).fill(PRIVATE[1]);
  await ann.getByLabel(/Nice to have/).check();
  await button(ann, 'Add the need').click();
  await expect(needRow(ann, /moon/)).toBeVisible();
  await join(cleo, link, 'Cleopatra');
  await kept(ann);
  for (const page of [ann, ben, cleo]) await beDone(page);
  await expect(needRow(cleo, /^Private needs/)).toContainText('rule out');
  const told = [await call(ben, 'sync_session'), await call(cleo, 'get_activity')];
  const place = await proposeFirst(ben);
  for (const page of [ann, ben, cleo]) await approve(page, place);
  await button(ben, 'Settle on it').click();
  for (const page of [ann, ben, cleo]) await expect(region(page, 'Agreement')).toBeVisible();
  await kept(ben);

  await relay.kill('SIGTERM');
  const files = readdirSync(relay.data, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(joinPath(entry.parentPath, entry.name)));
  const onTheWire = frames.flatMap((frame) => {
    // A mailbox's frames come behind its address.
    const decoded = decodeFrame(frame) ?? decodeFrame(splitAddress(frame)![1])!;
    return 'records' in decoded ? decoded.records : [];
  });
  expect(Buffer.concat(files).includes(Buffer.from(onTheWire[0]))).toBe(true);
  const server = [...frames, ...requests, ...files, Buffer.from(relay.output())];
  expect(foundIn(server, [...SHARED, ...PRIVATE, link.slice(-24)])).toEqual([]);
  expect(foundIn([Buffer.from(JSON.stringify(told))], PRIVATE)).toEqual([]);

  for (const member of [ben, cleo]) {
    const readable = await allThatOpens(member, onTheWire);
    expect(foundIn(readable, SHARED)).toEqual(SHARED);
    expect(foundIn(readable, PRIVATE)).toEqual([]);
  }
  // The same search finds them on their owner's device, so it could have found them elsewhere.
  expect(foundIn(await allThatOpens(ann, onTheWire), PRIVATE)).toEqual(PRIVATE);
});

function foundIn(pieces: Uint8Array[], secrets: string[]) {
  const all = Buffer.concat(pieces);
  const texts = [
    all.toString('latin1'),
    all.toString('utf16le'),
    all.subarray(1).toString('utf16le'),
  ];
  return secrets.filter((secret) =>
    texts.some((text) => text.toLowerCase().includes(secret.toLowerCase())),
  );
}

/** A member's whole storage, and each record in it or on the wire opened with every key they have. */
async function allThatOpens(page: Page, onTheWire: Uint8Array[]) {
  const { stores, local } = await page.evaluate(readStorage);
  const saved = stores.values.find((value) => value.memberSecret);
  const keys = await Promise.all(saved.keys.map(sealingKeyOf));
  const owner = await slotOwnerOf(saved.memberSecret);
  const journal = stores.custom.filter((value) => value !== true);
  const stored = stores.updates.flatMap((update) => [...recordsOfUpdate(update).values()]);
  expect(stored.length).toBeGreaterThan(10);

  const readable = [
    Buffer.from(local + JSON.stringify(stores.values)),
    ...stores.updates,
    ...journal,
  ];
  for (const sealed of [...stored, ...onTheWire]) {
    for (const key of keys) {
      const opened = await key.open(sealed);
      if (!opened) continue;
      const slot = await readSlot(opened, owner);
      readable.push(opened, Buffer.from(JSON.stringify(slot?.own ?? '')));
    }
  }
  return readable;
}

async function readStorage() {
  const result = (request: IDBRequest) =>
    new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const stores: Record<string, any[]> = {};
  for (const { name } of await indexedDB.databases()) {
    const database: IDBDatabase = await result(indexedDB.open(name!));
    for (const store of database.objectStoreNames) {
      const values = await result(database.transaction(store).objectStore(store).getAll());
      (stores[store] ??= []).push(...values);
    }
  }
  return { stores, local: JSON.stringify([localStorage, sessionStorage]) };
}
