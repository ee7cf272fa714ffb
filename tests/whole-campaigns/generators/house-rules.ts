// Random house rules: every event and effect, with dice and lots, in any ruleset.

import { edit, records, tables } from '../../support/campaign.js';

const RULE = ['When', 'Who', 'Where', 'Gets', 'Amount', 'For Each', 'Only If', 'Max'];
const TAGS = ['', '', 'Mine', 'Fort', 'Mine; Fort', 'Source'];
const AFTER = ['After a game', 'After a game', 'Attacker wins', 'Defender wins', 'Draw'];
const FIGHTERS = ['Player', 'Attacker', 'Defender', 'Owner'];
const WHERE = ['Mine', 'not Fort', 'Forest', 'Near', 'not Home', 'not Cut off', 'Unclaimed'];
const FOR_EACH = ['Mine held', '3 Territories held', 'Fort here', 'Friendly neighbours', 'Territories behind'];
const ONLY_IF = ['Turn 1 to 3', 'Glory 2+', 'Fort here 0', "Opponent's territories 2+", 'Supply 0 to 5', 'D6 4+'];

const BUILD = ['Build', 'Own land', 'not Fort', '1 a turn', 'At once'];
const AWARD = ['Award', 'None', '', '2 in all', 'By the organiser'];
const SETTLE = ['Settle', 'Unclaimed land', '', '', 'At once'];
const RAID = ['Raid', 'Enemy land', '', '1 a turn', 'With orders'];

/** The headers that an action adds when it first needs them, and that its Undo leaves. */
const MADE = ['Glory', 'Supply', 'Fame', 'Tags', 'Influence', 'Taken', 'House Notes'];

/** `tables`, without the house rules' columns and Teams sheet while they are empty. */
export function filled(workbook, leftOut?: string[]) {
  if (!workbook.Rules) return tables(workbook, leftOut);
  const sheets = Object.entries(workbook).flatMap(([sheet, rows]) => {
    if (sheet === 'Teams' && !records(workbook, sheet).length) return [];
    const [header = [], ...body] = rows;
    const isKept = header.map((name, i) => !MADE.includes(name) || body.some((cells) => (cells[i] ?? '') !== ''));
    return [[sheet, isKept.every(Boolean) ? rows : rows.map((cells) => cells.filter((_, i) => isKept[i]))]];
  });
  return tables(Object.fromEntries(sheets), leftOut);
}

/** With a column of that name, in which `cellFor` gives each row's cell. */
function withColumn(workbook, sheet, column, cellFor) {
  const [header] = workbook[sheet];
  const rows = records(workbook, sheet).map((record, i) => ({ ...record, [column]: cellFor(record, i) }));
  const wider = header.includes(column) ? header : [...header, column];
  return { ...workbook, [sheet]: [wider, ...rows.map((record) => wider.map((name) => record[name]))] };
}

