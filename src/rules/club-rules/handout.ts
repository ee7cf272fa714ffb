// Club Rules' settings and Grades, as the players' handout tells them.

import { keyword } from '../../tables/spelling.js';
import { amountOf, count, list } from '../../tables/words.js';
import { gradesOf } from './grade.js';
import type { Campaign, Grade } from './tables.js';

function gradeLines(campaign: Campaign): string[] {
  const { currency, drawGets, leadToControl } = campaign.settings;
  const gains = (amount: number): string => `${amount < 0 ? 'loses' : 'gains'} ${amountOf(Math.abs(amount), currency)}`;
  const prizes = ({ territories, winnerGets }: Pick<Grade, 'territories' | 'winnerGets'>): string =>
    list([
      ...(territories && leadToControl === null ? [`may take ${count(territories, 'territory', 'territories')}`] : []),
      ...(winnerGets ? [gains(winnerGets)] : []),
    ]);
  const draw = campaign.grades.listed.find(({ name }) => keyword(name) === 'draw');
  const drawn = prizes(draw ?? { territories: 0, winnerGets: drawGets });
  const won = [...gradesOf(campaign)].reverse().map((grade) => {
    const loser = grade.loserGets ? ` The loser ${gains(grade.loserGets)}.` : '';
    return `${grade.name} needs a lead of ${grade.lead}.${prizes(grade) && ` The winner ${prizes(grade)}.`}${loser}`;
  });
  return [...won, drawn && `After a draw, each player ${drawn}.`];
}

export function howItIsPlayed(campaign: Campaign): string[] {
  const { settings, territories } = campaign;
  const { currency, underdogBonus, ordersATurn, gamesThatCount, nearRoll, farRoll, leadToControl } = settings;
  const { priceOfUnclaimedLand, priceOfEnemyLand } = settings;
  const some = (key: 'bonus' | 'income'): boolean => territories.listed.some((place) => territories.peek(place, key));
  const lines = [
    settings.landIsHeldBy === 'Teams' && 'Land is held by teams. What you take is your team’s.',
    settings.pairings === 'Everyone plays'
      ? 'Each turn you may challenge someone, and those with no game are paired off.'
      : 'Play anyone, and report the result. You may book a game with a Challenge.',
    ordersATurn !== null &&
      (ordersATurn ? `You may give ${count(ordersATurn, 'order')} a turn.` : 'This is a rest turn, with no orders.'),
    `An army is ${settings.armyPoints} points${some('bonus') ? ', plus the Bonus of each territory that you hold' : ''}.`,
    underdogBonus > 0 && `The smaller side fields ${underdogBonus} more for each territory that it is behind.`,
    gamesThatCount !== null && `You gain from no more than ${count(gamesThatCount, 'game')} a turn.`,
    ...gradeLines(campaign),
    settings.stakes === 'Both sides' && 'Both sides stake land: a defender who wins tries for the attacker’s.',
    {
      Adjacent: 'Land is in reach if it is next to yours or an ally’s.',
      Anywhere: 'Land anywhere is in reach.',
      Nearest: 'Land anywhere is in reach, but a winner who picks must pick the nearest.',
    }[settings.reach],
    settings.unclaimedLand === 'First' && 'A winner who picks must pick unclaimed land while any is in reach.',
    nearRoll !== null && `Taking a loser’s territory next to friendly land needs ${nearRoll} or more on 2D6.`,
    farRoll !== null && `Taking one further away needs ${farRoll} or more on 2D6.`,
    leadToControl !== null && `A territory goes to whoever leads in its Influence by ${leadToControl}.`,
    some('income') && `At the end of each turn, your land pays its Income in ${currency}.`,
    priceOfUnclaimedLand !== null && `A Claim buys unclaimed land for ${amountOf(priceOfUnclaimedLand, currency)}.`,
    priceOfEnemyLand !== null &&
      `A Claim buys land for ${amountOf(priceOfEnemyLand, currency)} from someone whom you have beaten this turn or last.`,
  ];
  return lines.filter((line) => typeof line === 'string');
}
