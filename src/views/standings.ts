import { FOUGHT_BY, victorOf } from '../campaign/battle-records.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { ROLES } from '../campaign/roles.js';
import type { Player } from '../campaign/tables.js';
import { historyOf, namedPlayers, type Totals, totalsOf } from '../campaign/totals.js';
import { groupBy } from '../tables/collections.js';
import { playerColours } from './scene.js';

export interface Standing extends Totals {
  rank: number;
  player: string;
  colour: string;
  retired: boolean;
  won: number;
  drawn: number;
  lost: number;
  /** Territories at the end of each turn, and now. */
  trend: number[];
}

export function standingsOf(campaign: OpenCampaign): Standing[] {
  const { battles, players } = campaign;
  for (const key of ['verdict', 'attackedBy', 'defendedBy'] as const) battles.refuseSlip(key);
  const colours = playerColours(campaign);
  const history = historyOf(campaign);
  const past = groupBy(history?.rows ?? [], (row) => history?.peek(row, 'player'));
  const standings = new Map(
    namedPlayers(campaign).map((player): [Player | undefined, Standing] => {
      const totals = totalsOf(campaign, player);
      const turns = (past.get(player) ?? []).sort(
        (a, b) => (history?.peek(a, 'turn') ?? 0) - (history?.peek(b, 'turn') ?? 0),
      );
      const trend = [...turns.map((row) => history?.peek(row, 'territories') ?? 0), totals.territories ?? 0];
      const retired = !!players.peek(player, 'retired');
      return [
        player,
        {
          rank: 0,
          player: player.name,
          colour: colours.get(player) as string,
          retired,
          ...totals,
          won: 0,
          drawn: 0,
          lost: 0,
          trend,
        },
      ];
    }),
  );

  for (const battle of battles.rows) {
    const victor = battles.peek(battle, 'status') === 'Resolved' && victorOf(battles, battle);
    for (const role of victor ? ROLES : []) {
      for (const standing of (battles.peek(battle, FOUGHT_BY[role]) ?? []).map((player) => standings.get(player))) {
        if (standing) standing[victor === 'draw' ? 'drawn' : victor === role ? 'won' : 'lost']++;
      }
    }
  }

  const behind = (a: Standing, b: Standing): number =>
    (b.value ?? 0) - (a.value ?? 0) || (b.territories ?? 0) - (a.territories ?? 0);
  const ranked = [...standings.values()].sort((a, b) => behind(a, b) || Number(a.retired) - Number(b.retired));
  for (const standing of ranked) standing.rank = 1 + ranked.findIndex((other) => !behind(other, standing));
  return ranked;
}
