import { isPassable } from '../../campaign/land.js';
import type { Founding, Preset } from '../../campaign/ruleset.js';
import { typedRows } from '../../campaign/schema/sample-rows.js';
import { setInfluence } from '../../house-rules/influence.js';
import { span, sum } from '../../tables/collections.js';
import { refuseOutright } from '../../tables/problem.js';
import { playToTheEnd } from '../common/presets.js';
import type { Campaign, Player, settings, Territory, tables } from './tables.js';

function giveHomes({ factions, territories }: Campaign, { lands }: Founding<Territory>): void {
  if (territories.rows.filter(isPassable).length <= lands.length)
    refuseOutright('Every territory would be a Home, which cannot be lost, so there is nothing to play for. Add more.');
  for (const [home] of lands) {
    if (home?.owner) (factions.isTeam(home.owner) ? factions.rowFor(home.owner) : (home.owner as Player)).home = home;
  }
}

/** The smallest usual map has land for this many, so two players need no more to win than three do. */
const FEWEST_SHARES = 2.5;

/** So many times an equal share of the map, but more than anyone starts with. Nothing, if the map does not hold that much. */
function valueToWin({ territories }: Campaign, { lands }: Founding<Territory>, shares: number): number | null {
  const worth = (land: readonly Territory[]): number => sum(land.map(({ value }) => value));
  const total = worth(territories.rows.filter(isPassable));
  const richest = span(lands.map(worth)).max;
  const wanted = Math.round((shares * total) / Math.max(FEWEST_SHARES, lands.length));
  return total > richest ? Math.min(total, Math.max(Math.floor(richest) + 1, wanted)) : null;
}

const LEAD_TO_CONTROL = 2;
const UNBUILT = 'not Market; not Fort; not Monument';

