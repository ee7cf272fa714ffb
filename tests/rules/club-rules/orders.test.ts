import { describe, expect, test } from 'vitest';
import { readCampaign } from '../../../src/actions/core/store.js';
import { hasOrderOptions, orderOptions } from '../../../src/rules/club-rules/orders.js';
import { done, edit, records, row } from '../../support/campaign.js';
import { memoryStore } from '../../support/memory-store.js';
import { forcesOffered, kindOffered, targetsOffered } from '../offers.js';
import {
  after,
  afterOrders,
  allied,
  asked,
  battles,
  blamed,
  CANCEL,
  END_TURN,
  ordered,
  owned,
  RESOLVE,
  RUN_ORDERS,
  setting,
  UNDO,
} from '../turn-fixtures.js';
import { club, game, owners, purse, purses } from './fixtures.js';

const MARKET = {
  ...setting('Price of unclaimed land', 2),
  ...setting('Price of enemy land', 3),
  ...purse('Red', 10),
  ...purse('Blue', 10),
};
const games = (workbook) =>
  battles(workbook)
    .filter(({ Status }) => Status === 'Open')
    .map(({ Attacker, Defender }) => `${Attacker} v ${Defender}`);
const fielded = (workbook) => battles(workbook).map((battle) => [battle['Attacker Points'], battle['Defender Points']]);
const nextTurn = (workbook) => after(workbook, { ...END_TURN, postpone: true });

describe('a Claim', () => {
  test('extends the reach of the next, and of a Challenge typed before it', () => {
    const end = afterOrders(club(MARKET), ['Red', 'Challenge', 'East'], ['Red', 'Claim', 'Cross']);
    expect([owners(end).Cross, purses(end).Red, games(end)]).toEqual(['Red', 8, ['Red v Blue']]);
  });

  test('goes to the smaller realm, then by name, and the other fails unpaid', () => {
    const race = [
      ['Red', 'Claim', 'Cross'],
      ['Blue', 'Claim', 'Cross'],
    ];
    expect(owners(afterOrders(club(MARKET), ...race)).Cross).toBe('Blue');
    const end = afterOrders(club({ ...MARKET, ...owned('SW', '') }), ...race);
    expect([owners(end).Cross, purses(end).Blue]).toEqual(['Red', 10]);
    expect(records(end, 'Orders')[1]).toMatchObject({ Status: 'Done', Result: expect.stringContaining('fails') });
  });

  test.each([
    ['with no price set', club(purse('Red', 10)), ['Cross']],
    ['beyond the Purse', club({ ...MARKET, ...purse('Red', 3) }), ['Cross', 'North']],
    ['of their own land', club(MARKET), ['West']],
    ['with no Target', club(MARKET), ['']],
    ['of a stake', game({ Territory: 'Cross' }, MARKET), ['Cross']],
  ])('is refused %s', (_, workbook, targets) => {
    expect(blamed(ordered(workbook, ...targets.map((target) => ['Red', 'Claim', target])), RUN_ORDERS)).toEqual([
      'Orders!Target',
    ]);
  });

  describe("of an enemy's land", () => {
    const NO_LAND = { ...MARKET, ...setting('Reach', 'Anywhere'), 'Grades/Win': { Lead: 1 } };
    const won = after(game({}, NO_LAND), RESOLVE);
    const mayClaim = (workbook, player = 'Red', target = 'East') =>
      !blamed(ordered(workbook, [player, 'Claim', target]), RUN_ORDERS).length;

    test('is for the winner, in that turn and the next', () => {
      expect([won, nextTurn(won), nextTurn(nextTurn(won))].map((workbook) => mayClaim(workbook))).toEqual([
        true,
        true,
        false,
      ]);
      expect(mayClaim(won, 'Blue', 'West')).toBe(false);
    });

    test('dates from when a postponed game is resolved', () => {
      expect(mayClaim(after(nextTurn(nextTurn(game({}, NO_LAND))), RESOLVE))).toBe(true);
    });

    test('is allowed once for a win, even if the old orders are cleared away', () => {
      const claimed = afterOrders(won, ['Red', 'Claim', 'SE']);
      expect([owners(claimed).SE, purses(claimed).Red]).toEqual(['Red', 7]);
      expect(mayClaim({ ...claimed, Orders: claimed.Orders.slice(0, 1) })).toBe(false);
      expect(owners(after(after(claimed, UNDO), RUN_ORDERS)).SE).toBe('Red');
    });

    test('is allowed by a row that was marked Resolved by hand', () => {
      expect(mayClaim(game({ Status: 'Resolved' }, NO_LAND))).toBe(true);
    });
  });
});

