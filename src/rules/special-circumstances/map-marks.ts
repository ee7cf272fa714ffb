import { bannerMovements, type Movement } from '../../campaign/movements.js';
import { doneThisTurn } from '../../campaign/orders.js';
import type { Forces, Marks } from '../../campaign/ruleset.js';
import type { Entry } from '../../tables/change.js';
import { sum } from '../../tables/collections.js';
import { armiesOn } from './ground.js';
import { mapLetter } from './letters.js';
import type { Campaign, Coordinate, Player } from './tables.js';

export function mapMarks(campaign: Campaign, coordinate: Coordinate): Marks {
  return {
    captor: coordinate.capturedBy,
    letter: mapLetter(campaign, coordinate),
    banners: armiesOn(campaign, coordinate).map(({ name, player, brigades }) => ({
      name,
      player,
      note: String(brigades),
    })),
  };
}

export function forces({ banners, territories }: Campaign, player: Player): Forces {
  const brigades = banners
    .tally('player', player)
    .map((army) => army.brigades)
    .filter(Boolean);
  return {
    strength: sum(brigades),
    banners: brigades.length,
    captured: territories.tally('capturedBy', player).length,
  };
}

export function movements(campaign: Campaign, entries: readonly Entry[]): Movement[] {
  const { orders, turn } = campaign;
  const routes = new Map(
    doneThisTurn(orders, turn).map((order) => [orders.peek(order, 'banner'), orders.peek(order, 'route')]),
  );
  return bannerMovements(campaign, entries, (banner) => routes.get(banner) ?? []);
}
