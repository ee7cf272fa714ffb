import { isObject, type Mention } from '../../tables/phrase.js';

/** One player's Next Game, as a battle records it. The player is a mention, so that it follows a rename. */
export interface NextGameUsed {
  player: Mention;
  points: number;
}

export function isNextGamesUsed(value: unknown): value is NextGameUsed[] {
  const isName = (name: unknown): boolean => typeof name === 'string';
  const isUse = (use: unknown): boolean =>
    isObject(use) && Number.isInteger(use.points) && isObject(use.player) && Object.values(use.player).every(isName);
  return Array.isArray(value) && value.every(isUse);
}
