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
    some(games.filter(isToPlay), 'play', 'game'),
    owesOrders(orders) && (orders?.sealed.length ? 'press Ready when your orders are in' : 'give your orders'),
  ].filter((want) => want !== false);
}
