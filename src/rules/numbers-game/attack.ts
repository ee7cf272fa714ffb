import { brief } from '../../campaign/battle-records.js';
import { openBattles } from '../../campaign/battles.js';
import { requirePassable, specialsHeld } from '../../campaign/land.js';
import { OR_CANCEL, type Role, singles } from '../../campaign/schema/tables.js';
import { type Phrase, phrase, wordsOf } from '../../tables/phrase.js';
import { attempt } from '../../tables/problem.js';
import { count } from '../../tables/words.js';
import { withAllianceHint } from '../common/hindrances.js';
import { points } from './points.js';
import type { Battle, Campaign, Player } from './tables.js';

/** The attacking player, if the attack is one that the rules allow. */
export function lawfulAttacker(campaign: Campaign, battle: Battle): Player {
  const { battles } = campaign;
  const { from, territory: location, pointsMoved } = battle;
  const attacker =
    battle.attacker ??
    from.owner ??
    battles.refuse(battle, 'from', `No one owns ${from.name}, so no one can attack from it. ${OR_CANCEL}`);
  if (attacker.retired !== null) battles.refuse(battle, 'attacker', `${attacker.name} has retired. ${OR_CANCEL}`);
  if (from === location)
    battles.refuse(battle, 'territory', `${from.name} is named as both From and Territory. ${OR_CANCEL}`);
  if (!campaign.adjacent(from, location))
    battles.refuse(battle, 'territory', `${location.name} is not next to ${from.name}. ${OR_CANCEL}`);
  requirePassable(battles, battle);
  if (battle.marched && !battle.attacker && attacker === location.owner && battles.peek(battle, 'aps') !== null) {
    const unclear = `${attacker.name} now owns both locations, so it is unclear whose points marched.`;
    battles.refuse(battle, 'attacker', `${unclear} Fill in Attacker.`);
  }
  // Points on the march must end up somewhere, whatever has happened since they left.
  if (battle.marched) return attacker;

  if (from.owner !== attacker)
    battles.refuse(battle, 'attacker', `${attacker.name} does not own ${from.name}. ${OR_CANCEL}`);
  if (!campaign.enemies(attacker, location.owner)) {
    const whose = location.owner ? `${location.owner.name}, who is no enemy of ${attacker.name}` : 'no one';
    const rule = `${location.name} belongs to ${whose}, so there is no battle.`;
    battles.refuse(battle, 'territory', `${withAllianceHint(rule, attacker, location.owner)} ${OR_CANCEL}`);
  }
  if (pointsMoved > from.points) {
    const fix = 'Correct Points Moved, or tick Marched if they have already left.';
    battles.refuse(
      battle,
      'pointsMoved',
      `${from.name} has ${points(from.points)}, so ${pointsMoved} cannot move. ${fix}`,
    );
  }
  return attacker;
}

export function isOutnumbered(battle: Battle): boolean {
  return battle.pointsMoved > battle.territory.points;
}

/** Describes a whole garrison. Steamroller's allowance of a point or two short is left out for a tiny one. */
function wholeGarrison(points: number): string {
  return points > 2 ? `all ${points} (bar one or two)` : count(points, 'point');
}

/** What each player may field, for the row of a game that is still to be played. */
export function briefing(battle: Battle, attacker: Player, defender: Player): Phrase {
  const { points } = battle.territory;
  const attack = phrase`${attacker} fields ${count(battle.pointsMoved, 'point')}.`;
  if (!isOutnumbered(battle))
    return phrase`${attack} ${defender} is Standing Firm, and fields ${wholeGarrison(points)}.`;
  const picked = attempt(() => battle.response);
  if (picked === "Coward's Way")
    return phrase`${attack} ${defender} has picked the Coward's Way, so there is no game. Resolve the battle with no score.`;
  if (picked)
    return phrase`${attack} ${defender} has picked ${picked}, and fields ${picked === 'Standing Firm' ? wholeGarrison(points) : `up to ${points}, then leaves`}.`;
  if (!points)
    return phrase`${attack} ${defender} has no points there to field, and picks a Response: the Coward's Way leaves with no game.`;
  const responses = `Standing Firm fields ${wholeGarrison(points)}; a Fighting Retreat fields up to ${points}, then leaves; the Coward's Way leaves with no game.`;
  return phrase`${attack} ${defender} is outnumbered, and picks a Response before the game: ${responses}`;
}

function briefAgain(campaign: Campaign, battle: Battle): void {
  const { referee } = campaign;
  const { attacker, territory: location, response } = battle;
  const { owner, name } = location;
  if (!attacker || !battle.marched) return;
  const defender = campaign.enemies(attacker, owner) ? owner : null;
  if (defender && battle.defender && battle.defender !== defender) {
    referee.because(`${defender.name} now defends ${name}.`, () => {
      battle.defender = defender;
    });
  }
  const lapsed =
    response && response !== 'Standing Firm' && !isOutnumbered(battle)
      ? ` The Response ${response} is no longer allowed, so clear it.`
      : '';
  const now = defender
    ? phrase`${briefing(battle, attacker, defender)}${lapsed}${specialsHeld(campaign, singles(attacker, defender))}${battle.houseNotes ?? []}`
    : phrase`${attacker} fields nothing: ${location} is no longer an enemy's. Resolve the battle with no score.`;
  if (wordsOf(now) !== wordsOf(battle.briefing ?? []))
    referee.because(`At ${name}, ${wordsOf(now)}`, () => brief(campaign.battles, battle, now));
}

/** Rewrites what the players may field in each open battle's row. A remark that the club typed there stays. */
export function briefPlayers(campaign: Campaign): void {
  for (const battle of openBattles(campaign.battles)) attempt(() => briefAgain(campaign, battle));
}

export function fields(campaign: Campaign, battle: Battle): Record<Role, string> {
  const { territory: location } = battle;
  if (!campaign.enemies(lawfulAttacker(campaign, battle), location.owner))
    return { attacker: 'nothing', defender: 'nothing' };
  const attacker = points(battle.pointsMoved);
  const response = isOutnumbered(battle) && campaign.battles.peek(battle, 'response');
  if (response === "Coward's Way") return { attacker, defender: 'nothing' };
  const upTo = response === 'Fighting Retreat' && location.points > 0;
  return { attacker, defender: `${upTo ? 'up to ' : ''}${points(location.points)}` };
}
