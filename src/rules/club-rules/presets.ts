import { isPassable } from '../../campaign/land.js';
import type { Founding, Preset } from '../../campaign/ruleset.js';
import { span, sum } from '../../tables/collections.js';
import type { Campaign, Player, settings, Territory, tables } from './tables.js';

function giveHomes({ lands }: Founding<Territory>): void {
  for (const [home] of lands) if (home?.owner) (home.owner as Player).home = home;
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

export const presets: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Take the tile',
    about: 'The winner of a game takes one territory next to their own, and no one can lose their Home.',
    fill(campaign, founding) {
      giveHomes(founding);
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
      giveHomes(founding);
      Object.assign(campaign.settings, { reach: 'Anywhere', lastTurn: 7 });
    },
  },
];
