import { isScore } from '../campaign/battle-records.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { describeOrder } from '../campaign/orders.js';
import { ORGANISER } from '../campaign/referee.js';
import { isOut } from '../campaign/sides.js';
import type { Battle, Player } from '../campaign/tables.js';
import { mapAll, Refusal, refuse, refuseOutright } from '../tables/problem.js';
import { pickBattle } from './pick-battle.js';
import { fightsIn, refuseCommand } from './requests/actor.js';
import type { Fields } from './requests/command.js';

/** Types a form's fields into an open battle's row or, with no name, a new row. */
export function enterBattle(
  campaign: OpenCampaign,
  wanted: string | undefined,
  fields: Fields,
  player?: Player,
): Battle {
  const { battles, draft, referee } = campaign;
  return referee.quietly('Entered in a form.', () => {
    const battle =
      wanted === undefined
        ? battles.add({ turn: campaign.turn, status: 'Open' })
        : pickBattle(campaign, 'resolve', wanted).battle;
    const keys = battles.keys.filter((key) => key in fields && !battles.column(key).keeper);
    const requireOwn = (): void => {
      if (player && !fightsIn(campaign, player, battle)) refuseCommand({ action: 'enter-battle', fields });
    };
    if (wanted !== undefined) requireOwn();
    if (player && wanted !== undefined && !keys.every((key) => isScore(battles, key)))
      refuseOutright('Only the organiser may change who fights a battle, or where.');
    mapAll(keys, (key) => {
      const was = battles.cell(battle, key);
      battles.setCell(battle, key, fields[key] ?? '');
      const problems = battles.problemsAt(battle, key);
      if (problems.length) throw new Refusal(problems);
      battles.setCell(battle, key, fields[key] === '' ? '' : battles.column(key).kind.write(battle[key], was, draft));
    });
    battles.ensureName(battle);
    campaign.ruleset.sides(campaign, battle);
    requireOwn();
    return battle;
  });
}

/** Asks for an order a step at a time, offering only what is legal, and adds its row. */
export function giveOrder(campaign: OpenCampaign, giver?: Player): void {
  const { orders, referee, ruleset } = campaign;
  const players = campaign.players.rows.filter((player) => player.retired === null && !isOut(campaign, player));
  if (!players.length || !ruleset.composeOrder) refuse(orders.tab, 'A1', `Type this order on the ${orders.tab} sheet.`);
  const player = giver ?? referee.choose(ORGANISER, ['whose order'], 'Whose order is it?', players);
  const values =
    ruleset.composeOrder(campaign, player) ??
    refuse(orders.tab, 'A1', `${player.name} has nothing left to give an order to this turn.`);
  const order = referee.quietly('Entered in a form.', () => orders.add(values));
  referee.note(`Order for ${player.name}: ${describeOrder(orders, order)}. It waits for Run Orders.`);
}
