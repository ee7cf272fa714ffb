import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { orderKeys } from '../../campaign/orders.js';
import type { Order } from '../../campaign/tables.js';
import { textOf } from '../../tables/cell.js';

/** By column key, for the cells that say nothing without their header. */
const WORDINGS: Partial<Record<string, (text: string) => string>> = {
  player: () => '',
  opponent: (text) => `against ${text}`,
  to: (text) => `to ${text}`,
  route: (text) => `to ${text}`,
  points: (text) => `${text} ${text === '1' ? 'point' : 'points'}`,
};

/** An order as its own player reads it, away from the sheet: "Ironley · to Yardale · 20 points". */
export function orderWords({ orders }: OpenCampaign, order: Order): string {
  return orderKeys(orders)
    .map((key) => {
      const typed = textOf(orders.cell(order, key));
      const text = orders.column(key).kind.input.type === 'names' ? typed.split(/;\s*/).join(', then ') : typed;
      return text && (WORDINGS[key]?.(text) ?? text);
    })
    .filter(Boolean)
    .join(' · ');
}
