import { openBattles } from '../../campaign/battles.js';
import { battlefieldOf, changesTo, type Movement } from '../../campaign/movements.js';
import { doneThisTurn } from '../../campaign/orders.js';
import type { Forces } from '../../campaign/ruleset.js';
import type { Entry } from '../../tables/change.js';
import { sum } from '../../tables/collections.js';
import type { Campaign, Player } from './tables.js';

/** Points on the march to an open battle still count. */
export function forces({ battles, territories }: Campaign, player: Player): Forces {
  const marching = openBattles(battles).filter(
    (battle) => battles.peek(battle, 'marched') && battles.peek(battle, 'attacker') === player,
  );
  const stationed = territories.tally('owner', player).map(({ points }) => points);
  return { strength: sum(stationed) + sum(marching.map((battle) => battles.peek(battle, 'pointsMoved') ?? 0)) };
}

/** Each order is a move. After a battle, points that arrive anywhere else have retreated from it. */
export function movements(campaign: Campaign, entries: readonly Entry[]): Movement[] {
  const { orders, territories, turn } = campaign;
  const moves = doneThisTurn(orders, turn).map((order): Movement => {
    const from = orders.peek(order, 'from');
    return { kind: 'move', player: from && territories.peek(from, 'owner'), path: [from, orders.peek(order, 'to')] };
  });
  const retreats = entries.flatMap((entry) => {
    const battlefield = battlefieldOf(campaign, entry);
    return changesTo(entry, 'Territories', 'Points').flatMap(({ row, before, after }): Movement[] => {
      const haven = territories.find(row);
      const arrived = haven && haven !== battlefield && Number(after) > Number(before);
      return arrived ? [{ kind: 'retreat', player: territories.peek(haven, 'owner'), path: [battlefield, haven] }] : [];
    });
  });
  return [...moves, ...retreats];
}
