import type { JSX } from 'preact';
import { list } from '../tables/words.js';
import type { Overview } from '../views/overview.js';
import { Button, CellLink } from './parts.js';
import type { Shell } from './shell.js';

export function OrderList({ show, overview }: Pick<Shell, 'show'> & { overview: Overview }): JSX.Element {
  const { orders, ordersMissing, winner } = overview;
  return (
    <>
      {orders.map(({ sheet, cell, text, player, handle }) => (
        <div class="order" key={handle}>
          <CellLink spot={{ sheet, cell }}>{text}</CellLink>
          <div class="row">
            <span class="small">{player}</span>
            {!winner && (
              <Button
                look="quiet"
                label={`Change ${text}`}
                onClick={() => show({ is: 'action', command: { action: 'change-order', order: handle } })}
              >
                Change
              </Button>
            )}
            <Button
              look="quiet"
              label={`Withdraw ${text}`}
              onClick={() => show({ is: 'action', command: { action: 'withdraw-order', order: handle } })}
            >
              Withdraw
            </Button>
          </div>
        </div>
      ))}
      {!winner && (
        <p class="small">
          {ordersMissing.length
            ? `No orders this turn from ${list(ordersMissing, 'or', Infinity)}.`
            : 'No one’s orders are missing.'}
        </p>
      )}
    </>
  );
}
