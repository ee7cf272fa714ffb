import { expect, test } from 'vitest';
import { club } from '../support/club.js';
import { glory } from '../views/house.js';

const rules = [{ when: 'Before a game', gets: 'Note', amount: 'one of: Mission: Ambush; Mission: Siege' }];

test('the menu seats a club night, draws its mission once, and shows the room with no call to the script', () => {
  let draws = 0;
  const workbook = glory({ rules, actions: [], settings: { organisersChoices: 'By lot' } });
  const host = club(workbook, { random: () => (draws++ % 2) * 0.9 });
  const missionIn = (dialogs) => /Table 1: .*(Mission: \w+)/.exec(dialogs.at(-1).text)?.[1];
  const first = missionIn(host.use('Club Night', 'Red; Bleu', 'all but Green', 'CANCEL'));
  expect(host.records('Battles')).toEqual([]);
  expect(missionIn(host.use('Club Night', 'Red; Blue', 'OK'))).toBe(first);
  expect(host.records('Battles')).toMatchObject([{ Status: 'Open', Result: expect.stringContaining(first) }]);
  host.use('Show the Room');
  const { room } = JSON.parse(/id="opening">(.*?)</.exec(host.pages.at(-1).html)[1]);
  expect(room.tables).toMatchObject([{ number: 1, points: '2000 points', notes: `${first}.` }]);
  host.use('Undo Last Action', 'OK');
  expect(host.records('Battles')).toEqual([]);
});
