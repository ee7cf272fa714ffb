import { attempt } from '../../tables/problem.js';
import { returnHome } from './points.js';
import type { Battle, Campaign } from './tables.js';

/** Points that have marched go back, as far as a mistyped row says whose they are. */
export function cancel(campaign: Campaign, battle: Battle): void {
  const { battles, referee } = campaign;
  for (const key of ['marched', 'attacker'] as const) battles.refuseSlip(key);
  const marched = battles.peek(battle, 'marched');
  if (marched === false) {
    referee.note('No points had marched, so none return.');
    return;
  }
  const from = battles.peek(battle, 'from');
  const owner = attempt(() => from?.owner);
  // From may have changed hands, so a mistyped Attacker means its owner only if it looks like their name.
  const meant = battles.fault(battle, 'attacker')?.suspects;
  const attacker =
    battles.peek(battle, 'attacker') ??
    (!meant || (meant !== 'any' && owner && meant.includes(owner)) ? owner : undefined);
  const amount = battles.peek(battle, 'pointsMoved');
  if (marched && attacker && amount) returnHome(campaign, attacker, amount, from, battles.peek(battle, 'territory'));
  else
    referee.note(
      'The row does not say clearly whose points marched, or how many, so none return. If some did, add them back by hand.',
    );
}
