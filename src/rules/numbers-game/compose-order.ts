import type { Source } from './order-options.js';
import { leastFor, sourcesOf } from './order-options.js';
import type { Campaign, Order, Player } from './tables.js';

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const sources = new Map(sourcesOf(campaign, player).map((source) => [source.from, source]));
  if (!sources.size) return undefined;

  const from = referee.choose(player, ['from'], 'Where do the points move from?', [...sources.keys()]);
  const { targets, free } = sources.get(from) as Source;
  const to = referee.choose(player, ['to'], `Where do they go from ${from.name}?`, targets);
  const aim = !to.owner ? 'settle' : to.owner === player ? 'reinforce' : `attack the ${to.points} at`;
  return {
    from,
    to,
    points: referee.chooseNumber(player, ['points'], `How many points ${aim} ${to.name}?`, leastFor(to), free),
  };
}
