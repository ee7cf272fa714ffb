import { describe, expect, test } from 'vitest';
import { readCampaign } from '../../src/actions/core/store.js';
import { handoutOf } from '../../src/views/handout.js';
import { memoryStore } from '../support/memory-store.js';
import { Season } from './real-campaigns/season.js';

//  Hall - Ash - Cross - Dale - Fort, with Ash - Moor - Nook - Dale, and Isle apart
const realms = (settings, more = '') =>
  new Season(
    `Players
    Player | Home
    Red | Hall
    Blue | Fort
    Green |
    Territories
    Territory | Owner | Adjacent | Terrain | Tags
    Hall | Red | Ash
    Ash | Red | Cross; Moor
    Cross | Green | Dale
    Moor | Green | Nook
    Nook | Blue | Dale
    Dale | Blue | Fort
    Fort | Blue |
    Isle | Blue |
    ${more}`,
    settings,
  );

const RED_WINS = { Attacker: 'Red', Defender: 'Blue', Winner: 'Red' };

describe('Reach: Nearest', () => {
  test('a winner picks among the nearest that can be taken', () => {
    const season = realms({ Reach: 'Nearest' });
    season.game(RED_WINS, 'Nook');
    expect(season.asked[0]).toMatchObject({ options: ['Dale', 'Nook'], text: expect.stringMatching(/nearest/) });
  });

  test('the handout tells of it', () => {
    const { campaign } = readCampaign(memoryStore(realms({ Reach: 'Nearest' }).workbook));
    expect(JSON.stringify(handoutOf(campaign))).toMatch(/must pick the nearest/);
  });

  test('no way leads over Impassable land', () => {
    const season = realms({ Reach: 'Nearest' });
    season.type('Territories', 'Cross', { Owner: '', Terrain: 'Impassable' });
    expect(season.game(RED_WINS)).toMatch(/Red takes Nook/);
  });

  test('land with no way to it comes last, and can always be played for', () => {
    const season = realms({ Reach: 'Nearest' });
    expect(season.game({ ...RED_WINS, Territory: 'Isle' })).toMatch(/Red takes Isle/);
    const other = realms({ Reach: 'Nearest' });
    for (const land of ['Dale', 'Nook']) other.type('Territories', land, { Tags: 'Safe' });
    expect(other.game(RED_WINS)).toMatch(/Red takes Isle/);
  });

  test.each([
    ['Nearest', /Red takes Dale/],
    ['Anywhere', /No land of the attacker's next to Ash/],
  ])('with %s, an attacker from afar', (Reach, told) => {
    const season = realms({ Reach, Stakes: 'Both sides' });
    season.type('Territories', 'Nook', { Tags: 'Safe' });
    expect(season.game({ Attacker: 'Blue', Defender: 'Red', Territory: 'Ash', Winner: 'Red' })).toMatch(told);
  });
});

test('Steps from home follows friendly land from the nearest Home or Source, and is 0 with no path', () => {
  const paid = (edits) => {
    const season = realms(
      {},
      `Rules
      When | Who | Gets | Amount | For Each
      End of turn | Owner | Purse | 1 | Steps from home`,
    );
    for (const [land, cells] of Object.entries(edits)) season.type('Territories', land, cells);
    season.endTurn();
    return season.have('Purse', 'Red', 'Blue', 'Green');
  };
  expect(paid({})).toEqual([1, 1 + 2, 0]);
  expect(paid({ Nook: { Tags: 'Source' } })).toEqual([1, 1, 0]);
  expect(paid({ Dale: { Owner: 'Green' } })).toEqual([1, 0, 0]);
});
