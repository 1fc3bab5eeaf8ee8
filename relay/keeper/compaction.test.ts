import { expect, it } from 'vitest';
import { nextCompaction } from './compaction.ts';
import { storedName } from './record-store.ts';

it('compacts eight times the share that was forgotten, and so comes round to every room', () => {
  const rooms = Array.from({ length: 2000 }, (_, at) => storedName(`${at}`));
  const reached = new Set<string>();
  let cursor = 0.9;
  for (let day = 0; day < 13; day++) {
    const next = nextCompaction(cursor, 0.01);
    const compacted = rooms.filter((room) =>
      next.stretches.some(({ from, to }) => room >= from && room < to),
    );
    expect(compacted.length / rooms.length).toBeCloseTo(0.08, 1);
    for (const room of compacted) reached.add(room);
    cursor = next.cursor;
  }
  expect(reached.size).toBe(rooms.length);
});
