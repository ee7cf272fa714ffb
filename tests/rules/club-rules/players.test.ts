import { expect, test } from 'vitest';
import { done, records, refused, row } from '../../support/campaign.js';
import { drawn } from '../../support/memory-store.js';
import { after, battles, END_TURN, ordered, owned } from '../turn-fixtures.js';
import { club, game, owners, purse, purses } from './fixtures.js';

test('an heir gets the Purse and the place in open battles, and the Home and waiting orders go', () => {
  const workbook = ordered(game({ Winner: 'Red' }, { ...purse('Red', 4), ...purse('Green', 1) }), [
    'Red',
    'Claim',
    'Cross',
  ]);
  const end = after(workbook, { action: 'retire-player', player: 'Red', heir: 'Green' });
  expect(purses(end)).toMatchObject({ Red: 0, Green: 5 });
  expect(battles(end)).toMatchObject([{ Attacker: 'Green', Winner: 'Green' }]);
  expect([row(end, 'Players', 'Red').Home, records(end, 'Orders')[0].Status, owners(end).NW]).toEqual([
    '',
    'Done',
    'Green',
  ]);
});

test('with no heir, the open battle is said to be impossible', () => {
  expect(done(game(), { action: 'retire-player', player: 'Red', heir: '' }).summary.join()).toContain(
    'B1 can no longer be fought',
  );
});

test("a newcomer gets a Home only where others have one, and never another's", () => {
  const join = (territory) => ({ action: 'add-player', player: 'Teal', territory });
  const homeless = club({ 'Players/Red': { Home: '' }, 'Players/Blue': { Home: '' } });
  expect([club(), homeless].map((workbook) => row(after(workbook, join('Cross')), 'Players', 'Teal').Home)).toEqual([
    'Cross',
    '',
  ]);
  expect(refused(club(), join('NW'))).toEqual([expect.stringContaining('NW is occupied')]);
});

test('a player with no land is not out', () => {
  expect(drawn(club()).Standings.flat()).not.toContain('Out');
});

test('Income goes to the Purse, except from Impassable land', () => {
  const end = after(
    club({
      'Territories/NW': { Income: 0.1 },
      'Territories/West': { Income: 0.2 },
      'Territories/SW': { Income: 9, Terrain: 'Impassable' },
    }),
    END_TURN,
  );
  expect(purses(end)).toMatchObject({ Red: 0.3, Blue: '' });
});

test('Check warns of a Home that is not its player’s', () => {
  expect(done(club(owned('NW', 'Blue')), { action: 'check' }).warnings).toMatchObject([
    { sheet: 'Players', message: expect.stringContaining('does not own NW') },
  ]);
});
