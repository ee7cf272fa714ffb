// Real campaigns in which each player holds their own land. The maps, players and unstated figures are ours.

import { expect } from 'vitest';
import { records } from '../../support/campaign.js';
import { memoryPages } from '../../support/memory-pages.js';
import { realCampaign } from './season.js';

// https://github.com/anton-acvos/necromunda-campaign
const holdings = {
  settings: { 'Orders a turn': 1, 'Last turn': 12 },
  sheets: `
    Players
    Player | Home
    Red | Den
    Blue | Loft
    Territories
    Territory | Owner | Adjacent | Tags
    Den | Red | Still |
    Still | Red | Pit | Holding
    Pit | | Sump; Gate | Holding; Arena
    Sump | | Works | Holding; Fumes
    Works | Blue | Loft; Hatch | Holding; Forge
    Loft | Blue | |
    Gate | | Core | Holding
    Hatch | | Core | Holding
    Core | | |
    Counters
    Counter |
    Credits |
    Reputation |
    Recruits |
    Turns
    Turn | Name | Orders a turn
    1 | Arrival |
    2 | Arrival | 2
    3 | Rest | 0
    4 | Feud | default
    8 | Rest | 0
    9 | Reckoning | default
    Actions
    Action | Target | Where
    Take the boon | Own land | Holding; not Boon
    Rules
    When | Who | Where | Gets | Amount | Only If
    End of turn | Owner | Holding; not Boon | Credits | 20
    End of turn | Owner | Holding; not Boon | Credits | 5 | Steps from home 1 to 2
    End of turn | Owner | Holding; not Boon; Cut off | Credits | -5
    End of turn | Owner; Blue | Forge; not Boon | Credits | 10
    End of turn | Owner | Arena | Reputation | 1
    End of turn | Owner | Boon | Recruits | 1
    End of turn | | Boon | Remove tag | Boon
    Take the boon | | | Add tag | Boon
    Before a game | Player | | Note | One weapon is master-crafted | Forge held 1+
    Before a game | | Fumes | Note | Fumes drift across the table`,
  ruling: {
    'blank inner holdings': 'The organiser types their tags when the time comes.',
    'unique finds': '"one of" may draw the same find twice.',
  },
  cannot: { 'hidden holdings': 'Everyone sees the whole map.' },
};

realCampaign('Gang holdings', holdings, (season, applied, reminded) => {
  const paid = () => {
    const before = season.have('Credits', 'Red', 'Blue');
    season.endTurn();
    return season.have('Credits', 'Red', 'Blue').map((now, i) => now - before[i]);
  };
  applied('a settlement and a holding', season.refusedOrders('Blue, Challenge, Den')).toMatch(/Home of Red/);
  applied('one challenge', season.refusedOrders('Red, Challenge, Pit, Blue', 'Red, Challenge, , Blue')).toMatch(
    /only 1 order/,
  );
  season.orders(['Red, Challenge, Pit, Blue']);
  reminded('standing benefits', season.told).toMatch(/For Blue: One weapon/);
  season.result('Red', { Winner: 'Red' });
  applied('a staked holding', season.owners('Pit')).toEqual(['Red']);
  const [red, blue] = paid();
  applied('credits', red).toBe(2 * (20 + 5));
  applied('more for one house', blue).toBe(20 + 5 + 10);
  applied('reputation', season.have('Reputation', 'Red', 'Blue')).toEqual([1, 0]);

  applied('two ways in', season.refusedOrders('Red, Challenge, Core, Blue')).toMatch(/not next to/);
  season.orders(['Red, Challenge, Sump, Blue']);
  reminded('the stake changes the table', season.told).toMatch(/Fumes drift/);
  season.result('Red', { Winner: 'Red' });
  season.orders(['Red, Challenge, Gate, Blue']);
  applied('a second challenge', season.result('Red', { Winner: 'Red' })).toMatch(/Red takes Gate/);
  season.take('Blue', 'Take the boon');
  const second = paid();
  applied('more near home', second[0]).toBe(25 + 25 + 20 + 20);
  applied('a boon for credits', [second[1], ...season.have('Recruits', 'Blue')]).toEqual([0, 1]);

  applied('phases and rests', season.told).toMatch(/3 \(Rest\)/);
  applied('phases and rests', season.refusedOrders('Blue, Challenge, Sump')).toMatch(/rest turn/);
  season.endTurn();

  for (const Territory of ['Sump', 'Pit'])
    season.game({ Attacker: 'Blue', Defender: 'Red', Territory, Winner: 'Blue' });
  applied('less when cut off', paid()[0]).toBe(25 + 15);
});

