// No mistake on the house rules' sheets becomes a rule that silently does nothing.
import { describe, expect, test } from 'vitest';
import { after, blamed, END_TURN, princes, RESOLVE, setting } from '../rules/turn-fixtures.js';
import { done, refused } from '../support/campaign.js';
import { withHeader, withTab } from '../support/skirmish.js';
import { actions, changed, counters, fought, marches, rules, sheet } from './marches.js';

const CHECK = { action: 'check' };
const warningsOf = (workbook) => done(workbook, CHECK).warnings.filter(({ message }) => !message.startsWith('One-way'));

test.each([
  ['After a gaem|Winner||Fame|1', 'When', /Did you mean After a game/],
  ['|Winner||Fame|1', 'When', /blank/],
  ['After a game|Winer||Fame|1', 'Who', /Did you mean Winner/],
  ['After a game|Bleu||Fame|1', 'Who', /Did you mean Blue/],
  ['After a game|||Fame|1', 'Who', /blank/],
  ['After a game|Winner; Loser||Fame|1', 'Who', /row for each/],
  ['After a game|Winner|Vilage|Fame|1', 'Where', /Did you mean Village/],
  ['After a game|Winner|not Mines|Fame|1', 'Where', /Did you mean Mine/],
  ['After a game|Winner|Unclamed|Fame|1', 'Where', /Did you mean Unclaimed/],
  ['After a game|Winner||Fmae|1', 'Gets', /Did you mean Fame/],
  ['After a game|Winner||Rerolls|1', 'Gets', /only Before a game/],
  ['Land is taken|Winner||Land|1', 'Gets', /cannot give Land/],
  ['After a game|Winner||Fame|', 'Amount', /blank/],
  ['After a game|Winner||Fame|1.5', 'Amount', /whole number/],
  ['After a game|Winner||Fame|101D6', 'Amount', /100 dice/],
  ['After a game|||Add tag|Vilage', 'Amount', /Did you mean Village/],
  ['After a game|||Remove tag|Rune; Mine', 'Amount', /one tag/],
  ['After a game|Winner||Fame|1|Territores held', 'For Each', /Did you mean Territories held/],
  ['After a game|Winner||Fame|1|Vilage held', 'For Each', /Did you mean Village/],
  ['After a game|Winner||Note|Hurrah|Turn', 'For Each', /no number/],
  ['After a game|Winner||Fame|1||Grian 3+', 'Only If', /Did you mean Grain/],
  ['After a game|Winner||Fame|1||Fame', 'Only If', /range/],
  ['After a game|Winner||Fame|1||Turn 3 to 1', 'Only If', /lower number first/],
  ['After a game|Winner||Fame|1||D6 7+', 'Only If', /no roll can pass/],
  ['After a game|Winner||Fame|1|||lots', 'Max', /whole number/],
])('"%s" is refused at its %s', (line, header, message) => {
  const workbook = fought(rules(line));
  for (const request of [RESOLVE, CHECK]) {
    expect(blamed(workbook, request)).toEqual([`Rules!${header}`]);
    expect(refused(workbook, request)[0]).toMatch(message);
  }
});

test.each([4, 6])('a range or dice that has become a date is named', (column) => {
  const workbook = fought(rules('After a game|Winner||Fame|1'));
  workbook.Rules[1][column] = new Date(2026, 0, 3);
  expect(refused(workbook, RESOLVE)[0]).toMatch(/^Rules![EG]2: .*date.*Plain text/);
});

test('a mistake stops only an action that would use its row', () => {
  const workbook = fought(rules('End of turn|Winner||Fame|1', 'Defender wins|Winner||Fmae|1'));
  expect(blamed(after(workbook, RESOLVE), END_TURN)).toEqual(['Rules!Who']);
});

test('a ruleset with forces on the map has no rules that give land', () => {
  expect(blamed({ ...princes({}), ...rules('End of turn|Player||Land|1') }, END_TURN)).toEqual(['Rules!Gets']);
});

test.each([
  ['Dragon', 'is like no other'],
  ['"Vilage"', 'is in quotes'],
])('the tag %s, which %s, is only a warning', (tag) => {
  const workbook = fought(rules(`After a game|Winner|${tag}|Fame|1`));
  expect(changed(workbook, RESOLVE)).toEqual({ 'Quarry Owner': 'Red' });
  expect(warningsOf(workbook)).toMatchObject([
    { cell: 'C2', message: expect.stringContaining('Nothing has or gives') },
  ]);
});

test.each([
  [counters('Team'), /^Counters!A2: .*uses the name/],
  [counters('War chest', 'WarChest'), /^Counters!A3: .*too/],
  [counters('Fame|Player|-1'), /^Counters!C2/],
  [actions('Draw'), /^Actions!A2/],
  [actions('Dig|None|Mine'), /^Actions!C2/],
  [actions('Dig|||weekly'), /^Actions!D2/],
  [{ Turns: sheet(['Turn', 'Army points'], 'Spring|500') }, /^Turns!A2/],
  [{ Turns: sheet(['Turn', 'Army pionts'], '1|500') }, /^Turns!B1: .*Did you mean Army points/],
])('Check Campaign finds a mistake on the other sheets', (sheets, problem) => {
  expect(refused(marches(sheets), CHECK)[0]).toMatch(problem);
});

test('a Score that is no counter is refused at its setting', () => {
  expect(refused(marches({}, { ...setting('Score', 'Fmae'), ...setting('Last turn', 2) }), END_TURN)[0]).toMatch(
    /^Campaign!.*Did you mean Fame/,
  );
});

test.each([
  [() => rules(...Array(501).fill('Draw|Player||Fame|1')), 500],
  [() => counters(...Array.from({ length: 51 }, (_, i) => `Tally ${i}`)), 50],
  [() => actions(...Array.from({ length: 101 }, (_, i) => `Deed ${i}`)), 100],
])('one row past a limit is refused', (make, most) => {
  expect(refused(marches(make()), END_TURN)[0]).toContain(`the most is ${most}`);
});

describe('Rules that was in use', () => {
  const played = after(marches(rules('End of turn|Player||Fame|1||Turn 9')), END_TURN);

  test.each([
    ['its tab', withTab(played, 'Rules', 'Ours'), /no Rules tab/],
    ['a column', withHeader(played, 'Rules', 'Only If', 'Provided'), /column Only If/],
  ])('must not lose %s', (_, workbook, message) => {
    expect(refused(workbook, END_TURN)[0]).toMatch(message);
  });

  test('can go once its rows have been cleared', () => {
    const { Rules: _, ...rest } = after({ ...played, Rules: played.Rules.slice(0, 1) }, END_TURN);
    expect(changed(rest, END_TURN)).toEqual({});
  });
});

test('a tab of the club’s own prose that is called Rules is ignored, with a warning', () => {
  const workbook = fought({ Rules: [['Be kind'], ['Paint your army']] });
  expect(changed(workbook, RESOLVE)).toEqual({ 'Quarry Owner': 'Red' });
  expect(warningsOf(workbook)).toMatchObject([{ sheet: 'Rules' }]);
});
