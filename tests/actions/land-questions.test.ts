import { expect, test } from 'vitest';
import { TAKE_NOTHING, wording } from '../../src/campaign/referee/question.js';
import { GRADES, game } from '../rules/club-rules/fixtures.js';
import { waiting } from '../rules/offers.js';
import { RESOLVE, setting } from '../rules/turn-fixtures.js';
import { glory } from '../views/house.js';

test('each territory that may be taken comes with its facts, which are no part of the wording', () => {
  const rich = { 'Territories/Cross': { Value: 2, Tags: 'Fort; fort', Terrain: 'Forest' } };
  const [question] = waiting(game({}, { ...GRADES, ...setting('Reach', 'Anywhere'), ...rich }), RESOLVE);
  const factsOf = (option) => question.land[question.options.indexOf(option)];
  expect(['Cross', 'East', TAKE_NOTHING].map(factsOf)).toEqual([
    { value: 2, tags: ['Fort ×2'], terrain: 'Forest' },
    {},
    null,
  ]);
  expect(wording(question)).not.toContain('Forest');
});

test('players who are named as territories are not taken for land', () => {
  const workbook = glory({
    players: [{ name: 'North' }, { name: 'South' }],
    territories: [{ name: 'North' }, { name: 'South' }],
  });
  const [question] = waiting(workbook, { action: 'take', name: 'Raid' });
  expect([question.options, question.land]).toEqual([['North', 'South'], undefined]);
});