function randomRules(chance, isClub, [first, second]) {
  const sometimes = (share, items) => (chance.percent(share) ? chance.pick(items) : '');
  const rule = (when, who, [gets, amount]) => {
    const isNumber = !['Note', 'Add tag', 'Remove tag', 'No owner'].includes(gets);
    const scaled = isNumber && gets !== 'Land' && chance.percent(30);
    const [forEach, max] = scaled ? [chance.pick(FOR_EACH), sometimes(40, [2, 100])] : ['', ''];
    return [when, who, sometimes(35, WHERE), gets, amount, forEach, sometimes(25, ONLY_IF), max];
  };
  const anywhere = () =>
    chance.pick([
      ['Glory', chance.pick([1, 3, -2, 'D3', '-D3'])],
      ['Supply', chance.pick([2, -3, 'D3+1'])],
      ['Note', chance.pick(['Crows gather', 'one of: Rain; Fog'])],
      ['Add tag', chance.pick(['Ruin', 'Fort', 'one of: Mine; Ruin'])],
      ['Remove tag', chance.pick(['Fort', 'Mine'])],
    ]);
  const ofLand = () =>
    chance.pick([
      ['Influence', chance.pick([1, 2, -1, 'D3'])],
      ['Influence', 2],
      ['Land', 1],
      ['No owner', ''],
    ]);
  const afterGame = () => (isClub && chance.percent(45) ? ofLand() : anywhere());
  const beforeGame = () =>
    chance.pick([
      ['Scouts', chance.pick([1, -1, 'D3'])],
      ['Note', chance.pick(['Night fight', 'one of: Ambush; Siege'])],
      ...(isClub ? [['Army points', 50]] : []),
    ]);
  const times = (most, make) => Array.from({ length: chance.between(1, most) }, make);
  // A row for each territory would ask a dozen times a turn, if it had dice or a lot.
  const forPlaces = chance.pick([
    ['End of turn', 'Owner', 'Mine; not Cut off', 'Glory', 1],
    ['End of turn', '', 'Ruin', 'Remove tag', 'Ruin'],
    isClub ? ['End of turn', 'Owner', 'Fort', 'Influence', 1] : ['End of turn', 'Owner', 'Fort', 'Supply', -1],
  ]);
  return [
    ['After a game', 'Winner', '', 'Glory', 2],
    ['After a game', 'Winner', '', 'Supply', 1],
    ...times(2, () => rule('Before a game', chance.pick(FIGHTERS), beforeGame())),
    ...times(5, () => rule(chance.pick(AFTER), chance.pick([...FIGHTERS, 'Winner', 'Loser', first]), afterGame())),
    ...times(2, () => rule('Land is taken', chance.pick(['Winner', 'Loser']), anywhere())),
    ['End of turn', chance.pick(['Player', second]), '', chance.pick(['Glory', 'Supply']), chance.pick([1, -1, 'D3'])],
    forPlaces,
    ['Build', 'Player', '', 'Glory', -2],
    ['Build', '', '', 'Add tag', 'Fort'],
    ['Award', 'Player', '', 'Glory', chance.pick([1, 'D3'])],
    ...(isClub
      ? [
          ['After a game', 'Winner', '', 'Influence', 1],
          ['Settle', 'Player', '', 'Glory', -1],
          ['Settle', 'Player', '', 'Land', 1],
          rule('Raid', 'Player', ofLand()),
          ['Raid', 'Owner', '', 'Glory', -1],
        ]
      : []),
  ].map((cells) => RULE.map((_, i) => cells[i] ?? ''));
}

/** Two teams hold what their players held. */
function heldByTeams(start) {
  const teamed = withColumn(start, 'Players', 'Team', (_, i) => ['West', 'East'][i % 2]);
  const teams = new Map(records(teamed, 'Players').map(({ Player, Team }) => [Player, Team]));
  const homeless = withColumn(teamed, 'Players', 'Home', () => '');
  return edit(
    withColumn(homeless, 'Territories', 'Owner', ({ Owner }) => teams.get(Owner) ?? ''),
    { 'Campaign/Land is held by': { Value: 'Teams' } },
  );
}

function withClubSettings(start, chance) {
  const settings = {
    'Lead to control': chance.pick(['', '', 1, 2]),
    Stakes: chance.pick(['The target', 'Both sides']),
    'Orders a turn': chance.pick(['', '', 2]),
    'Games that count': chance.pick(['', '', 1]),
  };
  const cells = Object.entries(settings).map(([name, Value]) => [`Campaign/${name}`, { Value }]);
  return edit(chance.percent(40) ? heldByTeams(start) : start, Object.fromEntries(cells));
}

/** The campaign with random house rules. It has no Teams sheet and no counter's column, so that actions make them. */
export function withHouseRules(start, ruleset, chance) {
  const isClub = ruleset === 'Club Rules';
  const tags = isClub ? [...TAGS, 'Safe'] : TAGS;
  const names = records(start, 'Players').map(({ Player }) => Player);
  const hasNonPlayer = chance.percent(30);
  let workbook = withColumn(start, 'Territories', 'Tags', () => chance.pick(tags));
  workbook = withColumn(workbook, 'Players', 'Team', ({ Team }, i) => Team || (i ? '' : 'Order'));
  workbook = withColumn(workbook, 'Players', 'Non-player', (_, i) => hasNonPlayer && i === 3);
  workbook = edit(workbook, { 'Campaign/Score': { Value: chance.pick(['Value', 'Glory']) } });
  return {
    ...(isClub ? withClubSettings(workbook, chance) : workbook),
    Counters: [
      ['Counter', 'Held by', 'Start'],
      ['Glory', 'Player', chance.pick(['', 3])],
      ['Supply', 'Team', chance.pick(['', 2])],
      ['Scouts', 'Game', 1],
    ],
    Rules: [RULE, ...randomRules(chance, isClub, names)],
    Actions: [['Action', 'Target', 'Where', 'Limit', 'Given'], BUILD, AWARD, ...(isClub ? [SETTLE, RAID] : [])],
    Turns: [
      ['Turn', 'Name', isClub ? 'Army points' : 'Score'],
      [2, 'Harvest', isClub ? 1500 : 'Glory'],
      [4, 'Winter', 'default'],
    ],
  };
}
