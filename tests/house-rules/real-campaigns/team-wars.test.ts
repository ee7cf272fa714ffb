// Real campaigns in which teams hold the land. The maps, players and unstated figures are ours.

import { expect } from 'vitest';
import { realCampaign } from './season.js';

// https://github.com/Retroboom/hailoffire
const landings = {
  settings: {
    'Land is held by': 'Teams',
    Stakes: 'Both sides',
    Score: 'Standing',
    'Last turn': 8,
    'Value to win': 100,
  },
  sheets: `
    Players
    Player | Team
    Ann | Sea
    Bea | Sea
    Cal | Land
    Dot | Land
    Territories
    Territory | Owner | Adjacent | Tags
    Beach 1 | Sea | Dune; City 1 | Beach; Safe; Source
    Beach 2 | Sea | Dune | Beach; Safe; Source
    Beach 3 | Sea | Dune | Beach; Safe; Source
    Beach 4 | Sea | Dune | Beach; Safe; Source
    Beach 5 | Sea | Hedge | Beach; Safe; Source
    Dune | Land | City 1; City 2 |
    Hedge | Land | City 3 | Bocage
    Fen | Land | City 7 | Flooded
    City 1 | Land | | City
    City 2 | Land | City 3 | City
    City 3 | Land | City 4 | City
    City 4 | Land | City 5 | City
    City 5 | Land | City 6 | City
    City 6 | Land | City 7 | City
    City 7 | Land | | City; Source
    Counters
    Counter | Held by
    Coins | Player
    Standing | Team
    Streak | Team
    Breakpoints | Game
    Morale | Game
    Rerolls | Game
    Actions
    Action | Given
    Club service | By the organiser
    Rules
    When | Who | Where | Gets | Amount | For Each | Only If
    Before a game | Attacker | | Breakpoints | 1 | | Friendly neighbours 2+
    Before a game | Attacker | | Breakpoints | 1 | | Friendly neighbours 3+
    Before a game | Owner | Beach | Breakpoints | 2
    Before a game | Attacker | Drop; Flooded | Breakpoints | -1
    Before a game | Owner | Cut off | Morale | -1
    Before a game | Attacker | Unsupplied attack | Morale | -1
    Before a game | Player | | Rerolls | 1 | 4 Coins
    Before a game | | Bocage | Note | Lay out hedgerows
    Attacker wins | | Drop | Add tag | Source
    After a game | Player | | Coins | 1
    Club service | Player | | Coins | 3
    End of turn | Player | | Standing | -1 | Standing
    End of turn | Player | | Standing | 1 | City held
    End of turn | Player | | Streak | -1 | Streak | City held 6 or less
    End of turn | Player | | Streak | 1 | | City held 7
    End of turn | Player | | Standing | 100 | | Streak 2+`,
  ruling: {
    'roll-off for the ground': 'It comes before there is a game for a row to belong to.',
    'supply by the shortest route': 'Cut off accepts any friendly route. The organiser tags the other games.',
    'drops for one side': 'Reach is the same for both teams, so the organiser lifts it for the game.',
    'restart after an early win': 'The organiser clears Winner and types the owners again.',
  },
};

