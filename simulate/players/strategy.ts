import type { Campaign } from '../../src/campaign/campaign.js';
import type { Chance } from '../../src/campaign/referee/chance.js';
import type { Question } from '../../src/campaign/referee/question.js';
import type { Battle, Order, Player } from '../../src/campaign/schema/tables.js';
import type { Temper } from './temper.js';

/** Ties are broken by `chance` and never by name, so that the players themselves favour no seat. */
export interface Mind {
  temper: Temper;
  chance: Chance;
}

/** How one ruleset is played. */
export interface Strategy<C = Campaign, P = Player, O = Order, B = Battle> {
  /** The next of the club's own actions that a player takes, before the turn's orders. */
  action?(campaign: C, player: P, mind: Mind): { name: string; territory?: string } | undefined;
  /** A player's orders for the turn, written without seeing anyone else's. */
  orders(campaign: C, player: P, mind: Mind): Partial<O>[];
  /** What to type into an open battle's row, and whether that took a game. */
  score(campaign: C, battle: B, chance: Chance): { cells: Partial<B>; played: boolean };
  /** Without an answer, the player picks at random. */
  answer?(campaign: C, player: P, question: Question, mind: Mind): string | undefined;
}

/** Checks a strategy against its ruleset's own tables, as `defineRuleset` does for the rules. */
export function defineStrategy<C, P, O, B>(strategy: Strategy<C, P, O, B>): Strategy {
  return strategy as unknown as Strategy;
}
