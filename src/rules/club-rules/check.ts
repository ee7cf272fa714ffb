import type { Findings } from '../../campaign/ruleset.js';
import { problemsOf } from '../../tables/problem.js';
import { gradesOf } from './grade.js';
import type { Campaign } from './tables.js';

export function check(campaign: Campaign): Findings {
  const { players, territories } = campaign;
  const warnings = players.rows.flatMap((player) => {
    const home = players.peek(player, 'home');
    if (!home || !players.label(player)) return [];
    const why =
      territories.peek(home, 'terrain') === 'Impassable'
        ? `${home.name} is Impassable, so it is no one's Home. Pick another.`
        : territories.peek(home, 'owner') !== player &&
          `${player.name} does not own ${home.name}, so it is not safe as their Home. Make them its Owner, or pick another.`;
    return why ? [players.problem(player, 'home', why)] : [];
  });
  return { problems: problemsOf(() => gradesOf(campaign)), warnings };
}
