import { expect, test } from 'vitest';
import { run } from '../support/campaign.js';
import { Season, sheetsIn } from './real-campaigns/season.js';

const HEADER = 'When | Who | Where | Gets | Amount | For Each | Only If | Max';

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
    ${HEADER}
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

const WIN = { Attacker: 'Red', Defender: 'Blue', Territory: 'Cross', Winner: 'Red' };

test('a Note that begins "One of" is no lot', () => {
  const words = 'One of your heroes is hurt: roll a die; on a 1 they retire';
  expect(withRule(`After a game | Loser | | Note | ${words}`).game(WIN)).toContain(`Blue: ${words}.`);
});

test.each([
  ['Glory > 7', 9],
  ['Glory > 8', 0],
  ['Glory < 9', 9],
  ['Glory < 8', 0],
  ['Glory <= 8', 9],
])('Only If reads %s', (only, glory) => {
  const season = withRule(`After a game | Winner | | Glory | 1 | | ${only}`);
  season.game(WIN);
  expect(season.have('Glory', 'Red')).toEqual([glory]);
});

function checked(rule) {
  const { workbook } = withRule('');
  const reply = run({ ...workbook, Rules: sheetsIn(`Rules\n${HEADER}\n${rule}`).Rules }, { action: 'check' });
  const told = (some = []) =>
    some.filter(({ sheet }) => sheet === 'Rules').map(({ cell, message }) => `${cell}: ${message}`);
  return { problems: told(reply.problems), warnings: told(reply.warnings) };
}

test.each([
  ['Mine or Village | Glory | 1', /^C2: .*type Mine; Village\. If any will do, write a row for each/],
  ['Mine and not Cut off | Glory | 1', /^C2: .*type Mine; not Cut off\./],
  ['no Village | Glory | 1', /^C2: .*Type not Village/],
  [' | Glory | 1 | Village', /^F2: .*Did you mean Village held\?/],
  [' | Glory | 1 | Territories', /^F2: .*Did you mean Territories held\?/],
])('everyday wording is refused with its fix: %s', (cells, told) => {
  expect(checked(`After a game | Winner | ${cells}`).problems).toEqual([expect.stringMatching(told)]);
});

test.each([
  ['After a game | Winner | Forest; Mountain', [/^C2: No place is both Forest and Mountain/]],
  ['After a game | Winner | Hall; Cross', [/^C2: No place is both Hall and Cross/]],
  ['Draw | Winner |', [/^B2: Draw has no one who is Winner/]],
  ['Attacker wins | Defender; Winner |', [/^B2: /]],
  ['Defender wins | Defender; Loser |', [/^B2: /]],
  ['Defender wins | Defender; Winner | Cross; Mine; Plains; not Hall', []],
])('a row that can never apply is warned of: %s', (cells, told) => {
  expect(checked(`${cells} | Glory | 1`).warnings).toEqual(told.map((words) => expect.stringMatching(words)));
});