// https://github.com/rivoallon-ship-it/Warhammer-campaign
const realms = {
  settings: { Stakes: 'Both sides', 'Orders a turn': 1, Score: 'Glory' },
  sheets: `
    Players
    Player |
    Red |
    Blue |
    Green |
    Territories
    Territory | Owner | Adjacent | Tags
    Crown | Red | Stones; Farm; Croft; Barn | Capital
    Farm | Red | Cave | Village
    Croft | Red | Cave | Village
    Barn | Red | Wall | Village
    Stones | | Spire | Ruin
    Cave | | | Lair
    Wall | Blue | Throne; Seam | Fortress
    Throne | Blue | | Capital
    Seam | Blue | | Mine
    Spire | Green | Seat; Heath | Tower
    Seat | Green | | Capital
    Heath | | |
    Counters
    Counter |
    Glory |
    Monsters |
    Turns
    Turn | Army points
    ${[1, 2, 3, 4, 5, 6].map((turn) => `${turn} | ${800 + 200 * turn}`).join('\n')}
    Actions
    Action | Target | Where | Given
    Settle | Unclaimed land | | With orders
    Fortify | Own land | not Fortified | With orders
    Tame | Own land | Lair |
    Rules
    When | Who | Where | Gets | Amount | For Each | Only If | Max
    Attacker wins | Winner | | Glory | 3
    Defender wins | Winner | | Glory | 2
    After a game | Loser | | Glory | 1
    Settle | Player | | Glory | 1
    Settle | Player | | Land | 1 | | Turn 1 to 3
    Settle | Player | not Lair | Land | 1 | | Turn 4+; Friendly neighbours 1; D6 4+
    Settle | Player | not Lair | Land | 1 | | Turn 4+; Friendly neighbours 2+; D6 3+
    Settle | Player | Lair | Land | 1 | | Turn 4+; Friendly neighbours 1; D6 5+
    Settle | Player | Lair | Land | 1 | | Turn 4+; Friendly neighbours 2+; D6 4+
    Land is taken | Winner | Capital | Glory | 5
    Land is taken | Winner | Lair | Glory | 3
    Land is taken | Winner | Ruin | Glory | 1
    Land is taken | | Ruin | Remove tag | Ruin
    End of turn | Player | | Glory | 1 | 3 Territories held
    End of turn | Owner | Mine | Glory | 1
    Before a game | Player | | Army points | 100 | Village held | | 200
    Before a game | Owner | Fortress | Army points | 200
    Before a game | Owner | Fortified | Army points | 200
    Before a game | Owner | Tower | Note | A wizard joins you
    Fortify | | | Add tag | Fortified
    After a game | | Fortified | Remove tag | Fortified
    Tame | Player | | Glory | -4
    Tame | Player | | Monsters | 1
    Before a game | Attacker | Monster attacks | Army points | 150 | | Monsters 1+
    Before a game | Defender | Monster defends | Army points | 150 | | Monsters 1+
    Defender wins | Attacker | Monster attacks | Monsters | -1
    Attacker wins | Defender | Monster defends | Monsters | -1`,
  ruling: { 'rival bids fight': 'The first bid takes the land. The organiser types a Free for All in their place.' },
};

