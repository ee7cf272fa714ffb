import { resultText } from '../campaign/battles.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { runLate, waitingOrders } from '../campaign/orders.js';
import { count } from '../tables/words.js';
import { watchingOtherBattles } from './close-battle.js';

export function runOrders(campaign: OpenCampaign): void {
  const { orders, referee, ruleset, turn } = campaign;
  const waiting = waitingOrders(orders, turn);
  referee.note(
    waiting.length
      ? `${count(waiting.length, 'order is', 'orders are')} carried out in turn ${turn}.`
      : `No orders are waiting in turn ${turn}.`,
  );
  watchingOtherBattles(campaign, () => {
    const results = ruleset.runOrders(campaign, waiting);
    referee.quietly('The order is carried out.', () => {
      for (const order of waiting) {
        order.turn = order.turn ?? turn;
        order.status = 'Done';
        order.result = resultText([
          ...(order.turn < turn ? [runLate(turn)] : []),
          ...(results.get(order) ?? ['Done.']),
        ]);
      }
    });
  });
}
