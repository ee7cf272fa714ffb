import type { Player } from './tables.js';

export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];

/** The way out of any battle that cannot be fought as entered. */
export const OR_CANCEL = 'Correct the row, or clear it with Cancel Battle.';

/** The players on each side. Only a doubles game has more than one. */
export type Sides = Record<Role, readonly Player[]>;

export function singles(attacker: Player, defender: Player): Sides {
  return { attacker: [attacker], defender: [defender] };
}

/** How a game ended, for the standings. */
export interface Verdict extends Sides {
  victor: 'attacker' | 'defender' | 'draw';
}
