import { describe, expect, test } from 'vitest';
import { done, edit, records, refused, row, tables } from '../support/campaign.js';
import {
  CHECK,
  CLUB_RULES,
  doubles,
  FIELD,
  RESOLVE,
  ruling,
  skirmish,
  spot,
  withHeader,
  withTab,
} from '../support/skirmish.js';

const purses = (workbook) => records(done(workbook, RESOLVE).workbook, 'Players').map(({ Purse }) => Purse);

describe('Grades', () => {
  const clean = skirmish(CLUB_RULES);
  const wanted = ruling(clean);
  const retyped = (cells) => edit(clean, { 'Grades/Clear win': cells });

  test('decide what a lead earns', () => expect(purses(clean)).toEqual([3, 1, '']));

  test.each([
    ['its tab in capitals', () => withTab(clean, 'Grades', ' GRADES')],
    ['Name for a header', () => withHeader(clean, 'Grades', 'Grade', 'Name')],
    ['numbers as text', () => retyped({ Lead: ' 300 pts', 'Winner Gets': '3' })],
  ])('may have %s', (_, change) => expect(ruling(change())).toEqual(wanted));

  test.each([
    ['no rows', { ...clean, Grades: [clean.Grades[0]] }],
    ['no cells', { ...clean, Grades: [] }],
    ['no tab', tables(clean, ['Grades'])],
  ])('with %s give one territory for any win, and no pay', (_, workbook) => {
    expect(row(done(workbook, RESOLVE).workbook, 'Territories', FIELD).Owner).toBe('Red');
    expect(purses(workbook)).toEqual(['', '', '']);
  });

  test('under a misspelt tab are not read as no grades at all', () => {
    expect(refused(withTab(clean, 'Grades', 'Graeds'), RESOLVE)[0]).toContain('"Graeds"');
  });

  test('under a misspelt header are not read as taking no land', () => {
    expect(refused(withHeader(clean, 'Grades', 'Territories', 'Teritories'), RESOLVE)[0]).toMatch(
      /^Grades!C1: .*Did you mean Territories/,
    );
  });

  test.each([
    ['Lead', 'lots'],
    ['Lead', '1.500'],
    ['Lead', 1000],
    ['Territories', 1.5],
    ['Winner Gets', '#REF!'],
    ['Loser Gets', new Date(2020, 1, 1)],
  ])('whose %s is %j stop the battle and Check Campaign, which name a cell', (header, typed) => {
    const place = new RegExp(`^Grades!${spot(clean, 'Grades', 'Clear win', header).cell[0]}[34]: `);
    for (const request of [RESOLVE, CHECK]) expect(refused(retyped({ [header]: typed }), request)[0]).toMatch(place);
  });

  const level = edit(clean, { 'Battles/B1': { 'Attacker Score': 900 } });

  test('apply to a draw that is corrected to a win, as they stood when it was played', () => {
    const edits = { 'Battles/B1': { 'Attacker Score': 1250 }, 'Grades/Clear win': { 'Winner Gets': 9 } };
    const { workbook } = done(edit(done(level, RESOLVE).workbook, edits), { action: 'correct', battle: 'B1' });
    expect(records(workbook, 'Players').map(({ Purse }) => Purse)).toEqual([3, 1, '']);
  });

  test('that cannot be read stop even a draw', () => {
    expect(refused(withTab(level, 'Grades', 'Graeds'), RESOLVE)[0]).toContain('"Graeds"');
  });

  test('with a mistake in a grade that was not earned do not block tonight’s battle', () => {
    expect(ruling(edit(clean, { 'Grades/Rout': { 'Winner Gets': 'lots' } }))).toEqual(wanted);
  });
});

describe('a doubles side', () => {
  const clean = doubles();
  const wanted = ruling(clean);
  const listing = (Attacker, workbook = clean) => edit(workbook, { 'Battles/B1': { Attacker } });
  const { address } = spot(clean, 'Battles', 'B1', 'Attacker');

  test('is all paid, and the first of it takes the land', () => {
    expect(purses(clean)).toEqual([3, 1, 1, 3]);
    expect(row(done(listing('Gold; Red'), RESOLVE).workbook, 'Territories', FIELD).Owner).toBe('Gold');
  });

  test.each(['Red;Gold;', 'red, GOLD', 'Red\nGold', ' Red\u00a0;; Gold', 'Red; Gold; Red'])(
    'may be typed %j',
    (typed) => {
      expect(ruling(listing(typed))).toEqual(wanted);
    },
  );

  test('keeps a name with a comma whole', () => {
    expect(purses(listing('Red, Gold, the Bold', doubles(FIELD, 'Gold, the Bold')))).toEqual([3, 1, 1, 3]);
  });

  test.each([
    ['Red; Glod', 'Did you mean Gold'],
    ['Red and Gold', '"Red and Gold"'],
    [';', 'Attacker'],
  ])('that is %j is refused at its cell', (typed, message) => {
    expect(refused(listing(typed), RESOLVE)[0]).toMatch(new RegExp(`^${address}: .*${message}`));
  });

  test('wins when Winner names its second player, however that is spelt', () => {
    expect(purses(edit(clean, { 'Battles/B1': { Winner: ' green' } }))).toEqual(['', 1, 1, '']);
  });
});
