import { battleName, isOpen, openBattles } from '../../campaign/battles.js';
import { smallestFirst } from '../../campaign/land.js';
import { doneThisTurn } from '../../campaign/orders.js';
import { ROLES } from '../../campaign/schema/tables.js';
import { addTo, groupBy, pairs } from '../../tables/collections.js';
import { list } from '../../tables/words.js';
import { type Hindrance, withAllianceHint } from '../common/hindrances.js';
import { playersIn } from './armies.js';
import { objectionToTarget } from './reach.js';
import type { Battle, Campaign, Order, Player, Territory } from './tables.js';

/** Why a player may make no Challenge now, if there is a reason. `issued` has this run's challengers so far. */
export function objectionToChallenging(
  campaign: Campaign,
  player: Player,
  issued: ReadonlySet<Player>,
): string | undefined {
  const { battles, orders, settings, turn } = campaign;
  if (settings.ordersATurn !== null) return undefined;
  const isTheirs = (order: Order): boolean =>
    orders.peek(order, 'player') === player && orders.peek(order, 'order') === 'Challenge';
  if (issued.has(player) || doneThisTurn(orders, turn).some(isTheirs))
    return `${player.name} has made a Challenge this turn already.`;
  const open = openBattles(battles).find(
    (battle) => battles.peek(battle, 'attacker')?.includes(player) && !battles.peek(battle, 'paired'),
  );
  return open && `${player.name}'s Challenge in ${battleName(battles, open)} is still open.`;
}

export function objectionToOpponent(campaign: Campaign, player: Player, opponent: Player): string | undefined {
  if (opponent === player) return `${player.name} cannot be their own Opponent.`;
  if (opponent.retired !== null) return `${opponent.name} has retired.`;
  return campaign.enemies(player, opponent)
    ? undefined
    : withAllianceHint(`${opponent.name} is an ally of ${player.name}.`, player, opponent);
}

/** The Opponent, or else whoever holds the Target. */
export function opponentsIn(campaign: Campaign, { opponent, target }: Order): Player[] {
  return opponent ? [opponent] : (campaign.playersOf(target?.owner ?? null) as Player[]);
}

export function hindranceToChallenge(
  campaign: Campaign,
  order: Order,
  issued: ReadonlySet<Player>,
): Hindrance<Order> | undefined {
  const { player, target } = order;
  const tooMany = objectionToChallenging(campaign, player, issued);
  if (tooMany) return { key: 'player', why: tooMany, fix: 'Clear this order, or give it a later Turn.' };
  const barred = target && objectionToTarget(campaign, player, target);
  if (barred) return { key: 'target', why: barred, fix: 'Pick another Target, or leave it blank.' };
  const opponents = opponentsIn(campaign, order);
  const [opponent] = opponents.some((other) => campaign.enemies(player, other))
    ? opponents.filter((other) => campaign.enemies(player, other))
    : opponents;
  if (!opponent) {
    const why = target
      ? `${target.name} ${target.owner ? `is held by ${target.owner.name}, which has no player` : 'is unclaimed'}, and Opponent is blank.`
      : 'Opponent and Target are both blank.';
    return { key: 'opponent', why, fix: 'Name the player to challenge.' };
  }
  const unfit = objectionToOpponent(campaign, player, opponent);
  if (unfit) return { key: order.opponent ? 'opponent' : 'target', why: unfit, fix: 'Challenge an enemy.' };
  if (!target?.owner || target.owner === campaign.holderFor(opponent)) return undefined;
  const why = `${target.name} is ${target.owner.name}'s, and not ${opponent.name}'s.`;
  return { key: 'target', why, fix: 'Change the Target or the Opponent.' };
}

/** Opens the battle without points: `musterArmies` adds them once all this run's battles are known. */
export function openBattle(
  campaign: Campaign,
  attacker: Player,
  defender: Player,
  stake: Territory | null,
  reason: string,
): Battle {
  const { battles, referee, turn } = campaign;
  return referee.because(reason, () =>
    battles.add({ turn, attacker: [attacker], defender: [defender], territory: stake, status: 'Open' }),
  );
}

/** The players with no battle that is open, or of this turn and not cancelled. In name order. */
function withoutAGame(campaign: Campaign): Player[] {
  const { battles, players, turn } = campaign;
  const counts = (battle: Battle): boolean =>
    isOpen(battles, battle) ||
    (battles.peek(battle, 'status') === 'Resolved' &&
      (battles.peek(battle, 'turn') ?? battles.peek(battle, 'resolvedIn')) === turn);
  const busy = new Set(
    battles.rows.filter(counts).flatMap((battle) => ROLES.flatMap((role) => playersIn(campaign, battle, role))),
  );
  return players.rows.filter((player) => player.retired === null && !busy.has(player));
}

/** Each opponent that a player has had, once for each game. */
function opponentsMet(campaign: Campaign): Map<Player, Player[]> {
  const { battles } = campaign;
  const met = new Map<Player, Player[]>();
  for (const battle of battles.rows.filter((row) => battles.peek(row, 'status') === 'Resolved')) {
    for (const attacker of playersIn(campaign, battle, 'attacker')) {
      for (const defender of playersIn(campaign, battle, 'defender')) {
        addTo(met, attacker, defender);
        addTo(met, defender, attacker);
      }
    }
  }
  return met;
}

/** The smallest realm goes first, and attacks the enemy whom it has met least often. */
export function pairEveryone(campaign: Campaign): Battle[] {
  const { referee } = campaign;
  const waiting = new Set(withoutAGame(campaign));
  const met = opponentsMet(campaign);
  return smallestFirst(campaign, waiting).flatMap((player) => {
    if (!waiting.delete(player)) return [];
    const games = groupBy(met.get(player) ?? [], (opponent) => opponent);
    const timesMet = (other: Player): number => games.get(other)?.length ?? 0;
    const [enemy] = [...waiting]
      .filter((other) => campaign.enemies(player, other))
      .sort((a, b) => timesMet(a) - timesMet(b));
    if (!enemy) {
      referee.note(`${player.name} is left out, since no enemy is free to play.`);
      return [];
    }
    waiting.delete(enemy);
    const reason = `${player.name} is paired against ${enemy.name}.`;
    const battle = openBattle(campaign, player, enemy, null, reason);
    referee.quietly(reason, () => {
      battle.paired = true;
    });
    return [battle];
  });
}

export function stillToPair(campaign: Campaign): string | undefined {
  if (campaign.settings.pairings !== 'Everyone plays') return undefined;
  const free = withoutAGame(campaign);
  return pairs(free).some(([a, b]) => campaign.enemies(a, b))
    ? `${list(free)} have no game this turn. Run Orders pairs them, once any orders are in.`
    : undefined;
}
