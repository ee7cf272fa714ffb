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
  //RULES
];

test.each(RULES)('the rule %s', (line, sentence) => {
  expect(said('rules', line)).toBe(sentence);
});

const OTHERS = [
  //OTHERS
];

test.each(OTHERS)('a row of %s: %s', (sheet, line, sentence) => {
  expect(said(sheet, line)).toBe(sentence);
});
