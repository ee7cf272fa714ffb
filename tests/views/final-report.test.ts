import { expect, test } from 'vitest';
import { report } from '../../src/views/report.js';
import { storyOf } from '../../src/views/story.js';
import { edit } from '../support/campaign.js';
import { memoryStore } from '../support/memory-store.js';
import { opened, season } from './season.js';

const GAMES = [
  ['Red', 'Blue', 'Ash', 'Attacker wins'],
  ['Blue', 'Red', 'Ash', 'Draw'],
  ['Green', 'Red', 'Dale', 'Defender wins'],
  ['Green', 'Blue', 'Dale', 'No game'],
];
const VALUES = { Red: [2, 1, 5], Blue: [3, 6, 3], Green: [3, 3, 3] };

function played(settings, teams = {}) {
  const battles = GAMES.map(([attacker, defender, Territory, Verdict], i) => [
    `Battles/B${i + 1}`,
    {
      Turn: 1,
      Territory,
      Verdict,
      Status: Verdict === 'No game' ? 'Cancelled' : 'Resolved',
      Result: 'Grey wins everything.',
      'Attacked By': attacker,
      'Defended By': defender,
    },
  ]);
  const rows = Object.entries(VALUES).flatMap(([player, values]) =>
    values.map((value, i) => [`${player}${i}`, i + 1, player, 1, value]),
  );
  const History = [['Record', 'Turn', 'Player', 'Territories', 'Value'], ...rows.reverse()];
  return { ...edit(season(settings, teams), Object.fromEntries(battles)), History };
}

test('the story comes from the records, whatever the sentences say', () => {
  expect(storyOf(opened(played({})))).toEqual([
    '3 turns and 3 games were played.',
    '1 battle ended with no game.',
    'Attackers won 1, defenders won 1, and 1 was drawn.',
    'Red played 3 games: won 2, drew 1, lost 0.',
    'Blue played 2 games: won 0, drew 1, lost 1.',
    'Green played 1 game: won 0, drew 0, lost 1.',
    'Grey played 0 games: won 0, drew 0, lost 0.',
    'Most fought over: Ash, with 2 games.',
    'Keenest rivalry: Blue v Red, with 2 games.',
    'The lead changed hands once: to Red in turn 3.',
    'Longest in the lead: Blue and Red, for 1 turn.',
    'Greatest rise: 4 in Value, by Red in turn 3.',
    'Greatest fall: 3 in Value, by Blue in turn 3.',
  ]);
});

test('a team has one record and one lead', () => {
  const campaign = played({ Winner: 'North' }, { Blue: 'North', Green: 'North' });
  expect(storyOf(opened(campaign))).toEqual(
    expect.arrayContaining(['North played 3 games: won 0, drew 1, lost 2.', 'The lead never changed hands.']),
  );
  expect(report(memoryStore(campaign), 3)[0]).toContain('North (Blue and Green) wins the campaign, with a Value of 6');
});

test('only the last report of a campaign that is won is final', () => {
  const headings = (settings, turn) =>
    report(memoryStore(played(settings)), turn)
      .join('\n')
      .match(/(?<=^## ).*/gm) ?? [];
  const ending = ['Final standings', 'The campaign in figures'];
  expect(headings({ Winner: 'Red' }, 3)).toEqual(['The winner', 'Battles', 'Land', 'Gaps in the record', ...ending]);
  expect(headings({ Winner: 'Red; Blue' }, 4)).toEqual(['The winners', ...ending]);
  expect(headings({ Winner: 'Red' }, 2)).not.toContain('The winner');
  expect(headings({}, 3)).not.toContain('The winner');
});

test('a campaign with no records, and a winner typed by hand, still has a report', () => {
  const [text] = report(memoryStore(season({ Winner: '@all *of* us' })), 3);
  expect(text).toContain('- @\u200ball \\*of\\* us wins the campaign.');
  expect(text).toMatch(/figures\n- 3 turns and 0 games were played\.$/);
});
