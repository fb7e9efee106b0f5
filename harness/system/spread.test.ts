import fc from 'fast-check';
import { spread } from './spread';

test('as many items as were asked for are taken, in order, with gaps that differ by one at most', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 300 }), (length, count) => {
      const taken = spread([...Array(length).keys()], count);
      const gaps = taken.map((item, index) => (taken[index + 1] ?? length) - item);
      expect(taken).toHaveLength(Math.min(length, count));
      expect(taken[0]).toBe(0);
      expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThanOrEqual(1);
    }),
    { seed: 3 },
  );
});
