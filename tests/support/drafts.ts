import { FORMAT_VERSION } from '@parley/domain/records/envelope.ts';
import { History } from '@parley/domain/records/history.ts';
import { foldMembership } from '@parley/domain/room/membership/fold.ts';
import { createHash } from 'node:crypto';

export const idOf = (name: string) => createHash('sha256').update(name).digest('base64url');

/**
 * Records as the fold gets them, without the signing. An author is `Ann` or `Ann/laptop`, and
 * each record names its parents itself, so that a story can race or backdate whatever it likes.
 */
export function draftRoom(founder = 'Ann', salt = '') {
  const records = [];
  const newcomer = (author) => ({ box: idOf(`box ${author}`), label: '' });

  function write(author, after, type, said = {}, link = undefined) {
    const record = {
      id: idOf(`${salt} ${records.length}`),
      version: FORMAT_VERSION,
      member: idOf(author.split('/')[0]),
      device: idOf(author),
      invitation: link && idOf(link),
      parents: [after].flat().map(({ id }) => id),
      at: 0,
      throughAgent: false,
      body: { type, ...said },
    };
    records.push(record);
    return record;
  }

  const opened = write(founder, [], 'room.opened', {
    title: 'Dinner',
    name: founder,
    key: idOf('first key'),
    ...newcomer(founder),
  });

  const room = {
    records,
    opened,
    write,
    invite: (author, after, link, admits = 'anyone', expiresAt = 0) =>
      write(author, after, 'invitation.made', {
        invitation: idOf(link),
        salt: new Uint8Array(),
        admits,
        expiresAt,
        ...newcomer(link),
      }),
    join: (name, after, link = 'link') =>
      write(name, after, 'member.joined', { name, ...newcomer(name) }, link),
    pair: (device, after, admits = 'own-device', by = device.split('/')[0]) =>
      write(
        device,
        room.invite(by, after, `for ${device}`, admits),
        'device.added',
        newcomer(device),
        `for ${device}`,
      ),
    askForSeat: (device, after, link = 'link') =>
      write(device, after, 'seat.asked', newcomer(device), link),
    /** Each joins after the last, by one link. Gives the last join. */
    gather: (...names) =>
      names.reduce((last, name) => room.join(name, last), room.invite(founder, opened, 'link')),

    fold(order = records) {
      const history = new History(opened.id);
      history.add(order);
      const membership = foldMembership(history);
      const { ledger } = membership;
      const counted = new Set(ledger.records.map(({ id }) => id));
      return {
        ...membership,
        roster: ledger.roster,
        counts: ({ id }) => counted.has(id),
        present: [...ledger.members.values()]
          .filter(({ goneBy }) => !goneBy)
          .map(({ name }) => name),
        organiser: ledger.members.get(ledger.organiser).name,
      };
    },
  };
  return room;
}