const kinds: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Take the tile',
    about: 'The winner of a game takes one territory next to their own, and no one can lose their Home.',
    fill(campaign, founding) {
      giveHomes(campaign, founding);
      campaign.settings.lastTurn = 8;
    },
  },
  {
    name: 'Win big, take more',
    about: 'A lead of 1, 26 or 51 takes one, two or three territories, unclaimed ones first. It suits teams.',
    // A few routs would take too much of a smaller map.
    territoriesEach: 10,
    fill(campaign) {
      campaign.grades.add({ name: 'Victory', lead: 1, territories: 1 });
      campaign.grades.add({ name: 'Major victory', lead: 26, territories: 2 });
      campaign.grades.add({ name: 'Rout', lead: 51, territories: 3 });
      Object.assign(campaign.settings, { unclaimedLand: 'First', lastTurn: 8 });
    },
  },
  {
    name: 'Roll to conquer',
    about: 'Strike anywhere, and roll to take what you win. Small realms field more, and the first to a set size wins.',
    fill(campaign, founding) {
      const rules = { reach: 'Anywhere', nearRoll: 3, farRoll: 7, underdogBonus: 50, lastTurn: 12 };
      Object.assign(campaign.settings, { ...rules, valueToWin: valueToWin(campaign, founding, 1.25) });
    },
  },
  {
    name: 'Buy the land',
    about: 'Every game earns points, which buy land: 2 if it is unclaimed, and 3 from someone you have just beaten.',
    needsOrders: true,
    fill(campaign, founding) {
      campaign.grades.add({ name: 'Victory', lead: 1, territories: 0, winnerGets: 3, loserGets: 1 });
      const rules = { drawGets: 2, priceOfUnclaimedLand: 2, priceOfEnemyLand: 3, lastTurn: 12 };
      // Even a loser can soon buy land, so realms grow fast.
      Object.assign(campaign.settings, { ...rules, valueToWin: valueToWin(campaign, founding, 1.75) });
    },
  },
  {
    name: 'Stakes',
    about: 'No map: each game is played for any one territory on a plain board, for seven turns.',
    map: 'none',
    fill(campaign, founding) {
      giveHomes(campaign, founding);
      Object.assign(campaign.settings, { reach: 'Anywhere', lastTurn: 7 });
    },
  },
  {
    name: 'War of factions',
    about: 'Teams hold the land, and are paired each turn. They share supplies, and may lose land that is cut off.',
    territoriesEach: 7,
    needsOrders: true,
    settings: { landIsHeldBy: 'Teams', pairings: 'Everyone plays' },
    rows: {
      counters: [{ name: 'Supplies', heldBy: 'Team', start: 2 }],
      actions: [{ name: 'Call up reserves', target: 'None', limit: '1 a turn', given: 'At once' }],
      rules: typedRows(`
        when|who|where|gets|amount|forEach|onlyIf
        After a game|Loser||Supplies|1
        End of turn|Player||Supplies|1|4 Territories held
        End of turn||Cut off|No owner|||D6 4+
        Call up reserves|Player||Supplies|-3
        Call up reserves|Player||Next Game|200`),
    },
    fill(campaign, founding) {
      giveHomes(campaign, founding);
      playToTheEnd(campaign, 8);
      campaign.settings.valueToWin = valueToWin(campaign, founding, 1.6);
    },
  },
  {
    name: 'Spheres of influence',
    about: 'Every game and every envoy adds influence to a territory, and whoever leads there by 2 controls it.',
    territoriesEach: 6,
    settings: { leadToControl: LEAD_TO_CONTROL, gamesThatCount: 2, currency: 'favours' },
    rows: {
      actions: typedRows(`
        name|target|where|limit|given
        Send an envoy|Unclaimed land||1 a turn|At once
        Stir up unrest|Enemy land|not Home|1 a turn|At once
        Hold court|Own land||1 a turn|At once`),
      rules: typedRows(`
        when|who|gets|amount
        After a game|Winner|Influence|3
        After a game|Loser|Purse|1
        Draw|Player|Influence|1
        End of turn|Player|Purse|1
        Send an envoy|Player|Purse|-2
        Send an envoy|Player|Influence|1
        Stir up unrest|Player|Purse|-2
        Stir up unrest|Player|Influence|1
        Hold court|Player|Purse|-2
        Hold court|Player|Influence|2`),
    },
    fill(campaign, founding) {
      giveHomes(campaign, founding);
      for (const place of founding.lands.flat()) if (place.owner) setInfluence(place, [[place.owner, LEAD_TO_CONTROL]]);
      campaign.settings.lastTurn = 8;
    },
  },
  {
    name: 'Glory and buildings',
    about: 'Games win land and Glory, and land pays for markets, forts and monuments. The most Glory wins.',
    territoriesEach: 6,
    settings: { score: 'Glory', gamesThatCount: 2, currency: 'gold' },
    rows: {
      counters: [{ name: 'Glory', heldBy: 'Player', start: 0 }],
      actions: typedRows(`
        name|target|where|limit|given
        Build a market|Own land|${UNBUILT}|1 a turn|At once
        Build a fort|Own land|${UNBUILT}|1 a turn|At once
        Build a monument|Own land|${UNBUILT}|1 a turn|At once
        Painting award|None||1 a turn|By the organiser`),
      rules: typedRows(`
        when|who|where|gets|amount|forEach|max
        Before a game|Player||Army points|100|Fort held|200
        After a game|Winner||Glory|3
        After a game|Loser||Glory|1
        Draw|Player||Glory|2
        After a game|Player||Purse|1
        Land is taken|Winner|Monument|Glory|2
        End of turn|Player||Purse|1|3 Territories held
        End of turn|Player||Purse|1|Market held
        End of turn|Player||Glory|2|Monument held
        Build a market|Player||Purse|-3
        Build a market|||Add tag|Market
        Build a fort|Player||Purse|-3
        Build a fort|||Add tag|Fort
        Build a monument|Player||Purse|-8
        Build a monument|||Add tag|Monument
        Painting award|Player||Glory|1`),
    },
    fill(campaign, founding) {
      giveHomes(campaign, founding);
      for (const player of campaign.players.listed) player.purse = 3;
      campaign.settings.lastTurn = 8;
    },
  },
];

/** A club that needs no orders never meets Run Orders. */
export const presets = kinds.map((kind) =>
  kind.needsOrders ? kind : { ...kind, settings: { ...kind.settings, sealedChallenges: 'no' } },
);
