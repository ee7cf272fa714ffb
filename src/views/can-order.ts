import type { OpenCampaign } from '../campaign/open-campaign.js';
import { Referee, Unanswered } from '../campaign/referee.js';
import { bookOf } from '../campaign/start.js';
import type { Player } from '../campaign/tables.js';
import { Draft } from '../tables/draft.js';
import { Refusal } from '../tables/problem.js';

/** Whether Give Order would offer anything to a player who has no order yet. So Orders need not be read. */
export function hasForcesToOrder(campaign: OpenCampaign, player: Player): boolean {
  const { draft, ruleset } = campaign;
  const trial: OpenCampaign = Object.create(campaign, {
    referee: { value: new Referee(draft, []) },
    orders: { value: new Draft(bookOf({}), draft.schema).table('orders') },
  });
  try {
    return !ruleset.composeOrder || !!ruleset.composeOrder(trial, player);
  } catch (error) {
    // There is a choice to make, or a bad cell leaves it in doubt.
    if (error instanceof Unanswered || error instanceof Refusal) return true;
    throw error;
  }
}
