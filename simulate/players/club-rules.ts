import { tallyLand } from '../../src/campaign/land.js';
import type { AnyCampaign, OpenCampaign } from '../../src/campaign/open-campaign.js';
import { pickFrom } from '../../src/campaign/referee/chance.js';
import { ClubAction } from '../../src/house-rules/actions.js';
import { influenceIn, protection } from '../../src/house-rules/influence.js';
import { objectionToBuying } from '../../src/rules/club-rules/purse.js';
import { inReachOf, nearTo, objectionToTarget } from '../../src/rules/club-rules/reach.js';
import type { Battle, Campaign, Order, Player, Territory } from '../../src/rules/club-rules/tables.js';
import { edgeIn } from '../game.js';
import { defineStrategy, type Mind } from './strategy.js';
import { best, worthOf } from './wants.js';

/** In the most one-sided game, the score is 90 to 10. */
const SWING = 40;

function chanceOfRolling(least: number | null): number {
  let ways = 0;
  for (let total = least ?? 2; total <= 12; total++) ways += 6 - Math.abs(total - 7);
  return ways / 36;
}

/** How much more Influence a player needs to control a territory. */
function influenceNeeded(campaign: Campaign, player: Player, territory: Territory): number {
  const influence = influenceIn(campaign as AnyCampaign as OpenCampaign, territory);
  const rivals = [...influence].map(([holder, amount]) => (holder === player ? 0 : amount));
  return Math.max(0, ...rivals) + (campaign.settings.leadToControl ?? 0) - (influence.get(player) ?? 0);
}

/** The land that is most worth a try, allowing for any roll, or for the Influence that it needs. */
function prizeAmong(campaign: Campaign, player: Player, land: readonly Territory[], mind: Mind): Territory | undefined {
  const { nearRoll, farRoll, leadToControl } = campaign.settings;
  const isNear = nearTo(campaign, player);
  const odds = (territory: Territory): number => {
    if (leadToControl)
      return protection(campaign, territory) ? 0 : 1 / Math.max(1, influenceNeeded(campaign, player, territory));
    return territory.owner ? chanceOfRolling(nearRoll === farRoll || isNear(territory) ? nearRoll : farRoll) : 1;
  };
  return best(
    mind.chance,
    land,
    (territory) =>
      worthOf(territory, campaign.playersOf(territory.owner)[0] ?? null, player, mind.temper) * odds(territory),
  );
}

/** As much as the Purse will buy, with at most one territory from each beaten enemy. */
function purchases(campaign: Campaign, player: Player, targets: readonly Territory[], mind: Mind): Territory[] {
  const { priceOfEnemyLand, priceOfUnclaimedLand } = campaign.settings;
  const priceOf = ({ owner }: Territory): number => (owner ? priceOfEnemyLand : priceOfUnclaimedLand) ?? Infinity;
  const bought: Territory[] = [];
  let { purse } = player;
  let forSale = targets.filter((target) => priceOf(target) <= purse && !objectionToBuying(campaign, player, target));
  for (;;) {
    const prize = prizeAmong(campaign, player, forSale, mind);
    if (!prize) return bought;
    bought.push(prize);
    // A player with no land can reach anywhere, but only until they have some.
    if (!tallyLand(campaign, player).length) return bought;
    purse -= priceOf(prize);
    forSale = forSale.filter(
      (other) => other !== prize && priceOf(other) <= purse && !(other.owner && other.owner === prize.owner),
    );
  }
}

/** The presets' actions that a player would take now, the most wanted first. They save for a monument late on. */
function wishes({ turn }: Campaign, { temper }: Mind): string[] {
  const building = turn > 3 ? 'Build a monument' : temper.guards ? 'Build a market' : 'Build a fort';
  return [
    'Call up reserves',
    building,
    ...(temper.guards ? ['Send an envoy', 'Hold court'] : ['Stir up unrest', 'Send an envoy']),
  ];
}

export const clubRules = defineStrategy<Campaign, Player, Order, Battle>({
  action(campaign, player, mind) {
    for (const row of wishes(campaign, mind).flatMap((name) => campaign.actions.find(name) ?? [])) {
      const action = new ClubAction(campaign, row);
      if (action.objectionAnywhere(player)) continue;
      if (!action.needsTarget) return { name: row.name };
      const targets = action.targetsFor(player) as Territory[];
      const target = prizeAmong(campaign, player, targets, mind) ?? pickFrom(mind.chance, targets);
      return { name: row.name, territory: target.name };
    }
    return undefined;
  },

  orders(campaign, player, mind) {
    const { players, territories, grades, settings } = campaign;
    if (settings.pairings === 'Everyone plays') return [];
    const inReach = inReachOf(campaign, player);
    const targets = territories.rows.filter((target) => !objectionToTarget(campaign, player, target, inReach));
    const bought = purchases(campaign, player, targets, mind);
    const claims = bought.map((target): Partial<Order> => ({ player, order: 'Claim', target }));

    const rivals = players.rows.filter((other) => other !== player);
    const size = (one: Player): number => tallyLand(campaign, one).length;
    if (mind.temper.guards && rivals.every((rival) => size(rival) < size(player))) return claims;
    const left = targets.filter((target) => !bought.includes(target));
    const prize = prizeAmong(campaign, player, left, mind);
    const winsLand = !grades.rows.length || grades.rows.some((grade) => grade.territories);
    const opponent =
      (campaign.playersOf(prize?.owner ?? null)[0] as Player | undefined) ?? pickFrom(mind.chance, rivals);
    return [...claims, { player, order: 'Challenge', opponent, target: (winsLand && prize) || null }];
  },

  score(_campaign, { attackerPoints, defenderPoints }, chance) {
    const lead = SWING * edgeIn(chance, attackerPoints ?? 0, defenderPoints ?? 0);
    return { cells: { attackerScore: Math.round(50 + lead), defenderScore: Math.round(50 - lead) }, played: true };
  },

  answer(campaign, player, { options }, mind) {
    const land = options.flatMap((name) => campaign.territories.find(name) ?? []);
    return prizeAmong(campaign, player, land, mind)?.name;
  },
});