realCampaign('Hex realms', realms, (season, applied, reminded) => {
  const glory = () => season.have('Glory', 'Red', 'Blue', 'Green');
  const gained = (work) => {
    const before = glory();
    work();
    return glory().map((now, i) => now - before[i]);
  };
  applied('set capitals', season.owners('Crown', 'Throne', 'Seat')).toEqual(['Red', 'Blue', 'Green']);
  applied('one order', season.refusedOrders('Red, Settle, Stones', 'Red, Fortify, Barn')).toMatch(/only 1 order/);
  applied('bordering target', season.refusedOrders('Red, Challenge, Throne')).toMatch(/not next to/);
  const pages = memoryPages(season.workbook);
  pages.seal('Red', { player: 'Red', order: 'Settle', target: 'Stones' });
  pages.seal('Blue', { player: 'Blue', order: 'Fortify', target: 'Wall' });
  applied('sealed orders', records(pages.values(), 'Orders')).toEqual([]);
  pages.organise('run-orders');
  applied('sealed orders', records(pages.values(), 'Orders')).toHaveLength(2);

  season.orders(['Red, Settle, Stones', 'Blue, Fortify, Wall']);
  applied('early bids succeed', season.owners('Stones')).toEqual(['Red']);
  applied('first to a ruin', [glory()[0], season.tags('Stones')]).toEqual([2, '']);
  applied(
    'glory each turn',
    gained(() => season.endTurn()),
  ).toEqual([1, 2, 0]);

  applied('fortifying', season.refusedOrders('Blue, Fortify, Wall')).toMatch(/not Fortified/);
  season.orders(['Red, Challenge, Wall']);
  applied('villages', season.points('Red')[0]).toBe(1200 + 200);
  applied('fortifying', season.points('Red')[1]).toBe(1200 + 200 + 200);
  applied(
    'glory by result',
    gained(() => season.result('Red', { Winner: 'Blue' })),
  ).toEqual([1, 2, 0]);
  applied('defender takes land', season.owners('Barn')).toEqual(['Blue']);
  applied('fortifying', season.tags('Wall')).toBe('Fortress');
  season.endTurn();

  season.orders(['Red, Challenge, Spire']);
  reminded('wizard in a tower', season.told).toMatch(/For Green: A wizard/);
  applied('growing armies', season.points('Red')[1]).toBe(1400);
  applied(
    'glory by result',
    gained(() => season.result('Red', { Winner: 'Red' })),
  ).toEqual([3, 0, 1]);
  applied('attacker takes land', season.owners('Spire')).toEqual(['Red']);
  applied(
    'glory for capitals and lairs',
    gained(() => season.game({ Attacker: 'Red', Defender: 'Green', Territory: 'Seat', Winner: 'Red' })),
  ).toEqual([3 + 5, 0, 1]);
  season.endTurn();

  const bids = gained(() => season.orders(['Red, Settle, Cave', 'Green, Settle, Heath'], 4));
  applied('later bids roll', [season.asked[0].text, ...season.owners('Cave')]).toEqual([
    expect.stringMatching(/4 or more/),
    'Red',
  ]);
  applied('glory for capitals and lairs', bids[0]).toBe(1 + 3);
  applied('glory for a bid', [bids[2], ...season.owners('Heath')]).toEqual([1, '']);
  applied('buying a monster', [gained(() => season.take('Red', 'Tame'))[0], ...season.have('Monsters', 'Red')]).toEqual(
    [-4, 1],
  );
  season.game({ Attacker: 'Red', Defender: 'Blue', Territory: 'Barn', Winner: 'Red' });
  const game = season.typeGame({ Attacker: 'Red', Defender: 'Blue', Territory: 'Wall', Tags: 'Monster attacks' });
  applied('monsters in a game', season.fielded(game).attacker).toBe('1950 points');
  applied('fortress', season.fielded(game).defender).toBe('1800 points');
  season.result('Red', { Winner: 'Blue' });
  applied('monsters in a game', season.have('Monsters', 'Red')).toEqual([0]);
  for (let turn = 4; turn < 8; turn++) season.endTurn();
  applied('no last turn', season.setting('Winner')).toBe('');
  season.orders(['Blue, Challenge, Crown']);
  applied('growing armies', season.points('Blue')).toEqual([2000 + 100, 2000 + 200]);
});

// http://yorkgarrison.co.uk/forums/topic/saga-campaign/
const provinces = {
  settings: { Reach: 'Anywhere', 'Games that count': 2, 'Lead to control': 1 },
  sheets: `
    Players
    Player |
    Red |
    Blue |
    Green |
    Territories
    Territory | Owner | Influence | Tags
    Dales | Red | Red: 1 |
    Wolds | Blue | Blue: 1 |
    Fens | Green | Green: 1 |
    Abbey | | | Relic
    City | | |
    Counters
    Counter | Held by
    Saga dice | Game
    Turns
    Turn | Army points
    1 | 4
    2 | 5
    3 | 6
    Rules
    When | Who | Gets | Amount | Only If
    After a game | Winner | Influence | 3
    After a game | Loser | Influence | 1
    Draw | Player | Influence | 2
    Before a game | Player | Note | You carry the relic | Relic held 1+
    Before a game | Player | Note | You go first | City held 1
    Before a game | Player | Saga dice | -1 | Territories behind -1 or less`,
  ruling: {
    "the loser's counter": "It goes with the winner's, in the game's Territory. Sending it home is an edit by hand.",
    'first turn from a city': 'The Note reaches its controller, but no figure sees a tie in another place.',
  },
};

