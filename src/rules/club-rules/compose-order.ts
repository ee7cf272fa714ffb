import { waitingOrders } from '../../campaign/orders.js';
import { runOrRefuse } from '../common/rival-orders.js';
import { objectionToChallenging, objectionToOpponent } from './challenge.js';
import { objectionToBuying } from './claim.js';
import { inReachOf, objectionToTarget } from './reach.js';
import { inSequence, procedure } from './run-orders.js';
import type { Campaign, Order, Player, Territory } from './tables.js';

const NO_STAKE = { name: 'No stake' };

interface Possible {
  claims: Territory[];
  opponents: Player[];
  stakes: Territory[];
}

/** What a player could still order, once the orders that they have waiting are carried out. */
function possibleFor(campaign: Campaign, player: Player): Possible {
  const { orders, players, territories, turn } = campaign;
  return campaign.trial(() => {
    const own = procedure(campaign);
    const waiting = waitingOrders(orders, turn).filter((order) => orders.peek(order, 'player') === player);
    runOrRefuse(campaign, orders, inSequence(campaign, waiting), own);
    const inReach = inReachOf(campaign, player);
    const stakes = territories.rows.filter((target) => !objectionToTarget(campaign, player, target, inReach));
    const mayChallenge = !objectionToChallenging(campaign, player, own.challengers);
    return {
      stakes,
      claims: stakes.filter((target) => !objectionToBuying(campaign, player, target)),
      opponents: mayChallenge ? players.rows.filter((other) => !objectionToOpponent(campaign, player, other)) : [],
    };
  });
}

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const { claims, opponents, stakes } = possibleFor(campaign, player);
  const kinds = [...(opponents.length ? ['Challenge' as const] : []), ...(claims.length ? ['Claim' as const] : [])];
  if (!kinds.length) return undefined;
  const order = referee.chooseWord(player, ['order'], 'Challenge someone to a game, or claim land?', kinds);
  if (order === 'Claim')
    return { player, order, target: referee.choose(player, ['target'], 'Which territory do you claim?', claims) };

  const opponent = referee.choose(player, ['opponent'], 'Whom do you challenge?', opponents);
  const fitting = stakes.filter(({ owner }) => !owner || owner === opponent);
  const question = `What do you play ${opponent.name} for? With no stake, whoever wins picks.`;
  const stake = referee.choose(player, ['stake'], question, [...fitting, NO_STAKE]);
  return { player, order, opponent, target: fitting.find((territory) => territory === stake) ?? null };
}
