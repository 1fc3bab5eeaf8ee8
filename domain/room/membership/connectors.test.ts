import { describe, expect, it } from 'vitest';
import { draftRoom, idOf } from '../../../tests/support/drafts.ts';
import { NOW } from './roster.ts';

const link = (room, by, after, name, admits = 'own-agent') =>
  room.write(by, after, 'invitation.made', {
    invitation: idOf(name),
    box: idOf(`box of ${name}`),
    salt: new Uint8Array(),
    admits,
    label: '',
    expiresAt: 0,
    isConnector: true,
  });
const enter = (room, device, after, name) =>
  room.write(device, after, 'device.added', { box: idOf(`box of ${device}`), label: '' }, name);
const connect = (room, device, after) =>
  enter(room, device, link(room, device.split('/')[0], after, `for ${device}`), `for ${device}`);

/** Ties go by hash, so each story is told with several sets of hashes. */
function story(title, tell) {
  it(title, () => {
    for (const salt of 'abcdef') tell(draftRoom('Ann', salt));
  });
}

describe('forbidding connectors', () => {
  story('shuts out every one, calls for a new key, and spares other agents', (room) => {
    const own = room.pair('Ben/laptop', room.gather('Ben', 'Cat'), 'own-agent');
    const both = connect(room, 'Cat/chat', connect(room, 'Ben/chat', own));
    const seen = room.write('Ben/chat', both, 'note');
    expect(room.fold().roster.connectorOwners()).toEqual([idOf('Ben'), idOf('Cat')]);

    const ban = room.write('Ann', seen, 'connectors.forbidden');
    const later = ['Ben/chat', 'Cat/chat', 'Ben/laptop'].map((it) => room.write(it, ban, 'note'));
    const racing = room.write('Cat/chat', seen, 'note');
    const { counts, roster } = room.fold();
    expect([seen, racing, ...later].map(counts)).toEqual([true, false, false, false, true]);
    expect(roster.connectorOwners()).toEqual([]);
    expect(roster.safeKey()).toBeUndefined();
  });

  story('wins against one that comes in meanwhile, even with a new member', (room) => {
    const all = room.gather('Ben');
    room.write('Ann', all, 'connectors.forbidden');
    const entries = [
      connect(room, 'Ben/chat', all),
      connect(room, 'Dan/chat', room.join('Dan', all)),
    ];
    const { counts, roster, present } = room.fold();
    expect(entries.map(counts)).toEqual([false, false]);
    expect(roster.connectorOwners()).toEqual([]);
    expect(present).toContain('Dan');
  });

  story('holds until it is lifted, which lets none of the earlier ones back', (room) => {
    const ban = room.write(
      'Ann',
      connect(room, 'Ben/old', room.gather('Ben')),
      'connectors.forbidden',
    );
    const during = connect(room, 'Ben/during', ban);
    const after = connect(room, 'Ben/new', room.write('Ann', ban, 'connectors.allowed'));
    const notes = ['Ben/old', 'Ben/new'].map((it) => room.write(it, after, 'note'));
    expect([during, after, ...notes].map(room.fold().counts)).toEqual([false, true, false, true]);
  });

  story('is the organiser’s alone', (room) => {
    const paired = connect(room, 'Ann/chat', room.gather('Ben'));
    for (const by of ['Ben', 'Ann/chat']) room.write(by, paired, 'connectors.forbidden');
    expect(room.fold().roster.forbidsConnectors(NOW)).toBe(false);
  });
});

story('a connector’s link shows before it is used, and never admits a person', (room) => {
  const all = room.gather('Ben');
  const asPerson = link(room, 'Ann', all, 'phone', 'own-device');
  link(room, 'Ben', all, 'chat');
  expect(room.fold().counts(asPerson)).toBe(false);
  expect(room.fold().roster.connectorOwners()).toEqual([idOf('Ben')]);
});
