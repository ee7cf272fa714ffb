import { expect, test } from 'vitest';
import { openCampaign } from '../../src/campaign/open-campaign.js';
import { bookOf } from '../../src/campaign/procedure/start.js';
import { rowsOn, sentenceFor } from '../../src/house-rules/editing.js';
import { RULESETS } from '../../src/rules/rulesets.js';

const grid = (...lines: string[]) => lines.map((line) => line.split('|').map((cell) => cell.trim()));

const CLUB = {
  Campaign: grid('Setting|Value', 'Ruleset|Club Rules', 'Format|3', 'Currency|crowns'),
  Players: grid('Player|Team', 'Ann|Red', 'Bob|Blue'),
  Territories: grid('Territory|Owner|Tags', 'Kingsbridge|Ann|Mine; Village', 'Oakmoor|Bob|Haunted; Fort; Abbey'),
  Battles: grid('Battle|Attacker|Defender|Tags', 'B1|Ann|Bob|Doubles'),
  Grades: grid('Grade|Lead', 'Massacre|10'),
  Counters: grid('Counter|Held by|Start', 'Glory|Player|0', 'Supplies|Team|2', 'Rerolls|Game|1'),
  Actions: grid('Action|Target', 'Build|Own land', 'Pray|None', 'Settle|Unclaimed land'),
};

const HEADERS = {
  rules: ['Rules', 'When|Who|Where|Gets|Amount|For Each|Only If|Max'],
  actions: ['Actions', 'Action|Target|Where|Limit|Given'],
  counters: ['Counters', 'Counter|Held by|Start'],
  turns: ['Turns', 'Turn|Name|Army points|Orders a turn'],
};

function said(sheet, line) {
  const [tab, header] = HEADERS[sheet];
  const campaign = openCampaign(bookOf({ ...CLUB, [tab]: grid(header, line) }), RULESETS);
  return sentenceFor(campaign, sheet, rowsOn(campaign, sheet)[0]);
}

