import { sum } from '../../tables/collections.js';
import { type Phrase, type Piece, phrase } from '../../tables/phrase.js';
import { strength } from './banner.js';
import type { Banner, Campaign, Player, Territory } from './tables.js';

type Term = [points: number, cause: Piece];

export interface Army {
  points: number;
  /** How the points add up, for the battle's Result. */
  sum: Phrase;
}

function landBonuses({ territories }: Campaign, player: Player): Term[] {
  return territories
    .where('owner', player, (territory) => territories.peek(territory, 'bonus') !== 0)
    .filter(({ razed }) => !razed)
    .map((territory) => [territory.bonus, phrase`for holding ${territory}`]);
}

/** What a banner fields in a territory. A penalty cannot take it below nothing. */
export function army(
  campaign: Campaign,
  banner: Banner,
  territory: Territory,
  supporters: readonly Banner[] = [],
  nextGame = 0,
): Army {
  const { settings } = campaign;
  const terms: Term[] = [[strength(campaign, banner), banner.status === 'Half strength' ? 'half strength' : 'size']];
  if (banner.fortified && banner.territory === territory) terms.push([settings.fortifiedBonus, 'fortified']);
  for (const supporter of supporters) terms.push([settings.supportBonus, phrase`support from ${supporter}`]);
  terms.push(...landBonuses(campaign, banner.player));
  if (nextGame) terms.push([nextGame, 'Next Game']);

  const points = Math.max(0, sum(terms.map(([amount]) => amount)));
  const working = terms.flatMap(
    ([amount, cause], i) => phrase`${i ? (amount < 0 ? ' − ' : ' + ') : ''}${Math.abs(amount)} ${cause}`,
  );
  return { points, sum: phrase`${banner} fields ${points} points (${working}).` };
}
