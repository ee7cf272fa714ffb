import type { Role, Verdict } from './roles.js';

const VERDICTS = { attacker: 'Attacker wins', defender: 'Defender wins', draw: 'Draw' } as const;

/** A Result starts with this. The standings count it, so a later change of settings rewrites no game. */
export function headline({ victor, attacker, defender }: Verdict): string {
  return `${VERDICTS[victor]} (${attacker.name} v ${defender.name}).`;
}

export function victorIn(result: string): Verdict['victor'] | undefined {
  return (['attacker', 'defender', 'draw'] as const).find((victor) => result.startsWith(`${VERDICTS[victor]} (`));
}

/** Where a Result's headline names a player on one side, if it does. Names may hold anything, so it is not split. */
export function placeInHeadline(result: string, role: Role, player: string): number | undefined {
  if (!victorIn(result)) return undefined;
  const opening = result.indexOf('(') + 1;
  if (role === 'attacker') return result.startsWith(`${player} v `, opening) ? opening : undefined;
  const at = result.indexOf(` v ${player}).`);
  return at < 0 ? undefined : at + ' v '.length;
}

/** How a Result begins when there was no game to head it. */
export const NO_GAME = 'No game is played';

/** Whether a Result tells of a battle that is over, and not of what its players are to field. */
export function isRuling(result: string): boolean {
  return victorIn(result) !== undefined || result.startsWith(NO_GAME);
}
