import { describe, expect, test } from 'vitest';
import { done, edit, RULESET_NAMES, refused, row } from '../support/campaign.js';
import { BORDER_PRINCES, CHECK, FIELD, REFUGE, RESOLVE, ruling, skirmish, spot } from '../support/skirmish.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const clean = skirmish(ruleset);
  const listing = (Adjacent, workbook = clean) => edit(workbook, { [`Territories/${FIELD}`]: { Adjacent } });
  const { address } = spot(clean, 'Territories', FIELD, 'Adjacent');

  test.each([';', ' ;; ', '\n', '\r\n', ',', ', ', ',\n'])('a list may be split by %j, and may end with it', (gap) => {
    expect(done(listing(`Camp${gap}${REFUGE}${gap}`), CHECK).warnings).toEqual([]);
  });

  test('a name with a comma stays whole in a list split by commas', () => {
    expect(done(listing('Camp, Dale, Upper', skirmish(ruleset, FIELD, 'Dale, Upper')), CHECK).warnings).toEqual([]);
  });

  test('commas that can be read in two ways are refused, with the cure', () => {
    const twofold = skirmish(ruleset, FIELD, 'Keep, Elm');
    expect(refused(listing('Camp, Keep, Elm', twofold), CHECK)[0]).toMatch(new RegExp(`^${address}: .*semicolons`));
  });

  test('a misspelt name in a list is picked out, with a suggestion', () => {
    expect(refused(listing('Camp, Cote Noire'), CHECK)[0]).toMatch(
      new RegExp(`^${address}: .*"Cote Noire".*Did you mean ${REFUGE}`),
    );
  });

  test.each([
    ['a one-way border', { [`Territories/${FIELD}`]: { Adjacent: 'Camp' } }, /One-way border/],
    ['a one-way alliance', { 'Players/Blue': { Allies: '' } }, /One-way alliance/],
    ['a territory that borders itself', { 'Territories/Keep': { Adjacent: 'Keep; Camp' } }, /Keep lists itself/],
  ])('%s is a warning, and changes no ruling', (_, edits, message) => {
    expect(done(edit(clean, edits), CHECK).warnings).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(ruling(edit(clean, edits))).toEqual(ruling(clean));
  });
});

test('a neighbour that is listed twice is one way out, and no question', () => {
  const twice = edit(skirmish(BORDER_PRINCES), {
    [`Territories/${FIELD}`]: { Adjacent: `${REFUGE}; Camp; ${REFUGE}` },
  });
  expect(row(done(twice, RESOLVE).workbook, 'Banners', 'Blue 1').Territory).toBe(REFUGE);
});