realCampaign('Beach landings', landings, (season, applied, reminded) => {
  applied('set starting land', season.owners('Beach 5', 'Dune')).toEqual(['Sea', 'Land']);
  applied('attacks from a border', season.refusedOrders('Ann, Challenge, City 4, Cal')).toMatch(/not next to/);
  season.orders(['Ann, Challenge, Dune, Cal', 'Bea, Challenge, Hedge, Dot']);
  applied('support from neighbours', season.told).toMatch(/Ann has 2 Breakpoints/);
  expect(season.told).not.toMatch(/Bea has . Breakpoint/);
  reminded('table by ground', season.battleOf('Bea').Briefing).toMatch(/hedgerows/);
  season.result('Ann', { Winner: 'Ann' });
  applied('team land', season.owners('Dune')).toEqual(['Sea']);
  applied('coin for a game', season.have('Coins', 'Ann', 'Cal')).toEqual([1, 1]);
  season.result('Bea', { Winner: 'Draw' });
  season.take('Ann', 'Club service');
  applied('coins for club service', season.have('Coins', 'Ann')).toEqual([4]);
  season.endTurn();

  season.orders(['Ann, Challenge, City 1, Cal', 'Dot, Challenge, Beach 5, Bea']);
  applied('rerolls from coins', season.told).toMatch(/Ann has 1 Reroll/);
  applied('morale out of supply', season.told).toMatch(/Cal has [-−]1 Morale/);
  applied('beach defence', season.told).toMatch(/Bea has 2 Breakpoints/);
  season.result('Dot', { Winner: 'Dot' });
  applied('beaches are safe', season.owners('Beach 5')).toEqual(['Sea']);
  season.result('Ann', { Winner: 'Cal', From: 'Dune' });
  applied('attacker risks land', season.owners('Dune')).toEqual(['Land']);
  season.game({ Attacker: 'Ann', Defender: 'Cal', Territory: 'City 1', Winner: 'Ann' });
  applied('any number of games', season.owners('City 1')).toEqual(['Sea']);
  season.endTurn();

  season.type('Players', 'Dot', { Team: 'Sea' });
  season.type('Campaign', null, { Setting: 'Reach', Value: 'Anywhere' });
  season.act({ action: 'ruling', reason: 'A drop is allowed' });
  const drop = season.typeGame({ Attacker: 'Dot', Defender: 'Cal', Territory: 'Fen', Tags: 'Drop' });
  applied('drop on a flood', season.notesOn(drop)).toMatch(/Dot has [-−]1 Breakpoint/);
  season.result('Dot', { Winner: 'Dot' });
  applied('either side', season.owners('Fen')).toEqual(['Sea']);
  applied('drop makes a source', season.tags('Fen')).toBe('Flooded; Source');
  const third = season.workbook;
  for (let turn = 3; turn <= 8; turn++) season.endTurn();
  applied('cities decide at the end', season.setting('Winner')).toBe('Land');

  season.workbook = third;
  for (let i = 2; i <= 7; i++) season.game({ Attacker: 'Ann', Defender: 'Cal', Territory: `City ${i}`, Winner: 'Ann' });
  season.endTurn();
  expect(season.setting('Winner')).toBe('');
  season.endTurn();
  applied('early win', season.setting('Winner')).toBe('Sea');
});

const hexes = (prefix, count, ownerOf) =>
  Array.from({ length: count }, (_, i) => `${prefix}${i + 1} | ${ownerOf(i + 1)} | ${i ? prefix + i : ''} |`).join(
    '\n',
  );

// https://www.crossfiregamingclub.co.uk/blog/claiming-hexes-in-phase-3/
const crusade = {
  settings: { 'Land is held by': 'Teams', Reach: 'Nearest', 'Unclaimed land': 'First' },
  sheets: `
    Players
    Player | Team
    Ann | Amber
    Abe | Amber
    Bea | Black
    Cal | Cyan
    Dot | Dun
    Eve | Ebony
    Fay | Fawn
    Territories
    Territory | Owner | Adjacent | Tags
    ${hexes('H', 22, (i) => ['Amber', '', 'Cyan'][i - 1] ?? (i < 18 ? 'Black' : 'Dun'))}
    Moon 1 | Ebony | Moon 2 | Forge
    Moon 2 | Fawn | Moon 3 |
    Moon 3 | Fawn | |
    Grades
    Grade | Lead | Territories
    Win | 1 | 1
    By 26 | 26 | 1
    By 46 | 46 | 2
    By 51 | 51 | 2
    By 91 | 91 | 3
    Turns
    Turn | Name
    1 | Phase 1
    2 | Phase 1
    3 | Phase 2
    Rules
    When | Who | Gets | Amount | Only If
    By 26 | Winner | Land | 1 | Opponent's territories 11+
    By 51 | Winner | Land | 1 | Opponent's territories 11+
    Before a game | Player | Note | One vehicle may be repaired | Forge held 1+`,
  ruling: { missiles: 'An action has a price in counters, but cannot hand one to a buyer whom its taker names.' },
};

