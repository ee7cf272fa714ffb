import type { OpenCampaign } from '../campaign/open-campaign.js';
import { bookOf } from '../campaign/start.js';
import type { Player } from '../campaign/tables.js';
import { Draft } from '../tables/draft.js';
import { attempt } from '../tables/problem.js';

/** Whether a player who has no order yet could give any. So Orders need not be read. A bad cell leaves it in doubt. */
export function hasForcesToOrder(campaign: OpenCampaign, player: Player): boolean {
  const unordered: OpenCampaign = Object.create(campaign, {
    orders: { value: new Draft(bookOf({}), campaign.draft.schema).table('orders') },
  });
  return attempt(() => campaign.ruleset.orderOptions?.(unordered, player))?.forces.length !== 0;
}
