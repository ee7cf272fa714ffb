import { expect, test } from 'vitest';
import { crowd } from '../../../bench/crowds.js';

test.each([false, true])(
  'with 200 players on Stakes each face is under 1 MB, and has grown no faster than the campaign (games open: %s)',
  (isBusy) => {
    const [small, middling, large] = [50, 100, 200].map((count) =>
      Object.values(crowd(count, isBusy)).map((open) => {
        const sent = open();
        expect(sent).toContain(`"name":"Player ${count}"`);
        expect(sent).toContain('"problems":[]');
        return Buffer.byteLength(sent);
      }),
    );
    for (const [face, bytes] of large.entries()) {
      expect(bytes).toBeLessThan(1_000_000);
      // Twice as many more players add twice as much, and a square would add four times.
      expect(bytes - middling[face]).toBeLessThan(2.3 * (middling[face] - small[face]));
    }
  },
);
