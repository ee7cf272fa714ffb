import { scoreCounter } from '../../campaign/counters.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { sidesOf } from '../../campaign/procedure/sides.js';
import { COMMON_SETTINGS } from '../../campaign/schema/settings.js';
import { mapAll, Refusal } from '../../tables/problem.js';
import { amountOf, count, list } from '../../tables/words.js';

export function refuseIfWon({ settings, settingsSheet }: OpenCampaign): void {
  if (!settings.winner) return;
  const playOn = 'To play on, clear Winner, and raise or clear Last turn and Value to win.';
  throw new Refusal([
    settingsSheet.problem(COMMON_SETTINGS.winner, `The campaign is over: ${settings.winner} won it. ${playOn}`),
  ]);
}

/** Why the turn that is being played is the last, if it is. */
export function whyItEnds(campaign: OpenCampaign): string | undefined {
  const { settings, territories, turn } = campaign;
  const { lastTurn, valueToWin } = settings;
  const isLast = lastTurn !== null && turn >= lastTurn;
  if (!isLast && valueToWin === null) return undefined;
  // Every territory may decide it, so no cell can be passed over.
  mapAll(territories.rows, (territory) => territory.owner && territory.value);
  const [leader] = sidesOf(campaign);
  if (leader && valueToWin !== null && leader.score >= valueToWin)
    return `${leader.name} has reached the Value to win, ${valueToWin}`;
  return isLast ? `turn ${turn} is the last` : undefined;
}

export function declareWinner(campaign: OpenCampaign, why: string): void {
  const winners = sidesOf(campaign).filter(({ rank }) => rank === 1);
  const [best] = winners;
  if (!best) return;
  const land = `a Value of ${best.value} in ${count(best.territories, 'territory', 'territories')}`;
  const counter = scoreCounter(campaign);
  const figures = counter ? amountOf(best.score, counter.name) : land;
  const wins = winners.length > 1 ? `share the win, each with` : 'wins, with';
  campaign.referee.because(`The campaign is over, since ${why}. ${list(winners)} ${wins} ${figures}.`, () => {
    campaign.settings.winner = winners.map(({ name }) => name).join('; ');
  });
}

/** Why players cannot arrange a game among themselves, if they cannot. */
export function whyNotArranged({ ruleset, settings }: OpenCampaign): string | undefined {
  if (settings.winner) return 'The campaign is over.';
  return ruleset.arranged ? undefined : `In ${ruleset.name}, games come from orders, and players do not arrange them.`;
}
