import { expect, test } from 'vitest';
import { playOut } from '../../support/built.js';
import { edit } from '../../support/campaign.js';
import { chanceFrom } from '../../whole-campaigns/generators/chance.js';
import { withHouseRules } from '../../whole-campaigns/generators/house-rules.js';
import { tryEveryFailure } from './every-failure.js';
import { STARTS, startOf } from './scenarios.js';

// House rules are written in the same way in every ruleset, and Club Rules has every effect.
const RULESET = 'Club Rules';
const START = withHouseRules(startOf(RULESET), RULESET, chanceFrom(Number(process.env.SEED ?? 1)));

function scenario(workbook, command) {
  const { workbook: after, answers } = playOut(workbook, command);
  return { title: command.action, workbook, command, answers, after };
}

const orders = scenario(START, { action: 'run-orders' });
const game = scenario(edit(orders.after, { 'Battles/B1': STARTS[RULESET].score }), { action: 'resolve' });
const award = scenario(START, { action: 'take', player: 'Red', name: 'Award' });

test('the game makes a Teams sheet and the columns of counters on its way', () => {
  const made = ({ Players, Teams }) => [Players[0].includes('Glory'), !!Teams?.[0].includes('Supply')];
  expect([made(game.workbook), made(game.after)]).toEqual([
    [false, false],
    [true, true],
  ]);
});

tryEveryFailure('House rules', [orders, game, award, scenario(game.after, { action: 'end-turn' })]);
