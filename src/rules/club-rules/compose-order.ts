import { possibleFor, stakesAgainst } from './order-options.js';
import type { Campaign, Order, Player } from './tables.js';

const NO_STAKE = { name: 'No stake' };

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const possible = possibleFor(campaign, player);
  const { claims, opponents } = possible;
  const kinds = [...(opponents.length ? ['Challenge' as const] : []), ...(claims.length ? ['Claim' as const] : [])];
  if (!kinds.length) return undefined;
  const order = referee.chooseWord(player, ['order'], 'Challenge someone to a game, or claim land?', kinds);
  if (order === 'Claim')
    return { player, order, target: referee.choose(player, ['target'], 'Which territory do you claim?', claims) };

  const opponent = referee.choose(player, ['opponent'], 'Whom do you challenge?', opponents);
  const fitting = stakesAgainst(possible, opponent);
  const question = `What do you play ${opponent.name} for? With no stake, whoever wins picks.`;
  const stake = referee.choose(player, ['stake'], question, [...fitting, NO_STAKE]);
  return { player, order, opponent, target: fitting.find((territory) => territory === stake) ?? null };
}
