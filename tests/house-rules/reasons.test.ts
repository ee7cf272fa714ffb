import { expect, test } from 'vitest';
import { Season } from './real-campaigns/season.js';

const withRule = (rule) =>
  new Season(`
    Players
    Player |
    Red |
    Blue |
    Territories
    Territory | Owner | Adjacent | Tags
    Hall | Red | Ash | Village
    Ash | Red | Cross | Village
    Cross | Blue | | Mine
    Counters
    Counter | Held by | Start
    Glory | Player | 8
    Morale | Game | 1
    Rules
    When | Who | Where | Gets | Amount | For Each | Only If | Max
    ${rule}`);

test.each([
  ['Attacker | | Army points | 100 | Village held | | 150', '+ 150 at 100 for each Village held, up to 150)'],
  ['Attacker | | Army points | -5 | Territories held', '− 10 at 5 for each territory held)'],
  ['Attacker | | Morale | 1 | 4 Glory', 'Red has 3 Morale (1 to begin with; +2 at 1 for every 4 Glory).'],
  ['Owner | Mine; not Cut off | Army points | 50', '+ 50 for Mine, not cut off)'],
  ['Owner | not Home | Morale | -2', 'Blue has −1 Morale (1 to begin with; −2 for a place that is not a home).'],
  [
    'Player | | Army points | -50 | | Territories behind -1 or less',
    '− 50 as they are ahead in territories by 1 or more)',
  ],
  ['Defender | | Army points | 50 | | Turn 1+; Glory 5 to 9', '+ 50 as it is turn 1 or later and Glory is 5 to 9)'],
])('a briefing explains %s', (rule, told) => {
  expect(withRule(`Before a game | ${rule}`).orders(['Red, Challenge, Cross'])).toContain(told);
});

test.each([
  ['Draw | | | No owner', 'Blue loses Cross after the draw, and it is unclaimed.'],
  ['Draw | | Mine | Remove tag | Mine', 'Cross loses the tag Mine after the draw.'],
  ['Draw | Owner | Mine | Glory | 2', 'Blue gains 2 Glory for the draw at Cross (Mine), and has 10.'],
])('a ruling explains %s', (rule, told) => {
  expect(withRule(rule).game({ Attacker: 'Red', Defender: 'Blue', Territory: 'Cross', Winner: 'Draw' })).toContain(
    told,
  );
});
