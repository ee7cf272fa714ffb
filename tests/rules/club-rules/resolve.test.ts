import { describe, expect, test } from 'vitest';
import { done, edit, playOut, run, tables } from '../../support/campaign.js';
import {
  after,
  afterOrders,
  allied,
  asked,
  battles,
  blamed,
  CANCEL,
  column,
  owned,
  RESOLVE,
  setting,
  UNDO,
} from '../turn-fixtures.js';
import { club, GRADES, game, owners, purses } from './fixtures.js';

const STAKE = { Territory: 'East', 'Opened For': 'East' };
const scores = (attacker, defender) => ({ 'Attacker Score': attacker, 'Defender Score': defender });

describe('the grade', () => {
  test.each([
    [scores(54, 50), 'Draw', 2, 2],
    [scores(55, 50), 'Attacker wins', 3, 0.5],
    [scores(79, 50), 'Attacker wins', 3, 0.5],
    [scores(-10, 20), 'Defender wins', '', 5],
    [scores('10,3', 5.3), 'Attacker wins', 3, 0.5],
    [{ ...scores('', ''), Winner: 'blue' }, 'Defender wins', 0.5, 3],
    [{ ...scores(90, 10), Winner: 'Attacker' }, 'Attacker wins', 5, ''],
    [{ ...scores(90, 10), Winner: 'Defender' }, 'Defender wins', 0.5, 3],
    [{ ...scores(90, 10), Winner: 'draw' }, 'Draw', 2, 2],
  ])('of %j is %s, and pays %s and %s', (cells, Verdict, Red, Blue) => {
    const { workbook } = playOut(game(cells, { ...GRADES, ...setting('Draw gets', 2) }), RESOLVE);
    expect([battles(workbook)[0].Verdict, purses(workbook).Red, purses(workbook).Blue]).toEqual([Verdict, Red, Blue]);
  });

  test('of equal scores is a draw, even with a Lead of 0', () => {
    expect(battles(after(game(scores(5, 5), { 'Grades/Any': { Territories: 1 } }), RESOLVE))[0].Verdict).toBe('Draw');
  });

  test.each([
    ['a Winner who did not fight', game({ Winner: 'Green' }), 'Battles!Winner'],
    ['a missing score', game({ 'Attacker Score': '' }), 'Battles!Attacker Score'],
    ['two grades with one Lead', game({}, { ...GRADES, 'Grades/Close': { Lead: 5 } }), 'Grades!Lead'],
    ['allies', game({}, allied('Blue', 'Red')), 'Battles!Defender'],
    ['one ally among doubles', game({ Attacker: 'Red; Green' }, allied('Green', 'Blue')), 'Battles!Defender'],
    ['a player on both sides', game({ Defender: 'Blue; Red' }), 'Battles!Defender'],
    ['no Defender', game({ Defender: '' }), 'Battles!Defender'],
    ['a retired player', game({}, { 'Players/Red': { Retired: 2 } }), 'Battles!Attacker'],
  ])('is refused for %s, and the row can be cancelled', (_, workbook, cell) => {
    expect(blamed(workbook, RESOLVE)).toEqual([cell]);
    expect(owners(after(workbook, CANCEL))).toEqual(owners(workbook));
  });
});

describe('land', () => {
  const rout = (cells, edits) => game({ ...scores(90, 10), ...cells }, { ...GRADES, ...edits });

  test('at stake that was in reach as the battle opened is taken, in reach or not', () => {
    expect(owners(after(game(STAKE), RESOLVE)).East).toBe('Red');
  });

  test.each([
    ['a Home', 'NE', {}],
    ["a third player's", 'South', owned('South', 'Green')],
    ['Impassable', 'South', { 'Territories/South': { Terrain: 'Impassable' } }],
    ["the winner's", 'West', {}],
  ])('at stake that is %s spends the first try, and the second is a pick', (_, Territory, edits) => {
    const workbook = rout({ Territory, 'Opened For': Territory }, edits);
    expect(asked(workbook, RESOLVE).options).not.toContain(Territory);
    expect(owners(after(workbook, RESOLVE, 'Cross'))).toEqual({ ...owners(workbook), Cross: 'Red' });
  });

  test('just taken extends the reach, but never to a Home', () => {
    expect(asked(rout(), RESOLVE)).toEqual({ to: 'Red', options: ['Cross', 'North', 'South'] });
    expect(asked(rout(), RESOLVE, 'North').options).toEqual(['Cross', 'South']);
    expect(asked(rout(), RESOLVE, 'Cross').options).toEqual(['East', 'North', 'South']);
  });

  test('is all near a winner who has none', () => {
    const workbook = game({ Attacker: 'Green' }, setting('Far roll', 12));
    expect(asked(workbook, RESOLVE).options).toEqual(['Cross', 'East', 'North', 'SE', 'South']);
    expect(owners(after(workbook, RESOLVE, 'SE')).SE).toBe('Green');
  });

  test('needs the roll that the pick was told of, and a failed try is not repeated', () => {
    const rolls = {
      ...setting('Reach', 'Anywhere'),
      ...setting('Near roll', 3),
      ...setting('Far roll', 7),
      ...owned('Cross', 'Blue'),
    };
    const workbook = rout({}, rolls);
    expect(run(workbook, RESOLVE).question.text).toMatch(/Cross needs 3 or more.*East and SE need 7 or more/);
    expect(asked(workbook, RESOLVE, 'SE', 6).options).toEqual(['Cross', 'East', 'North', 'South']);
    expect(owners(after(workbook, RESOLVE, 'SE', 6, 'Cross', 3))).toMatchObject({ SE: 'Blue', Cross: 'Red' });
    expect(owners(after(workbook, RESOLVE, 'SE', 7, 'South'))).toMatchObject({ SE: 'Red', South: 'Red' });
  });

  test('is not taken when none is in reach, and the ruling says so', () => {
    const walled = Object.assign({}, ...['North', 'Cross', 'South'].map((name) => owned(name, 'Green')));
    expect(done(rout({}, walled), RESOLVE).summary.join()).toContain('2 tries lapse');
  });
});

