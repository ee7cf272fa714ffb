import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OrderFields, OrderOptions } from '../../campaign/order-options.js';
import { list } from '../../tables/words.js';
import type { Lately } from '../../views/lately.js';
import type { OrdersView, OwnOrders } from '../../views/view-orders.js';
import { OfferButtons, offersAbout, offersOf } from '../cards/offer-buttons.js';
import { Composer } from '../orders/composer.js';
import { BLANK, draftFor, isBegun } from '../orders/draft.js';
import { Button, Section } from '../parts/parts.js';
import { useHold, useShell, useView } from '../parts/shell.js';

function OnTheSheet(): JSX.Element {
  const view = useView();
  return (
    <ul class="rows">
      {view.orders?.onTheSheet.map(({ text, result, handle }, i) => (
        <li key={i}>
          <div>
            <b>{text}</b>
            <p class="small">{result ?? 'It waits to be run.'}</p>
          </div>
          <OfferButtons offers={offersAbout(view, 'order', handle)} subject={text} look="quiet" />
        </li>
      ))}
    </ul>
  );
}

function Sealing({ orders }: { orders: OwnOrders }): JSX.Element {
  const [{ lately, ask, take }, view] = [useShell(), useView()];
  const { you = '' } = view;
  const { states, onTheSheet } = view.orders as OrdersView;
  const { sealed, ready } = orders;
  const was = sealed.map(({ fields }) => fields);
  const [draft, setDraft] = useState(BLANK);
  const [change, setChange] = useState<{ index: number; options: OrderOptions; of: string }>();
  // An index means nothing once the orders have been changed on another page.
  const changing = change?.of === JSON.stringify(was) ? change : undefined;
  const options = changing?.options ?? orders.options;
  const isHalfMade = isBegun(options, draft) || !!changing;
  useHold(isHalfMade);

  const reset = (): void => {
    setDraft(BLANK);
    setChange(undefined);
  };
  const send = (action: 'seal' | 'ready', args = {}): void =>
    take({ command: { ...offersOf(view, action)[0]?.command, action, ...args } }, { done: reset });
  const seal = (all: OrderFields[]): void => send('seal', { orders: all });
  const give = (fields: OrderFields): void =>
    seal(changing ? was.map((old, i) => (i === changing.index ? fields : old)) : [...was, fields]);
  const beginChange = (index: number): void =>
    ask({ ask: 'sealed options', without: index }, ({ options: freed = { forces: [] } }) => {
      setChange({ index, options: freed, of: JSON.stringify(was) });
      setDraft(draftFor(freed, was[index] ?? {}));
      document.querySelector<HTMLElement>('.composer h2')?.focus();
    });
  const late = states.filter(({ state }) => state === 'not ready').map(({ player }) => player);

  return (
    <>
      {orders.lost && (
        <p class="warning">
          Another organiser has taken the pages over, and any orders that you sealed on your old link this turn are
          gone. Give them again here, and press Ready.
        </p>
      )}
      {changing && (
        <div class="row warning">
          <span>Changing {sealed[changing.index]?.text}</span>
          <Button onClick={reset}>Leave It as It Is</Button>
        </div>
      )}
      {!orders.nothingToOrder && (
        <Composer
          chart={(lately as Lately).chart}
          player={you}
          options={options}
          routes={sealed.filter((_, i) => i !== changing?.index).map(({ places }) => places)}
          draft={draft}
          setDraft={setDraft}
          button="Seal Order"
          give={give}
        />
      )}
      {sealed.length > 0 && <h3>Sealed, and seen only by you</h3>}
      <ul class="rows">
        {sealed.map(({ text, problem }, index) => (
          <li key={`${index} ${text}`}>
            <div>
              <b>{text}</b>
              {problem && <p class="problem">As things stand, this will fail. {problem}</p>}
            </div>
            <Button look="quiet" label={`Change ${text}`} onClick={() => beginChange(index)}>
              Change
            </Button>
            <Button look="quiet" label={`Withdraw ${text}`} onClick={() => seal(was.filter((_, i) => i !== index))}>
              Withdraw
            </Button>
          </li>
        ))}
      </ul>
      {onTheSheet.length > 0 && <h3>On the Orders sheet</h3>}
      <OnTheSheet />
      {orders.nothingToOrder ? (
        <p>You have nothing to order this turn, so you count as ready.</p>
      ) : (
        // Ready could run the turn without the order that is half made.
        !isHalfMade && (
          <>
            <div class="row">
              <Button look={!ready && sealed.length > 0 && 'main'} onClick={() => send('ready')}>
                {ready ? 'Take Back Ready' : sealed.length ? 'Ready' : 'Ready, with No Orders'}
              </Button>
            </div>
            <p class="small">
              {ready && (late.length ? `Waiting for ${list(late)}. ` : 'Everyone is ready. ')}
              You can change your orders until they are revealed.
            </p>
          </>
        )
      )}
    </>
  );
}

export function OrdersCard({ orders: { own, onTheSheet } }: { orders: OrdersView }): JSX.Element {
  const isReady = own?.ready || own?.nothingToOrder;
  return (
    <Section title="Your orders" tag={own ? (isReady ? 'Ready' : 'Not ready') : 'Revealed'} isWanted={own && !isReady}>
      {own ? (
        <Sealing orders={own} />
      ) : (
        <>
          <p>
            This turn’s orders have been revealed.{!onTheSheet.length && ' You gave none.'} You can give more when the
            turn ends.
          </p>
          <OnTheSheet />
        </>
      )}
    </Section>
  );
}