const RULES = [
  [
    'End of turn|Owner|Mine|Glory|1|Steps from home|Steps from home 1 to 2',
    'At the end of each turn, the owner of each Mine gains 1 Glory for each step that it is from their home, if the place is 1 to 2 steps from their home.',
  ],
  ['Attacker wins|Winner||Glory|3', 'When the attacker wins, the winner gains 3 Glory.'],
  [
    'End of turn|Owner|Mine; not Cut off|Glory|D3',
    'At the end of each turn, the owner of each Mine that is not cut off gains D3 Glory.',
  ],
  ['end of TURN|owner|mine|glory|d3 + 1', 'At the end of each turn, the owner of each Mine gains D3+1 Glory.'],
  [
    'Before a game|Player||Army points|100|Village held||200',
    'Before a game, each player fields 100 more points for each Village that they hold, up to 200.',
  ],
  [
    'Before a game|Player|Forest|Note|one of: Ambush; Night fight',
    'Before a game at a Forest, each player is told one of “Ambush” or “Night fight”.',
  ],
  [
    'Before a game||not Forest; not Mountain|Note|Pitched battle',
    'Before a game anywhere that is not Forest or Mountain, everyone is told “Pitched battle”.',
  ],
  [
    'Before a game|Owner|Fort|Army points|200',
    'Before a game at a Fort, the player who owns the place fields 200 more points.',
  ],
  [
    'Before a game|Attacker|Kingsbridge|Army points|-D6x10',
    'Before a game at Kingsbridge, the attacker fields D6×10 fewer points.',
  ],
  [
    'Before a game|Defender|Home|Rerolls|1',
    'Before a game at a territory that is its owner’s home, the defender gains 1 Reroll.',
  ],
  [
    'Before a game|Player|Doubles|Army points|50|Territories behind',
    'Before a game tagged Doubles, each player fields 50 more points for each territory that they are behind.',
  ],
  ['After a game|Winner; Attacker||Purse|1', 'After a game, the winning attacker gains 1 crown.'],
  [
    'After a game|Loser; Owner|Haunted|Glory|-1',
    'After a game at a Haunted territory, the loser loses 1 Glory, if they own the place.',
  ],
  ['After a game|Winner; Ann; Red||Glory|2', 'After a game, the winner gains 2 Glory, if they are Ann or in Red.'],
  ['After a game|Loser||Next Game|100', 'After a game, the loser fields 100 more points in their next game.'],
  [
    'Defender wins|Winner|Abbey|Supplies|2||Turn 1 to 3',
    'In turns 1 to 3, when the defender wins at an Abbey, the winner’s team gains 2 Supplies.',
  ],
  [
    'Defender wins||Plains|Add tag|Fort||D6 4+',
    'When the defender wins at a Plains territory, the place gains the tag Fort, if a D6 rolls 4 or more.',
  ],
  [
    'Attacker wins||Fort|Remove tag|Fort||Glory 10+; Fort here 2+',
    'When the attacker wins at a Fort, the place loses the tag Fort, if the winner has at least 10 Glory and the place has at least 2 Fort tags.',
  ],
  [
    'After a game|Winner||Add tag|one of: Ruin; Shrine',
    'After a game, the place gains one of the tags Ruin or Shrine, if there is a winner.',
  ],
  [
    'Draw|Player||Glory|1||Territories behind -1 or less',
    'After a draw, each player gains 1 Glory, if they are at least 1 territory ahead.',
  ],
  ['Massacre|Winner||Land|1', 'After a Massacre, the winner has 1 try at taking land.'],
  [
    'Massacre|Winner|Doubles|Influence|2',
    'After a Massacre in a game tagged Doubles, the winner gains 2 Influence where the game was, or where they pick if it had no place.',
  ],
  ['Land is taken|Winner|Mine|Glory|5', 'When a Mine is taken, its new owner gains 5 Glory.'],
  [
    "Land is taken|Loser||Purse|-D6||Opponent's territories 5+",
    'When a territory is taken, its old owner loses D6 crowns, if their opponent holds at least 5 territories.',
  ],
  ['Land is taken|||Remove tag|Fort', 'When a territory is taken, it loses the tag Fort.'],
  [
    'End of turn|Player||Glory|1|3 Territories held',
    'At the end of each turn, each player gains 1 Glory for every 3 territories that they hold.',
  ],
  [
    'End of turn|Player||Supplies|1|2 Mine held|Turn 4+',
    'At the end of turn 4 and every later turn, each team gains 1 Supply for every 2 Mines that they hold.',
  ],
  [
    'End of turn|Ann; Bob||Purse|2D6x10||Glory 0',
    'At the end of each turn, each of Ann and Bob gains 2D6×10 crowns, if they have no Glory.',
  ],
  [
    'End of turn|Red||Glory|1||Supplies 1 to 3; 2D6 7',
    'At the end of each turn, each player in Red gains 1 Glory, if their team has 1 to 3 Supplies and 2D6 rolls 7.',
  ],
  [
    'End of turn||Cut off|No owner|||D6 1',
    'At the end of each turn, each territory that is cut off becomes unclaimed, if a D6 rolls 1.',
  ],
  [
    'End of turn|Owner|Village|Influence|1|Friendly neighbours',
    'At the end of each turn, the owner of each Village gains 1 Influence there for each friendly territory next to it.',
  ],
  [
    'End of turn||Unclaimed; not Fort; not Haunted|Add tag|Haunted||Friendly neighbours 0',
    'At the end of each turn, each territory that is unclaimed, is not Haunted and has no Fort gains the tag Haunted, if the place has no friendly neighbours.',
  ],
  ['End of turn|||Note|Winter is near||Turn 3', 'At the end of turn 3, everyone is told “Winter is near”.'],
  ['End of turn|Player|Kingsbridge|Glory|2', 'At the end of each turn, the owner of Kingsbridge gains 2 Glory.'],
  ['Build|Player||Supplies|-2', 'When a player takes the action “Build”, that player’s team pays 2 Supplies.'],
  [
    'Build|||Add tag|Fort||Fort here 0',
    'When a player takes the action “Build”, the target gains the tag Fort, if the place has no Fort tags.',
  ],
  [
    'Build|Player|Mountain|Glory|1|Fort here',
    'When a player takes the action “Build” at a Mountain, that player gains 1 Glory for each Fort tag there.',
  ],
  [
    'Pray|Player||Influence|D3',
    'When a player takes the action “Pray”, that player gains D3 Influence in a territory that they pick.',
  ],
  [
    'Settle|Player||Land|1',
    'When a player takes the action “Settle”, that player takes the target, if it is unclaimed.',
  ],
  ['End of turn|Ann|Mine|Add tag|Fort', 'At the end of each turn, each Mine gains the tag Fort, if its owner is Ann.'],
  [
    'After a game|Ann; Bob||Add tag|Fort',
    'After a game, the place gains the tag Fort, if one of Ann and Bob takes part.',
  ],
  ['Land is taken|Loser||Add tag|Ruin', 'When a territory is taken, it gains the tag Ruin, if there is an old owner.'],
  ['Before a game|Player||Rerolls|1||Turn 2 or less', 'In turns 1 to 2, before a game, each player gains 1 Reroll.'],
];

test.each(RULES)('the rule %s', (line, sentence) => {
  expect(said('rules', line)).toBe(sentence);
});

const OTHERS = [
  ['counters', 'Glory||', 'Each player keeps a count of Glory, starting at 0.'],
  ['counters', 'Supplies|Team|2', 'Each team keeps a count of Supplies, starting at 2.'],
  ['counters', 'Rerolls|Game|1', 'Each side begins each game with 1 Reroll.'],
  [
    'actions',
    'Build a fort|Own land|not Fort|1 a turn|At once',
    'A player may take the action “Build a fort” at a territory of their own that has no Fort, once a turn.',
  ],
  [
    'actions',
    'Painting award|||2 in all|By the organiser',
    'The organiser may give a player “Painting award”, twice in the campaign.',
  ],
  [
    'actions',
    'Raid|Enemy land|Village; not Home|3 a turn|With orders',
    'A player may give the order “Raid” at an enemy territory in reach that has a Village and is not its owner’s home, 3 times a turn.',
  ],
  ['turns', '4|Winter|1500|0', 'From turn 4 (Winter), Army points is 1500 and Orders a turn is 0.'],
  ['turns', '5||default|', 'From turn 5, Army points is back to normal.'],
  ['turns', '1|Landfall||', 'Turn 1 is called Landfall.'],
];

test.each(OTHERS)('a row of %s: %s', (sheet, line, sentence) => {
  expect(said(sheet, line)).toBe(sentence);
});
