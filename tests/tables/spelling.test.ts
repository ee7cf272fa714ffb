import { describe, expect, test } from 'vitest';
import { done, edit, RULESET_NAMES, refused, row } from '../support/campaign.js';
import {
  BORDER_PRINCES,
  CHECK,
  FIELD,
  holderColumn,
  NUMBERS_GAME,
  REFUGE,
  RESOLVE,
  ruling,
  skirmish,
  spot,
  withHeader,
  withTab,
} from '../support/skirmish.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const clean = skirmish(ruleset);
  const wanted = ruling(clean);

  test.each([
    ['in capitals', "ABBOT'S MILL"],
    ['with stray spaces', "  Abbot's   Mill "],
    ['with a non-breaking space', "Abbot's\u00a0Mill"],
    ['with a curly apostrophe', 'Abbot’s Mill'],
    ['with the invisible marks that pasting brings', "\u200eAbbot's\u2060 Mill\u200b\u202c"],
  ])('a name %s is the same name', (_, typed) => {
    expect(ruling(edit(clean, { 'Battles/B1': { Territory: typed } }))).toEqual(wanted);
  });

  test('a decomposed accent is the same name', () => {
    const typed = `Camp; ${REFUGE.normalize('NFD')}`;
    expect(done(edit(clean, { [`Territories/${FIELD}`]: { Adjacent: typed } }), CHECK).warnings).toEqual([]);
  });

  test.each(['\u00ad', '\u200e', '\u200b '])('a cell with only the invisible %j in it is blank', (mark) => {
    const marked = { ...clean, Players: [...clean.Players, [mark]], Battles: [...clean.Battles, ['', '', mark]] };
    expect(done(marked, CHECK).warnings).toEqual([]);
  });

  test('a name is written back as its own row spells it', () => {
    const { workbook } = done(edit(clean, { 'Players/Red': { Player: 'RED' } }), RESOLVE);
    expect(row(workbook, 'Territories', FIELD)[holderColumn(ruleset)]).toBe('RED');
  });

  test.each(['TERRITORIES', ' territories\u00a0'])('the tab "%s" is Territories', (tab) => {
    expect(ruling(withTab(clean, 'Territories', tab))).toEqual(wanted);
  });

  test.each(['Neighbours', 'neighbors', 'ADJACENT\u00a0'])('the header "%s" is Adjacent', (header) => {
    const broken = edit(clean, { 'Territories/Keep': { Adjacent: 'Kamp' } });
    expect(ruling(withHeader(clean, 'Territories', 'Adjacent', header))).toEqual(wanted);
    expect(refused(withHeader(broken, 'Territories', 'Adjacent', header), CHECK)[0]).toMatch(/^Territories!C2/);
  });

  test('the header Color is Colour', () => {
    const painted = withHeader(
      edit(clean, { 'Players/Red': { Colour: 'no such paint' } }),
      'Players',
      'Colour',
      'Color',
    );
    expect(refused(painted, CHECK)[0]).toContain('Colour of Red');
  });

  test('a misspelt name gets a suggestion', () => {
    const [problem] = refused(edit(clean, { 'Battles/B1': { Territory: 'Abbots Mil' } }), RESOLVE);
    expect(problem).toContain(`${spot(clean, 'Battles', 'B1', 'Territory').address}: `);
    expect(problem).toContain(`Did you mean ${FIELD}?`);
  });

  test('a misspelt tab gets a suggestion', () => {
    expect(refused(withTab(clean, 'Territories', 'Teritories'), RESOLVE)[0]).toContain('Did you mean "Teritories"?');
  });

  test('a misspelt Turn setting is not read as turn 1', () => {
    const [problem] = refused(edit(clean, { 'Campaign/Turn': { Setting: 'Trun', Value: 4 } }), RESOLVE);
    expect(problem).toContain('Did you mean Turn?');
  });
});

test.each(['Numbers Game', 'the numbers’ game', "The Number's Game"])(
  'the ruleset "%s" is The Numbers’ Game',
  (Value) => {
    const clean = skirmish(NUMBERS_GAME);
    expect(ruling(edit(clean, { 'Campaign/Ruleset': { Value } }))).toEqual(ruling(clean));
  },
);

test('an option may be in any case, and a misspelt one gets a suggestion', () => {
  const ruled = (Ruling) => edit(skirmish(BORDER_PRINCES), { 'Battles/B1': { Ruling } });
  expect(ruling(ruled(' defender\u00a0VICTORY'))).toEqual(ruling(ruled('Defender victory')));
  expect(refused(ruled('Defender victroy'), RESOLVE)[0]).toContain('Did you mean Defender victory?');
});
