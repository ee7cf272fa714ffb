import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Question } from '../../campaign/question.js';
import { fightsIn } from '../../campaign/sides.js';
import type { Battle, Player } from '../../campaign/tables.js';
import { refuseOutright } from '../../tables/problem.js';
import { ALSO_GIVEN_BY, type Command, TITLES } from './command.js';

/** Who is asking. No name can make a player the organiser. */
export type Actor = 'organiser' | { player: string };

/** The actor's row, or nothing for the organiser. */
export function playerOf({ players }: OpenCampaign, actor: Actor): Player | undefined {
  if (actor === 'organiser') return undefined;
  const player = players.find(String(actor?.player ?? ''));
  if (!player) refuseOutright(`There is no player "${actor?.player}" in this campaign.`);
  return player.retired === null ? player : refuseOutright(`${player.name} has retired from this campaign.`);
}

export function mayGive(campaign: OpenCampaign, player: Player, { action }: Command, battle?: Battle): boolean {
  const others = ALSO_GIVEN_BY[action];
  return others === 'any player' || (others === 'those who fight' && !!battle && fightsIn(campaign, player, battle));
}

export function refuseCommand({ action }: Command): never {
  const others = ALSO_GIVEN_BY[action] === 'those who fight' ? ' and those who fight this battle' : '';
  return refuseOutright(`${TITLES[action]} is only for the organiser${others}.`);
}

/** The organiser may answer for anyone. */
export function requireOwnQuestion(player: Player | undefined, { player: decider, text }: Question): void {
  if (player && player.name !== decider) refuseOutright(`It is for ${decider ?? 'the organiser'} to answer "${text}"`);
}
