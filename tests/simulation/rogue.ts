import { recordsIn, updateAdding } from '@parley/client/sync/document.ts';
import { identityOf } from '@parley/domain/records/keys.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { signRecord } from '@parley/domain/records/signed-record.ts';
import * as encoding from 'lib0/encoding';
import * as Y from 'yjs';
import { recordsFrame } from '../support/wire.ts';
import type { Moves, Turn } from './moves.ts';
import { FORGED } from './witness.ts';

/** Sends frames as a peer who has a copy of one phone's keys, and runs code of their own. */
async function sendAsRogue(
  { town, phone }: Turn,
  make: (key) => Promise<{ sealed?: Uint8Array[]; raw?: Uint8Array }>,
) {
  const key = await sealingKeyOf((await phone.saved()).keys.at(-1)!);
  const { sealed, raw } = await make(key);
  const socket = town.wire.addDevice('rogue').dial(key.address);
  if (sealed) socket.send(recordsFrame(sealed));
  if (raw) socket.send(raw);
  await town.pass(250);
  socket.close();
}

function forge(turn: Turn, { member, secret, body, parents }) {
  return sendAsRogue(turn, async (key) => {
    const record = await signRecord(
      { member, parents, at: 0, throughAgent: false, body },
      await identityOf(secret),
    );
    return { sealed: [await key.seal(record.bytes)] };
  });
}

const latest = ({ friend }: Turn) =>
  friend.replica
    .state()
    .ledger.records.slice(-1)
    .map(({ id }) => id);
const forgedNeed = ({ friend }: Turn) => ({
  type: 'need.set',
  decision: friend.view().id,
  name: FORGED,
  text: FORGED,
  test: { by: 'people' },
  required: true,
  state: 'active',
});

export const rogueMoves: Moves = {
  'signs as another member': [
    1,
    async (turn) => {
      const victim = turn.town.phones.find(({ friend }) => friend.id !== turn.friend.id);
      const secret = turn.chance(0.5)
        ? (await turn.phone.saved()).deviceSecret
        : turn.phone.device.chance.randomBytes(32);
      return (
        victim &&
        forge(turn, {
          member: victim.friend.id,
          secret,
          body: forgedNeed(turn),
          parents: latest(turn),
        })
      );
    },
  ],
  'claims an agreement that lacks approvals': [
    1,
    async ({ friend }) => {
      const { id: decision, round, proposals } = friend.view();
      const proposal = proposals.find(({ consent }) => !consent.complete);
      if (!proposal) return;
      const { content, digest, consent } = proposal;
      return friend.replica.append([
        {
          type: 'agreement',
          decision,
          round,
          content,
          digest,
          approvals: [...consent.approvals.values()],
        },
      ]);
    },
  ],
  'backdates a record after being shut out': [
    2,
    async (turn) => {
      const phone = turn.town.phones.find(
        ({ friend }) => friend.replica.state().shutOutBecause === 'removed',
      );
      if (!phone) return;
      const { member, deviceSecret: secret } = await phone.saved();
      const parents = [phone.friend.replica.state().ledger.members.get(member).joinedBy];
      // Through an accomplice, who still has the room's key.
      return forge(turn, { member, secret, body: forgedNeed(turn), parents });
    },
  ],
  'sends a deleting update, and noise': [
    1,
    (turn) =>
      sendAsRogue(turn, async (key) => {
        const held = turn.town.wire.store.rooms.get(key.address) ?? new Map();
        const document = new Y.Doc();
        Y.applyUpdate(document, updateAdding(new Map([...held].slice(0, 5)), document));
        recordsIn(document).clear();
        const update = Y.encodeStateAsUpdate(document);
        const tampered = [...held.values()]
          .slice(0, 1)
          .map((bytes) => bytes.map((byte, at) => (at === 60 ? byte ^ 1 : byte)));
        return {
          sealed: [update, await key.seal(update), ...tampered],
          raw: encoding.encode((encoder) => {
            encoding.writeUint8Array(encoder, Uint8Array.of(0, 2));
            encoding.writeVarUint8Array(encoder, update);
          }),
        };
      }),
  ],
};
