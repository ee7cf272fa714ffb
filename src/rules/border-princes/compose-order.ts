import { mayFortify, needsRecovery } from './fortify-recover-hold.js';
import { moveTargets } from './move.js';
import { bannersToOrder } from './order-options.js';
import { raidTargets, razeTargets } from './raze.js';
import type { Campaign, Order, Player } from './tables.js';

const OFFERED = ['Move', 'Fortify', 'Raze', 'Recover', 'Hold'] as const;
const TARGETING = {
  Move: { question: 'Where does it move to?', onwardTargets: moveTargets },
  Raze: { question: 'What does it raze?', onwardTargets: raidTargets },
};
const NO_FURTHER = { name: 'No further' };

export function composeOrder(campaign: Campaign, player: Player): Partial<Order> | undefined {
  const { referee } = campaign;
  const free = bannersToOrder(campaign, player);
  if (!free.length) return undefined;
  const banner = referee.choose(player, ['banner'], 'Which banner?', free);
  const here = banner.territory;
  const targets = { Move: moveTargets(campaign, banner, here), Raze: razeTargets(campaign, banner, here) };
  const possible = {
    Move: targets.Move.length > 0,
    Fortify: mayFortify(here),
    Raze: targets.Raze.length > 0,
    Recover: needsRecovery(here),
    Hold: true,
  };
  const kinds = OFFERED.filter((kind) => possible[kind]);
  const order = referee.chooseWord(player, ['order'], `What does ${banner.name} do, from ${here.name}?`, kinds);
  if (order !== 'Move' && order !== 'Raze') return { banner, order };

  const { question, onwardTargets } = TARGETING[order];
  const first = referee.choose(player, ['target'], question, targets[order]);
  if (first === here) return { banner, order };
  const onward = player.forcedMarch ? onwardTargets(campaign, banner, first) : [];
  const picked = referee.choose(player, ['second target'], `Forced March: and after ${first.name}?`, [
    NO_FURTHER,
    ...onward,
  ]);
  const second = onward.find((territory) => territory === picked);
  return { banner, order, target: second ? [first, second] : [first] };
}