realCampaign('Team crusade', crusade, (season, applied, reminded) => {
  const win = (Attacker, Defender, lead) =>
    season.game({ Attacker, Defender, 'Attacker Score': lead, 'Defender Score': 0 });
  applied('a hex for a win', win('Ann', 'Bea', 25).match(/Ann takes/g)).toHaveLength(1);
  applied('unclaimed first', season.owners('H2', 'H4')).toEqual(['Amber', 'Black']);
  season.endTurn();

  win('Abe', 'Bea', 26);
  applied('nearest hexes', season.owners('H3', 'H4', 'H5', 'H6')).toEqual(['Cyan', 'Amber', 'Amber', 'Black']);
  applied('team land', season.told).toMatch(/Abe takes H4 for Amber/);
  applied('more for a big lead', win('Ann', 'Bea', 51).match(/Ann takes/g)).toHaveLength(3);
  applied('phases', season.endTurn()).toMatch(/Phase 2/);

  applied('mercy for a small team', win('Ann', 'Bea', 45).match(/Ann takes/g)).toHaveLength(1);
  applied('mercy for a small team', win('Abe', 'Bea', 90).match(/Abe takes/g)).toHaveLength(2);
  reminded('benefits of places', season.orders(['Eve, Challenge, Moon 2, Fay'])).toMatch(/For Eve: One vehicle/);
  season.result('Eve', { Winner: 'Eve' });
  applied('second map', season.owners('Moon 2')).toEqual(['Ebony']);
  season.endTurn();
});

const RESOURCES = ['Iron', 'Coal', 'Wood', 'Grain', 'Cloth', 'Salt'];

// http://thegatheringlimerick.squarespace.com/vlasas-warmachine-campaign-2016
const zones = {
  settings: { 'Land is held by': 'Teams', Score: 'Bank', 'Army points': 50, 'Near roll': 7, 'Far roll': 7 },
  sheets: `
    Players
    Player | Team
    Ann | North
    Bea | North
    Cal | South
    Territories
    Territory | Owner | Adjacent | Tags
    Keep | North | Quay; Market | Landmark; Iron
    Quay | North | | Dock; Coal; Wood; Grain; Cloth; Salt
    Market | | Bridge |
    Bridge | | Bank Street |
    Bank Street | South | Yard |
    Yard | South | |
    Counters
    Counter | Held by
    Bank | Team
    Prestige | Player
    Engines | Team
    Infantry | Team
    ${RESOURCES.map((name) => `${name} | Team`).join('\n')}
    Actions
    Action | Target | Where
    Fit engines | |
    Fit infantry | |
    Sell for the bank | Own land | Dock
    Sell for prestige | Own land | Dock
    Rules
    When | Who | Where | Gets | Amount | For Each | Only If
    End of turn | Player | | Bank | 1 | Territories held
    End of turn | Player | | Bank | 1 | Landmark held
    ${RESOURCES.map((name) => `End of turn | Owner | ${name} | ${name} | 1`).join('\n')}
    Land is taken | | | Add tag | Safe
    End of turn | | Safe | Remove tag | Safe
    Fit engines | Player | | Iron | -1 | | Engines 0
    Fit engines | Player | | Engines | 1 | | Engines 0
    Fit infantry | Player | | Cloth | -1 | | Infantry 0
    Fit infantry | Player | | Infantry | 1 | | Infantry 0
    Before a game | Player | | Army points | 5 | Engines
    Before a game | Player | | Army points | 5 | Infantry
    Sell for the bank | Player | | Salt | -1
    Sell for the bank | Player | | Bank | D3
    Sell for prestige | Player | | Wood | -1
    Sell for prestige | Player | | Prestige | D3`,
  ruling: {
    'even chance at enemy land': 'Near roll is on 2d6, where no total has an even chance. This set-up makes do with 7.',
    'order of factions': 'No figure knows the order in which the teams went.',
  },
};