realCampaign('Dark-age provinces', provinces, (season, applied, reminded) => {
  const influence = (place) => season.cells('Territories', 'Influence', [place])[0];
  const play = (Attacker, Defender, Territory, Winner) => season.game({ Attacker, Defender, Territory, Winner });
  play('Red', 'Blue', 'Abbey', 'Red');
  applied("the winner's counters", influence('Abbey')).toBe('Blue: 1; Red: 3');
  applied('control by counters', season.owners('Abbey')).toEqual(['Red']);
  play('Red', 'Blue', 'Fens', 'Draw');
  applied('counters for a draw', influence('Fens')).toBe('Blue: 2; Green: 1; Red: 2');
  applied('control by counters', season.owners('Fens')).toEqual(['']);
  play('Red', 'Green', 'Wolds', 'Red');
  applied('two games count', influence('Wolds')).not.toMatch(/Red/);
  applied('a counter at home', [influence('Wolds'), ...season.owners('Wolds')]).toEqual(['Blue: 1; Green: 1', '']);
  season.endTurn();

  season.orders(['Blue, Challenge, City, Red']);
  applied('growing warbands', season.points('Blue')).toEqual([5, 5]);
  reminded('items', season.told).toMatch(/For Red: You carry/);
  applied('the leader is a die short', season.told.match(/\w+ has [-−]1 Saga/g)).toEqual([
    expect.stringMatching(/^Red/),
  ]);
  season.result('Blue', { Winner: 'Blue' });
  season.endTurn();

  expect(season.orders(['Green, Challenge, City'])).toMatch(/For Blue: You go first/);
  applied('growing warbands', season.points('Green')).toEqual([6, 6]);
  season.result('Green', { Winner: 'Green' });
  season.endTurn();
});

// https://libreddit.us.projectsegfau.lt/r/necromunda/comments/1bx0u9v/giant_mapbased_campaign_wanted_to_share
const gangs = {
  settings: { Reach: 'Nearest', Grid: 'Hex', Score: 'Feats', 'Last turn': 3 },
  sheets: `
    Players
    Player |
    Red |
    Blue |
    Green |
    Territories
    Territory | Owner | X | Y | Income | Tags
    Dome | Red | 0 | 0 | 10 | Hive
    Vent | | 1 | 0 | 20 | Hive
    Slag | | 2 | 0 | 10 | Waste; Toxic
    Road | | 3 | 0 | 10 | Waste
    Mill | Blue | 4 | 0 | 30 | Hive
    Counters
    Counter | Held by
    Feats | Player
    Crew | Game
    Turns
    Turn | Name | Orders a turn | Stakes
    1 | Phase 1 | |
    2 | Rest | 0 |
    3 | Phase 2 | default | Both sides
    Actions
    Action | Limit | Given
    Paint a gang | 1 in all | By the organiser
    Rules
    When | Who | Where | Gets | Amount
    Before a game | | Hive | Note | one of: Stand-off; Sabotage
    Before a game | | Waste | Note | one of: Convoy; Dust storm
    Before a game | | Toxic | Note | The pools are poison
    Before a game | Attacker | not Near | Crew | -1
    Paint a gang | Player | | Feats | 1`,
};

realCampaign('Gangs on hexes', gangs, (season, applied, reminded) => {
  season.orders(['Red, Challenge, Slag, Blue'], 'Convoy');
  reminded('scenario by ground', [season.asked[0].options, season.told]).toEqual([
    ['Convoy', 'Dust storm'],
    expect.stringContaining('Convoy.'),
  ]);
  reminded('hazards', season.told).toMatch(/pools are poison/);
  applied('one fewer far from home', season.told).toMatch(/Red has [-−]1 Crew/);
  season.result('Red', { Winner: 'Red' });
  applied('territories on hexes', season.owners('Slag')).toEqual(['Red']);
  applied('no penalty with no land', season.orders(['Green, Challenge, Mill'], 'Sabotage')).not.toMatch(/Crew/);
  season.result('Green', { Winner: 'Blue' });
  season.endTurn();
  applied('income', season.have('Purse', 'Red', 'Blue')).toEqual([20, 30]);

  applied('a rest between phases', season.refusedOrders('Red, Challenge, Mill')).toMatch(/rest turn/);
  season.take('Green', 'Paint a gang');
  season.endTurn();

  season.orders(['Red, Challenge, Mill'], 'Stand-off');
  season.result('Red', { Winner: 'Blue' });
  applied('the nearest land is staked', season.owners('Slag', 'Dome')).toEqual(['Blue', 'Red']);
  season.endTurn();
  applied('achievements', season.setting('Winner')).toBe('Green');
});
