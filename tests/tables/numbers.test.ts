import { describe, expect, test } from 'vitest';
import { edit, RULESET_NAMES, refused } from '../support/campaign.js';
import { BORDER_PRINCES, CLUB_RULES, RESOLVE, ruling, scoreColumn, skirmish, spot } from '../support/skirmish.js';

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const clean = skirmish(ruleset);
  const wanted = ruling(clean);
  const scored = (cell) => edit(clean, { 'Battles/B1': { [scoreColumn(ruleset)]: cell } });
  const { address } = spot(clean, 'Battles', 'B1', scoreColumn(ruleset));

  test.each(['1250', ' 1,250 ', '1 250', '1\u00a0250', '1\u202f250', '1250 pts', '1,250pts', '1250.00', '1250,0'])(
    'the score %j is 1250',
    (typed) => expect(ruling(scored(typed))).toEqual(wanted),
  );

  // Club Rules takes the scores of any game.
  const odd = ruleset === CLUB_RULES ? [] : ['12,50', 12.5, -1250];

  test.each([...odd, '1.250', '1.000', '1250 or 1300', '12-50', 'lots', true, 1e21])(
    'the score %j is refused at its cell, and not guessed at',
    (typed) => expect(refused(scored(typed), RESOLVE)[0]).toContain(`${address}: `),
  );

  test('a score that is shown as a date has that cause named', () => {
    expect(refused(scored(new Date(1903, 5, 3)), RESOLVE)[0]).toMatch(new RegExp(`^${address}: .*date`));
  });
});

test.each([
  ['12,50', 12.5],
  [12.5, 12.5],
  ['0.125', 0.125],
  ['−20', -20],
])('the Club Rules score %j is %d', (typed, score) => {
  const scored = edit(skirmish(CLUB_RULES), { 'Battles/B1': { 'Attacker Score': typed, 'Defender Score': score } });
  expect(ruling(scored).summary[0]).toContain(`The score is ${score} to ${score}, so the game is a draw`);
});

describe('a tick', () => {
  const clean = skirmish(BORDER_PRINCES);
  const ticked = (cell) => edit(clean, { 'Battles/B1': { 'Sound Defeat': cell } });
  const [on, off] = [ruling(ticked(true)), ruling(ticked(false))];

  test('changes the ruling', () => expect(on).not.toEqual(off));

  test.each(['x', 'X ', 'Y', 'yes', 'TRUE', 1, '✓'])('may be %j', (typed) => expect(ruling(ticked(typed))).toEqual(on));

  test.each(['', ' ', 'N', 'no', 'FALSE', 0])('is not %j', (typed) => expect(ruling(ticked(typed))).toEqual(off));

  test.each([
    ['WAHR', 'FALSCH'],
    ['VRAI', 'FAUX'],
    ['VERDADERO', 'FALSO'],
  ])('may be %s or %s, as a spreadsheet in that language saves it to CSV', (yes, no) => {
    expect([ruling(ticked(yes)), ruling(ticked(no))]).toEqual([on, off]);
  });

  test.each(['maybe', '?', 2])('that is %j is refused at its cell', (typed) => {
    expect(refused(ticked(typed), RESOLVE)[0]).toContain(`${spot(clean, 'Battles', 'B1', 'Sound Defeat').address}: `);
  });
});
