import { NO_GAME } from '../../campaign/headline.js';
import { checkHouseRules } from '../../campaign/house-rules.js';
import type { Verdict } from '../../campaign/roles.js';
import { lawfulAttacker } from './attack.js';
import { leave, lose, noteIfUnderMinAll, points, returnHome, settle, station, withdraw } from './points.js';
import { readScore, type Score } from './score.js';
import type { Battle, Campaign, Player } from './tables.js';

/** Points that marched on a location which is no longer an enemy's. */
function arriveUnopposed(
  campaign: Campaign,
  { from, territory: location, pointsMoved }: Battle,
  attacker: Player,
): void {
  const { owner } = location;
  campaign.referee.note(`${NO_GAME}, because ${location.name} now belongs to ${owner?.name ?? 'no one'}.`);
  if (owner === attacker) station(campaign, location, pointsMoved, `${attacker.name} moves ${points(pointsMoved)} in.`);
  else if (!owner && pointsMoved >= location.minAll) settle(campaign, attacker, location, pointsMoved);
  else returnHome(campaign, attacker, pointsMoved, from, location);
}

function outcomeOf({ response, aps }: Score, { territory: location }: Battle): 1 | 2 | 3 {
  if (response === "Coward's Way") return 2;
  if (response === 'Standing Firm' && location.points >= location.minAll) return 1;
  return aps >= location.minAll ? 2 : 3;
}

/** Whether the location stays with the defender. */
function passesCmdCheck({ battles, referee }: Campaign, battle: Battle, defender: Player): boolean {
  const { name, cmd } = battle.territory;
  if (cmd === null) {
    referee.note(`${name} is wild, so it takes no CMD check and stays with ${defender.name}.`);
    return true;
  }
  const keptIn = { table: 'battles', rowNumber: battles.rowNumber(battle), key: 'cmdRoll' };
  const question = `What did you roll on 2d6 for the CMD check at ${name}? It passes on ${cmd} or less.`;
  const roll = battle.cmdRoll ?? referee.roll(defender, question, { count: 2, sides: 6 }, keptIn);
  referee.because(`The CMD check is ${roll <= cmd ? 'passed' : 'failed'}: ${roll} against CMD ${cmd}.`, () => {
    battle.cmdRoll = roll;
  });
  return roll <= cmd;
}

function fight(campaign: Campaign, battle: Battle, attacker: Player, defender: Player): Verdict['victor'] {
  const { referee } = campaign;
  const { from, territory: location, pointsMoved } = battle;
  const { name, minAll } = location;
  const attack = `${attacker.name} attacks ${name} from ${from.name} with ${points(pointsMoved)}, against ${defender.name}'s ${location.points}.`;
  leave(campaign, from, battle.marched ? 0 : pointsMoved, attack);
  const score = readScore(campaign, battle, attacker, defender);
  const { response, apd, aps } = score;
  if (response !== 'Standing Firm')
    referee.note(`The Response is ${response}, so ${defender.name} does not stay to hold it.`);
  if (apd) leave(campaign, location, apd, `${defender.name} loses ${points(apd)} in the battle.`);
  lose(campaign, attacker, pointsMoved - aps, 'in the battle');

  const outcome = outcomeOf(score, battle);
  if (outcome === 1) {
    referee.note(`${defender.name} holds ${name}: ${points(location.points)} left, against a MinAll of ${minAll}.`);
    returnHome(campaign, attacker, aps, from, location);
    return 'defender';
  }
  if (outcome === 2) {
    withdraw(campaign, defender, location);
    const claim = response === "Coward's Way" ? 'unopposed' : `against a MinAll of ${minAll}`;
    referee.because(`${attacker.name} takes ${name} with ${points(aps)}, ${claim}.`, () => {
      location.points = aps;
      location.owner = attacker;
    });
    return 'attacker';
  }
  referee.note(`Neither side is left holding ${name} with its MinAll of ${minAll}, so it drops to 0 points.`);
  const loyal = passesCmdCheck(campaign, battle, defender);
  const homeless = !campaign.territories.where('owner', attacker).length;
  if (!homeless) returnHome(campaign, attacker, aps, from, location);
  withdraw(campaign, defender, location);
  if (!loyal) {
    referee.because(`${name} goes over to ${attacker.name}.`, () => {
      location.owner = attacker;
    });
  }
  // Survivors with no other land may stay in a location that has just come over to them.
  if (homeless) returnHome(campaign, attacker, aps, from, location);
  return loyal ? 'draw' : 'attacker';
}

export function resolve(campaign: Campaign, battle: Battle): Verdict | undefined {
  checkHouseRules(campaign, 'scoreAllowance');
  const attacker = lawfulAttacker(campaign, battle);
  const defender = battle.territory.owner;
  if (!defender || campaign.friendly(attacker, defender)) {
    arriveUnopposed(campaign, battle, attacker);
    return undefined;
  }
  campaign.referee.quietly(`${attacker.name} attacks ${defender.name}, who owns ${battle.territory.name}.`, () => {
    battle.attacker = attacker;
    battle.defender = defender;
  });
  const victor = fight(campaign, battle, attacker, defender);
  if (!battle.marched) noteIfUnderMinAll(campaign, battle.from);
  return { victor, attacker, defender };
}
