import { count } from '../../tables/words.js';
import type { Game } from '../../views/page/games.js';
import type { OwnOrders, PageView } from '../../views/page/page-view.js';

export function owesOrders(orders: OwnOrders | undefined): boolean {
  return !!orders?.open && !orders.ready && !orders.nothingToOrder;
}

export function isToJudge({ may, state }: Game): boolean {
  return may.confirm && state === 'reported';
}

export function isToPlay({ may, state }: Game): boolean {
  return may.report && state === 'to play';
}

/** What a player's page waits for them to do, each in a few words. */
export function wantsOf({ orders, questions, games, players }: PageView): string[] {
  const some = ({ length }: readonly unknown[], verb: string, what: string): string | false =>
    length > 0 && `${verb} ${count(length, what)}`;
  return [
    some(questions, 'answer', 'question'),
    some(games.filter(isToJudge), 'confirm', 'result'),
    some(
      games.filter(({ may }) => may.finish),
      'finish',
      'battle',
    ),
    some(
      players.filter(({ alliance }) => alliance === 'offered to you'),
      'reply to',
      'alliance offer',
    ),
    owesOrders(orders) && (orders?.sealed.length ? 'finish your orders and press Ready' : 'give your orders'),
    some(games.filter(isToPlay), 'play', 'game'),
  ].filter((want) => want !== false);
}
