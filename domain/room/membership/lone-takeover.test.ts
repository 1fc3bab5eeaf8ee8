import { describe, expect, it } from 'vitest';
import { draftRoom, idOf } from '../../../tests/support/drafts.ts';

const ANN = { member: idOf('Ann') };

function afterBenTookOver() {
  const room = draftRoom();
  return { room, takeover: room.write('Ben', room.gather('Ben'), 'organiser.replaced') };
}

describe('Ben takes over in a pair, whatever his clock says', () => {
  it('and cannot remove Ann, who can take the role back', () => {
    const { room, takeover } = afterBenTookOver();
    const removal = room.write('Ben', takeover, 'member.removed', ANN);
    expect(room.fold()).toMatchObject({ organiser: 'Ben', present: ['Ann', 'Ben'] });
    room.write('Ann', removal, 'organiser.returned');
    expect(room.fold().organiser).toBe('Ann');
  });

  it('and cannot move her seat to a browser of his own', () => {
    const { room, takeover } = afterBenTookOver();
    const asked = room.askForSeat('Ann/other', takeover);
    const confirmed = room.write('Ben', asked, 'seat.confirmed', { request: asked.id });
    const move = room.write('Ben', confirmed, 'seat.settled', {
      ...ANN,
      device: idOf('Ann/other'),
    });
    const { counts, roster } = room.fold();
    expect([counts(confirmed), counts(move), roster.cuts]).toEqual([true, false, []]);
  });

  it('and cannot have a newcomer remove her', () => {
    const { room, takeover } = afterBenTookOver();
    const joined = room.join('Alias', takeover);
    const named = room.write('Ben', joined, 'organiser.named', { member: idOf('Alias') });
    room.write('Alias', named, 'member.removed', ANN);
    expect(room.fold()).toMatchObject({ organiser: 'Alias', present: ['Ann', 'Ben', 'Alias'] });
  });

  it('but a removal in a stored room of version 1 stands', () => {
    const { room, takeover } = afterBenTookOver();
    room.write('Ben', takeover, 'member.removed', ANN);
    for (const record of room.records) record.version = 1;
    expect(room.fold().present).toEqual(['Ben']);
  });
});

it('Ben may remove Ann if she handed over, or if someone backed his takeover', () => {
  const pair = draftRoom();
  const named = pair.write('Ann', pair.gather('Ben'), 'organiser.named', { member: idOf('Ben') });
  pair.write('Ben', named, 'member.removed', ANN);
  expect(pair.fold().present).toEqual(['Ben']);

  const three = draftRoom();
  const joined = three.gather('Ben', 'Cat');
  const backed = three.write('Cat', joined, 'organiser.backed', { member: idOf('Ben') });
  three.write('Ben', three.write('Ben', backed, 'organiser.replaced'), 'member.removed', ANN);
  expect(three.fold().present).toEqual(['Ben', 'Cat']);
});