describe('a game typed twice', () => {
  const again = (first, cells) =>
    edit(first, { 'Battles/': { Attacker: 'Blue', Defender: 'Red', Winner: 'Red', ...cells } });

  test('is noticed beside the Challenge that it repeats, though it names no stake', () => {
    const challenged = afterOrders(club(), ['Red', 'Challenge', 'Cross', 'Blue']);
    expect(done(again(challenged), { action: 'check' }).warnings).toMatchObject([
      { message: expect.stringContaining('typed twice') },
    ]);
  });

  test('is not seen in a game for another stake, or with other partners', () => {
    for (const cells of [{ Territory: 'Cross' }, { ...STAKE, Attacker: 'Blue; Green' }])
      expect(done(again(game(STAKE), cells), { action: 'check' }).warnings).toEqual([]);
  });
});

test('Correct Result uses the grades of the time, and keeps a later Claim', () => {
  const bought = afterOrders(after(game(STAKE, { ...GRADES, ...setting('Price of unclaimed land', 2) }), RESOLVE), [
    'Red',
    'Claim',
    'North',
  ]);
  const retyped = edit(bought, { 'Grades/Rout': { 'Winner Gets': 100 }, 'Battles/B1': { 'Attacker Score': 90 } });
  const corrected = after(retyped, { action: 'correct', battle: 'B1' }, 'SE');
  expect(owners(corrected)).toMatchObject({ East: 'Red', SE: 'Red', North: 'Red' });
  expect([purses(corrected).Red, corrected.Grades]).toEqual([3, retyped.Grades]);
  expect(tables(after(corrected, UNDO))).toEqual(tables(retyped));
});

test('a campaign with no Format row gets it back, and keeps the names of its columns', () => {
  const workbook = game(STAKE, { 'Territories/West': { Bonus: 50 } });
  const end = after({ ...workbook, Campaign: workbook.Campaign.filter(([name]) => name !== 'Format') }, RESOLVE);
  expect(end.Territories[0]).toEqual(workbook.Territories[0]);
  expect(column(end, 'Campaign', 'Value').Format).toBe(3);
});

test.each([
  ['Defender', 'Winner names the defender in spite of the score of 60 to 50'],
  ['Draw', 'Winner says Draw in spite of the score of 60 to 50'],
])('a Winner of %s says that it overrules the score', (Winner, why) => {
  const workbook = after(game({ ...STAKE, Winner }), RESOLVE);
  expect(column(workbook, 'Battles', 'Result').B1).toContain(why);
});

test('a winner who picks is told which land is the loser’s', () => {
  const { question } = run(game({}, owned('Cross', 'Blue')), RESOLVE);
  expect(question.text).toBe('Which territory do you take? Blue holds Cross.');
});

describe('when a correction changes the winner', () => {
  const CORRECT = { action: 'correct', battle: 'B1' };
  const turned = (workbook) => edit(workbook, { 'Battles/B1': scores(50, 60) });

  test('they pick their own land', () => {
    const ruled = after(game({}, setting('Reach', 'Anywhere')), RESOLVE, 'South');
    expect(asked(turned(ruled), CORRECT).to).toBe('Blue');
  });

  test('they meet the same roll, which belongs to the battle and the try', () => {
    const rolls = { ...setting('Reach', 'Anywhere'), ...setting('Near roll', 7), ...setting('Far roll', 7) };
    const ruled = after(game({}, rolls), RESOLVE, 'East', 12);
    expect(owners(after(turned(ruled), CORRECT, 'West'))).toMatchObject({ West: 'Blue', East: 'Blue' });
  });
});

test('a form that is saved twice adds one row', () => {
  const form = { action: 'enter-battle', fields: { attacker: 'Red; Green', defender: 'Blue' } };
  expect(run(after(club(), form), form).problems).toMatchObject([
    { message: expect.stringContaining('already entered') },
  ]);
});

test.each([
  ['supplies', 'supply'],
  ['gold', 'gold'],
  ['Victory Points', 'Victory Point'],
  ['pieces of eight', 'piece of eight'],
  ['torches', 'torch'],
  ['bonuses', 'bonus'],
  ['loaves', 'loaf'],
  ['pies', 'pie'],
  ['keys', 'key'],
  ['Chaos', 'Chaos'],
  ['Prowess', 'Prowess'],
])('one of a Currency of %s is 1 %s', (many, one) => {
  const grades = { 'Grades/Win': { Lead: 1, 'Winner Gets': 2, 'Loser Gets': 1 } };
  const told = done(game({}, { ...grades, ...setting('Currency', many) }), RESOLVE).summary.join(' ');
  expect(told).toContain(`2 ${many} for the win`);
  expect(told).toContain(`1 ${one} for the loss`);
});

test.each([
  [{}, 'Win takes no land, since it has no Territories on Grades.'],
  [STAKE, 'Win takes no land, since it has no Territories on Grades, so East does not change hands.'],
  [{ ...STAKE, Winner: 'Draw' }, expect.stringContaining('no land changes hands')],
])('a game in which nothing is taken says why: %j', (cells, why) => {
  expect(done(game(cells, { 'Grades/Win': { Lead: 1 } }), RESOLVE).summary).toContainEqual(why);
});
