import { expect, it } from 'vitest';
import { stampUnder } from './dot-sprites.ts';

const pixel = (red, green, blue, alpha) =>
  new Uint32Array(Uint8Array.of(red, green, blue, alpha).buffer);

it('lays one pixel under another as a canvas would', () => {
  for (const above of [0, 9, 64, 128, 254, 255]) {
    for (const below of [9, 128, 255]) {
      const target = above ? pixel(20, 255, 255, above) : pixel(0, 0, 0, 0);
      stampUnder(
        { offsets: Int32Array.of(0), pixels: pixel(255, 10, 200, below), reach: 0 },
        target,
        0,
      );

      const alpha = above + below * (1 - above / 255);
      const mix = (over, under) => (over * above + under * (alpha - above)) / alpha;
      const wanted = [mix(20, 255), mix(255, 10), mix(255, 200), alpha];
      // A nearly clear pixel's colour hardly shows, so the error is weighed by what does.
      const errors = [...new Uint8Array(target.buffer)].map(
        (got, at) => Math.abs(got - wanted[at]) * (at < 3 ? alpha / 255 : 1),
      );
      expect(Math.max(...errors)).toBeLessThan(2.5);
    }
  }
});
