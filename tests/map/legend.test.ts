import { expect, test } from 'vitest';
import { mapSvg } from '../../src/map/map-svg.js';
import { chartWith } from './charts.js';

const legend = (places) => mapSvg(chartWith(places)).svg.split('class="legend"')[1];

test('land that is owned is told from land that is held, where they differ', () => {
  const occupied = legend([{ owner: 0 }, { owner: 0, occupier: 2 }]);
  expect(occupied).toContain('Red (owns 2, holds 1)');
  expect(occupied).toContain('Blue (owns 0, holds 1)');
  expect(legend([{ owner: 0 }, { owner: 0 }])).toContain('Red (2)');
});

test('many different delays share one entry', () => {
  const places = [1, 2, 3, 4, 5, 6, 7].map((turns) => ({ battles: ['B1'], late: [{ battle: 'B1', turns }] }));
  expect(legend(places)).toContain('Game # turns late');
  expect(legend(places)).not.toContain('Game 2');
});
