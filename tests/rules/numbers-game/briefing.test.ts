import { expect, test } from 'vitest';
import { afterOrders, battles, numbers } from '../turn-fixtures.js';

test.each([
  [0, 5, 'Blue has no points there to field'],
  [1, 1, 'Blue is Standing Firm, and fields 1 point.'],
  [1, 5, 'Standing Firm fields 1 point;'],
  [2, 2, 'Blue is Standing Firm, and fields 2 points.'],
  [2, 5, 'Standing Firm fields 2 points;'],
  [3, 3, 'fields all 3 (bar one or two).'],
])('a garrison of %i, attacked by %i, is told "%s"', (Points, moved, words) => {
  const workbook = afterOrders(numbers({ 'Territories/Cross': { Points } }), ['West', 'Cross', moved]);
  expect(battles(workbook)[0].Result).toContain(words);
});
