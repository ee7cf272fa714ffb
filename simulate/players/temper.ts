export interface Temper {
  name: string;
  /** It attacks only with at least this many times the enemy's force. */
  odds: number;
  /** How much it wants each kind of land, for each point of Value. */
  wants: { unclaimed: number; enemy: number };
  /** It looks after what it has: it leaves garrisons, fortifies, and sits on a lead. */
  guards: boolean;
}

export const CAUTIOUS: Temper = { name: 'cautious', odds: 1.05, wants: { unclaimed: 2, enemy: 1 }, guards: true };
export const GREEDY: Temper = { name: 'greedy', odds: 0.75, wants: { unclaimed: 1, enemy: 1.5 }, guards: false };
