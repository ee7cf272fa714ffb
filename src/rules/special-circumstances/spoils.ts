import { armiesOn, arrival, capture, restore } from './ground.js';
import type { Army, Campaign, Coordinate, Player } from './tables.js';

function captureByVictory(campaign: Campaign, coordinate: Coordinate, victor: Player, cause: string): void {
  const { name } = coordinate;
  if (campaign.settings.victoryAnnexes)
    restore(campaign, coordinate, victor, `${cause}, so ${victor.name} annexes ${name} at once.`);
  else
    capture(
      campaign,
      coordinate,
      victor,
      `${cause}, so ${victor.name} ${coordinate.capturedBy === victor ? 'keeps' : 'captures'} ${name}.`,
    );
}

function recapture(campaign: Campaign, coordinate: Coordinate, owner: Player, cause: string): void {
  const effect = coordinate.capturedBy
    ? `${coordinate.name} is recaptured for ${owner.name}`
    : `${owner.name} keeps ${coordinate.name}`;
  restore(campaign, coordinate, owner, `${cause}, so ${effect}.`);
}

/** Ground that an ally wins goes to the Owner only if the Owner's latest army came after the ally's. */
function allyWins(campaign: Campaign, coordinate: Coordinate, owner: Player, ally: Army): void {
  const owners = armiesOn(campaign, coordinate).filter(({ player }) => player === owner);
  const [latest] = owners.sort((a, b) => arrival(b) - arrival(a));
  if (!latest) {
    const cause = `The Owner, ${owner.name}, has no army there`;
    if (campaign.settings.groundFreedByAlly === 'Ally takes it')
      captureByVictory(campaign, coordinate, ally.player, cause);
    else recapture(campaign, coordinate, owner, 'In this campaign, ground freed by an ally goes back to its Owner');
    return;
  }
  const ownerCameFirst =
    arrival(latest) === arrival(ally)
      ? campaign.referee.chooseOrDraw(['came first', coordinate], `Which army came to ${coordinate.name} first?`, [
          latest,
          ally,
        ]) === latest
      : arrival(latest) < arrival(ally);
  const cause = `The Owner's army, ${latest.name}, came ${ownerCameFirst ? 'before' : 'after'} its ally ${ally.name}`;
  if (ownerCameFirst) captureByVictory(campaign, coordinate, ally.player, cause);
  else recapture(campaign, coordinate, owner, cause);
}

/** Who holds the co-ordinate after two armies have fought on it. `winner` is missing after a draw. */
export function awardGround(
  campaign: Campaign,
  coordinate: Coordinate,
  armies: Army[],
  winner: Army | undefined,
): void {
  const { referee } = campaign;
  const { owner, name } = coordinate;
  const [invader, rival] = armies.filter(({ player }) => campaign.enemies(player, owner));
  const champion = armies.find(({ player }) => campaign.friendly(player, owner));

  if (!owner) {
    if (winner)
      restore(campaign, coordinate, winner.player, `${name} had no Owner, so it becomes ${winner.player.name}'s.`);
    else referee.note('Nothing changes hands.');
  } else if (!invader) referee.note(`Both are allies of ${owner.name}, the Owner, so nothing changes hands.`);
  else if (winner && (rival || winner === invader))
    captureByVictory(campaign, coordinate, winner.player, 'The invader has won');
  else if (winner?.player === owner) recapture(campaign, coordinate, owner, 'The Owner has won');
  else if (winner) allyWins(campaign, coordinate, owner, winner);
  else if (rival || champion?.player === owner)
    referee.note(`After this draw, ${name} stays with ${(coordinate.capturedBy ?? owner).name}.`);
  else {
    const effect = `${invader.player.name} ${coordinate.capturedBy === invader.player ? 'keeps' : 'captures'} ${name}`;
    capture(campaign, coordinate, invader.player, `An ally must win to save the Owner's ground, so ${effect}.`);
  }
}