realCampaign('City zones', zones, (season, applied) => {
  const team = (counter) => season.cells('Teams', counter, ['North', 'South']).map(Number);
  const win = (Winner, Defender, ...answers) => season.game({ Attacker: Winner, Defender, Winner }, ...answers);
  win('Ann', 'Cal');
  applied('team land', season.owners('Market')).toEqual(['North']);
  applied('neutral land needs no roll', season.asked).toEqual([]);
  applied('crossing at bridges', season.refusedOrders('Bea, Challenge, Bank Street')).toMatch(/not next to/);
  win('Bea', 'Cal');
  applied('new land extends reach', season.owners('Bridge')).toEqual(['North']);
  win('Cal', 'Ann', 'A second game');
  applied('one change of hands a turn', season.owners('Bridge')).toEqual(['North']);
  season.endTurn();
  applied('points for zones', team('Bank')).toEqual([5, 2]);
  applied('resources', RESOURCES.map(team)).toEqual(RESOURCES.map(() => [1, 0]));

  win('Cal', 'Ann', 9);
  applied('a try at a bordering zone', season.owners('Bridge', 'Market')).toEqual(['South', 'North']);
  season.take('Ann', 'Sell for the bank', undefined, 3);
  season.take('Bea', 'Sell for prestige', undefined, 2);
  applied('selling at a dock', [team('Bank')[0], ...season.have('Prestige', 'Bea')]).toEqual([8, 2]);
  expect(season.refusedAction('Cal', 'Sell for prestige')).toMatch(/no target/);
  season.endTurn();

  for (const player of ['Ann', 'Bea']) season.take(player, 'Fit engines');
  season.orders(['Bea, Challenge, Bridge']);
  applied('army upgrades', [season.points('Bea'), team('Iron')[0]]).toEqual([[55, 50], 1]);
  season.result('Bea', { Winner: 'Draw' });
  season.endTurn();
});

// https://allevents.in/bethlehem/warhammer-age-of-sigmar-open-play-learn-to-play/200017453960221
const alliances = {
  settings: { 'Land is held by': 'Teams', Reach: 'Anywhere' },
  sheets: `
    Players
    Player | Team
    Ann | Day
    Bea | Day
    Cal | Night
    Territories
    Territory | Owner
    Glade | Day
    Crypt | Night
    Peak | Night
    Rules
    When | Where | Gets | Amount
    Before a game | Crypt | Note | No one sees past 12 inches
    Before a game | Peak | Note | Nothing flies
    Draw | | No owner`,
};

realCampaign('Shop alliances', alliances, (season, applied, reminded) => {
  season.orders(['Ann, Challenge, Crypt']);
  applied('free choice of place', season.battleOf('Ann').Territory).toBe('Crypt');
  reminded('table rules by place', season.told).toMatch(/12 inches/);
  expect(season.told).not.toMatch(/Nothing flies/);
  applied('challenger takes the place', season.result('Ann', { Winner: 'Ann' })).toMatch(/Ann takes Crypt/);
  applied('team land', season.owners('Crypt')).toEqual(['Day']);
  season.endTurn();

  season.game({ Attacker: 'Cal', Defender: 'Bea', Territory: 'Glade', Winner: 'Draw' });
  applied('a draw frees the place', season.owners('Glade')).toEqual(['']);
  season.game({ Attacker: 'Cal', Defender: 'Bea', Territory: 'Crypt', Winner: 'Cal' });
  applied('every game counts', season.owners('Crypt')).toEqual(['Night']);
  season.endTurn();

  season.type('Players', 'Bea', { Team: 'Night' });
  season.game({ Attacker: 'Bea', Defender: 'Ann', Territory: 'Glade', Winner: 'Bea' });
  applied('changing sides', season.owners('Glade')).toEqual(['Night']);
  season.endTurn();
});