describe('a Challenge', () => {
  const challenged = afterOrders(club(), ['Red', 'Challenge', 'Cross', 'Blue']);

  test.each([
    ['for unclaimed land, with no Opponent', club(), ['Red', 'Challenge', 'Cross'], 'Opponent'],
    ['to an ally', club(allied('Red', 'Blue')), ['Red', 'Challenge', '', 'Blue'], 'Opponent'],
    ['to oneself', club(), ['Red', 'Challenge', '', 'Red'], 'Opponent'],
    ["for a third player's land", club(owned('Cross', 'Green')), ['Red', 'Challenge', 'Cross', 'Blue'], 'Target'],
    ['for a Home', club(setting('Reach', 'Anywhere')), ['Red', 'Challenge', 'NE'], 'Target'],
    ['after another this turn', after(challenged, CANCEL), ['Red', 'Challenge', '', 'Green'], 'Player'],
    ['while an earlier one is open', nextTurn(challenged), ['Red', 'Challenge', '', 'Green'], 'Player'],
  ])('%s is refused', (_, workbook, order, header) => {
    expect(blamed(ordered(workbook, order), RUN_ORDERS)).toEqual([`Orders!${header}`]);
  });

  test('fails if its stake has just been taken up, and its player may then make another', () => {
    const end = afterOrders(club(), ['Red', 'Challenge', 'Cross', 'Blue'], ['Blue', 'Challenge', 'Cross', 'Red']);
    expect(games(end)).toEqual(['Blue v Red']);
    expect(games(afterOrders(end, ['Red', 'Challenge', 'North', 'Blue']))).toEqual(['Blue v Red', 'Red v Blue']);
  });

  test('shows how each army adds up', () => {
    const edits = {
      ...setting('Underdog bonus', 25),
      'Territories/SE': { Bonus: 100 },
      'Players/Green': { 'Next Game': -200 },
    };
    const end = afterOrders(club(edits), ['Green', 'Challenge', 'East']);
    expect(fielded(end)).toEqual([[1875, 2100]]);
    expect(battles(end)[0].Result).toContain('(2000 size + 75 as the underdog by 3 territories − 200 Next Game)');
    expect([end, after(end, CANCEL)].map((workbook) => row(workbook, 'Players', 'Green')['Next Game'])).toEqual([
      '',
      -200,
    ]);
  });

  test('asks a player with two games which gets their Next Game', () => {
    const workbook = ordered(
      club({ 'Players/Blue': { 'Next Game': 100 } }),
      ['Red', 'Challenge', '', 'Blue'],
      ['Blue', 'Challenge', '', 'Green'],
    );
    expect(asked(workbook, RUN_ORDERS)).toEqual({ to: 'Blue', options: ['Blue v Green', 'Red v Blue'] });
    expect(fielded(after(workbook, RUN_ORDERS, 'Red v Blue'))).toEqual([
      [2000, 2000],
      [2000, 2100],
    ]);
  });
});

describe('when everyone plays', () => {
  const league = (edits) => club({ ...setting('Pairings', 'Everyone plays'), ...edits });
  const drawAll = (workbook) =>
    battles(workbook)
      .filter(({ Status }) => Status === 'Open')
      .reduce(
        (book, { Battle }) =>
          after(edit(book, { [`Battles/${Battle}`]: { Winner: 'Draw' } }), { ...RESOLVE, battle: Battle }),
        workbook,
      );

  test('each meets every other before anyone twice', () => {
    let workbook = league();
    const rounds = [1, 2, 3].map(() => {
      const paired = after(workbook, RUN_ORDERS);
      workbook = nextTurn(drawAll(paired));
      return games(paired);
    });
    expect(rounds).toEqual([
      ['Gold v Green', 'Blue v Red'],
      ['Gold v Red', 'Green v Blue'],
      ['Gold v Blue', 'Green v Red'],
    ]);
  });

  test('a Challenge comes first, allies are not paired, and whoever is left out is named', () => {
    const { workbook, summary } = done(
      ordered(league(allied('Gold', 'Green')), ['Red', 'Challenge', '', 'Blue']),
      RUN_ORDERS,
    );
    expect(games(workbook)).toEqual(['Red v Blue']);
    expect(summary.filter((line) => line.includes('left out'))).toHaveLength(2);
  });

  test('no one is paired twice in a turn, unless their game is cancelled', () => {
    const paired = after(league(), RUN_ORDERS);
    expect(games(after(drawAll(paired), RUN_ORDERS))).toEqual([]);
    expect(games(after(after(paired, { ...CANCEL, battle: 'B1' }), RUN_ORDERS))).toEqual([
      'Blue v Red',
      'Gold v Green',
    ]);
  });

  test('a pairing is no Challenge', () => {
    expect(games(afterOrders(after(league(), RUN_ORDERS), ['Gold', 'Challenge', '', 'Red']))).toContain('Gold v Red');
  });
});

test('Give Order offers what is left after the orders that wait', () => {
  const workbook = ordered(club({ ...MARKET, ...purse('Red', 4) }), ['Red', 'Claim', 'Cross']);
  expect(targetsOffered(workbook, 'Red', 'Claim')).toEqual(['North', 'South']);
  expect(targetsOffered(workbook, 'Red', 'Challenge Blue')).toEqual(['East', 'North', 'South']);
  expect(kindOffered(workbook, 'Red', 'Challenge Blue').path.none).toBe('No stake');
  const spent = ordered(workbook, ['Red', 'Claim', 'North'], ['Red', 'Challenge', 'East']);
  expect(forcesOffered(spent, 'Red')).toEqual([]);
});

test('the quick way to say whether a player has any option agrees with the options', () => {
  const open = { 'Battles/B1': { Turn: 3, Attacker: 'Red', Defender: 'Blue' } };
  const forSale = { 'Campaign/Price of unclaimed land': { Value: 2 } };
  const cases = [{}, open, { ...open, ...forSale }, { ...open, ...forSale, 'Players/Red': { Purse: 2 } }];
  const said = cases.map((edits) => {
    const { campaign } = readCampaign(memoryStore(club(edits)));
    const red = campaign.players.find('Red');
    expect(hasOrderOptions(campaign, red)).toBe(orderOptions(campaign, red).forces.length > 0);
    return hasOrderOptions(campaign, red);
  });
  expect(said).toEqual([true, false, false, true]);
});
