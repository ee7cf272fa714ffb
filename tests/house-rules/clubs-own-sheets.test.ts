// Before format 3, Rules and Tags were names that a club could use for its own notes.

import { expect, test } from 'vitest';
import { done } from '../support/campaign.js';
import { sheetsIn } from './real-campaigns/season.js';

const plain = () =>
  sheetsIn(`
    Campaign
    Setting | Value
    Ruleset | Club Rules
    Format | 2
    Players
    Player | Purse
    Red | 0
    Blue | 0
    Territories
    Territory | Owner | Adjacent
    Hall | Red | Cross
    Cross | Blue | Fort
    Fort | Blue |
    Orders
    Player | Order | Target
    Blue | Challenge | Hall
    Battles
    Battle | Territory | Attacker | Defender | Winner
    B1 | Cross | Red | Blue | Red`);

const WORKING = `Rules
  When | Who | Gets | Amount
  After a game | Winner | Purse | 5
  Before a game | Player | Army points | 100
  End of turn | Player | Purse | 1`;
const PROSE = `Rules
  Our rules |
  When | in doubt, roll off`;

test.each([
  ['rows that would work', WORKING],
  ['prose', PROSE],
])('an old tab named Rules with %s, and a column named Tags, change no ruling', (_what, text) => {
  const own = { ...plain(), ...sheetsIn(text) };
  own.Territories = own.Territories.map((cells, r) => [...cells, r ? 'Safe' : 'Tags']);
  // Whichever comes first makes the upgrade.
  for (const first of [{ action: 'resolve', battle: 'B1' }, { action: 'run-orders' }]) {
    const [before, after] = [plain(), own].map((workbook) => done(workbook, first));
    const ruled = ({ summary }) => summary.filter((line) => !/\(ours\)|upgrad/i.test(line));
    expect(ruled(after)).toEqual(ruled(before));
    expect(ruled(after).join()).toMatch(/Red takes Cross|Blue fields 2000/);
    expect(after.workbook['Rules (ours)']).toEqual(own.Rules);
    expect(after.workbook.Territories[0]).toContain('Tags (ours)');
    if (first.battle) {
      const ended = ({ workbook }) =>
        done({ ...workbook, Orders: [workbook.Orders[0]] }, { action: 'end-turn' }).summary;
      expect(ended(after)).toEqual(ended(before));
    }
  }
});
