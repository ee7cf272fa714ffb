import { describe, expect, test } from 'vitest';
import { done, edit, RULESET_NAMES, records, refused, row } from '../support/campaign.js';
import {
  BORDER_PRINCES,
  CHECK,
  expectSameTables,
  FIELD,
  REFUGE,
  RESOLVE,
  ruling,
  scoreColumn,
  skirmish,
  spot,
  UNDO,
} from '../support/skirmish.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const clean = skirmish(ruleset);
  const wanted = ruling(clean).logged;

  test('a repeated name is refused, with both of its rows', () => {
    const [problem] = refused(edit(clean, { 'Territories/ camp': {} }), RESOLVE);
    expect(problem).toMatch(/^Territories!A7: .*"Camp" is repeated.*row 3/);
  });

  test('of many repeated names, the first are named and the rest counted', () => {
    const counties = Array.from({ length: 800 }, (_, i) => [`County ${i % 400}`]);
    const problems = refused({ ...clean, Territories: [...clean.Territories, ...counties] }, RESOLVE);
    expect(problems.length).toBeLessThan(20);
    expect(problems[0]).toContain('"County 0"');
    expect(problems.at(-1)).toContain(`${400 - problems.length + 1} more`);
  });

  test.each(['#REF!', '#N/A', '#DIV/0!'])('the error %s in a cell that is needed is named', (error) => {
    for (const column of ['Territory', scoreColumn(ruleset)]) {
      const [problem] = refused(edit(clean, { 'Battles/B1': { [column]: error } }), RESOLVE);
      expect(problem).toContain(`${spot(clean, 'Battles', 'B1', column).address}: `);
      expect(problem).toContain(`the error ${error}`);
    }
  });

  test.each([
    ['Battles', 'B1'],
    ['Territories', '12/7'],
  ])('a co-ordinate that Sheets turned into a date in %s has its cause named', (sheet, name) => {
    const grid = skirmish(ruleset, '12/7');
    const problems = refused(edit(grid, { [`${sheet}/${name}`]: { Territory: new Date(2020, 11, 7) } }), RESOLVE);
    expect(problems.join('\n')).toMatch(
      new RegExp(`^${spot(grid, sheet, name, 'Territory').address}: .*date.*Plain text`, 'm'),
    );
  });

  test.each([
    ['an old battle', { 'Battles/B0': { Territory: 'Atlantis', Attacker: '#REF!', Turn: 'last', Status: 'Resolved' } }],
    ['an old order', { 'Orders/O1': { Turn: 'first' } }],
    ['another open battle', { 'Battles/B2': { Territory: 'Elm', [scoreColumn(ruleset)]: 'lots' } }],
    ['a distant owner', { 'Territories/Elm': { Owner: 'Greem' } }],
    ['a distant border', { 'Territories/Keep': { Adjacent: 'Camp; Atlantis' } }],
    ['a value and a position', { [`Territories/${FIELD}`]: { Value: '#N/A', X: 'left' } }],
    ['a colour', { 'Players/Red': { Colour: 'no such paint' } }],
  ])('a mistake in %s does not block tonight’s battle', (_, edits) => {
    expect(ruling(edit(clean, edits)).logged).toEqual(wanted);
  });

  test('Check Campaign calls a mistake in an old battle a warning, and in an open one a problem', () => {
    const old = { ...records(clean, 'Battles')[0], Battle: 'B0', Territory: 'Atlantis' };
    const withOld = (Status) => edit(clean, { 'Battles/B0': { ...old, Status } });
    expect(done(withOld('Resolved'), CHECK).warnings).toMatchObject([{ sheet: 'Battles' }]);
    expect(refused(withOld('Open'), CHECK)[0]).toContain('"Atlantis"');
  });
});

test('a misspelt owner of the only way out blocks the battle, rather than scatter the loser', () => {
  const clean = skirmish(BORDER_PRINCES);
  const [problem] = refused(edit(clean, { [`Territories/${REFUGE}`]: { Owner: 'Bleu' } }), RESOLVE);
  expect(problem).toMatch(new RegExp(`^${spot(clean, 'Territories', REFUGE, 'Owner').address}: .*Did you mean Blue`));
});

test('a crushing win that takes a sixth territory, End Turn and two undos leave every cell as it was', () => {
  const start = edit(skirmish(BORDER_PRINCES), {
    ...Object.fromEntries(['Fen', 'Moor', 'Tor'].map((name) => [`Territories/${name}`, { Owner: 'Red' }])),
    'Banners/Red 2': { Player: 'Red', Territory: 'Tor' },
    'Battles/B1': { Ruling: 'Attacker crushing' },
  });
  const reds = (workbook) => records(workbook, 'Banners').filter(({ Player }) => Player === 'Red');
  const ended = done(done(start, RESOLVE).workbook, { action: 'end-turn' }).workbook;
  expect(row(ended, 'Territories', FIELD).Owner).toBe('Red');
  expect(reds(ended)).toHaveLength(3);
  const undone = done(done(ended, UNDO).workbook, UNDO).workbook;
  expect(reds(undone)).toHaveLength(2);
  expectSameTables(undone, start);
});
