// What the organiser sees and may do, in the panel and on their page alike.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../tables/collections.js';
import { list } from '../../tables/words.js';
import type { Offer } from '../../views/view.js';
import {
  Button,
  CellLink,
  Copyable,
  Due,
  Form,
  Labelled,
  NOTE_LENGTH,
  Problems,
  Section,
  TextInput,
} from '../parts/parts.js';
import { useHold, useShell, useView } from '../parts/shell.js';
import { FinishedCard, GameCard } from './game-card.js';
import { HandoutButton } from './handout.js';
import { campaignOffers, OfferButtons, OfferGroups, offersAbout, offersOf } from './offer-buttons.js';
import { WaitingCard } from './waiting-card.js';

const HOUSE_RULES = 'House Rules';

function HoldUpsCard(): JSX.Element {
  const { owed, reminder } = useView();
  const players = [...groupBy(owed, ({ player }) => player)];
  return (
    <Section title="Who is holding things up">
      <ul class="rows">
        {players.map(([player, owes]) => (
          <li key={player ?? ''}>
            <div>
              <b>{player ?? 'The organiser'}</b> has to:
              <ul class="owes">
                {owes.map(({ task }, i) => (
                  <li key={i}>{task}</li>
                ))}
              </ul>
            </div>
          </li>
        ))}
      </ul>
      <Copyable label="A reminder to paste" button="Copy Reminder" text={reminder} rows={6} />
    </Section>
  );
}

function OrdersCard(): JSX.Element {
  const view = useView();
  const { onTheSheet = [], states = [] } = view.orders ?? {};
  const missing = states.filter(({ state }) => state === 'none given').map(({ player }) => player);
  return (
    <Section title="Orders">
      <ul class="rows">
        {onTheSheet.map((order) => (
          <li key={order.handle}>
            <div>
              <CellLink spot={order}>{order.text}</CellLink>
              <p class="small">{order.player}</p>
            </div>
            <OfferButtons offers={offersAbout(view, 'order', order.handle)} subject={order.text} look="quiet" />
          </li>
        ))}
      </ul>
      {missing.length > 0 && <p class="small">No orders this turn from {list(missing, 'or', Infinity)}.</p>}
      <OfferButtons offers={offersOf(view, 'give-order')} />
    </Section>
  );
}

function DueCard({ offer }: { offer: Offer }): JSX.Element {
  const [{ take }, { due }] = [useShell(), useView()];
  const [typed, setTyped] = useState<string>();
  useHold(typed !== undefined && typed !== due);
  return (
    <Section title="Due date">
      <Form
        onSubmit={() => take({ command: { ...offer.command, due: typed ?? due } }, { done: () => setTyped(undefined) })}
      >
        <div class="row picker">
          <Labelled label="Orders are due">
            <TextInput maxLength={NOTE_LENGTH} placeholder="Thursday, 8 pm" value={typed ?? due} set={setTyped} />
          </Labelled>
          <button type="submit">Save</button>
        </div>
      </Form>
      <p class="small">
        It is shown on every page, turn after turn, until you change it. Nothing runs by itself when it passes.
      </p>
    </Section>
  );
}

export function Organiser(): JSX.Element {
  const [{ show }, view] = [useShell(), useView()];
  const { next, games, finished, orders, winners } = view;
  const offers = campaignOffers(view);
  const inOrder = (actions: string[]): Offer[] => actions.flatMap((action) => offersOf(view, action));
  const first = inOrder(['run-orders', 'end-turn']);
  const [setDue] = offersOf(view, 'set-due');
  const cardsOf = (isPlayed: boolean): JSX.Element[] =>
    games
      .filter(({ state }) => (state !== 'to play') === isPlayed)
      .map((game) => <GameCard key={game.name} game={game} />);
  return (
    <>
      <Problems problems={view.problems} />
      <section aria-label="This turn">
        {next && <p class="waiting">{next.text}</p>}
        {orders?.states.some(({ state }) => state.endsWith('ready')) && <Due />}
        <OfferButtons offers={[...first, ...offers.filter((offer) => !offer.under && !first.includes(offer))]} />
      </section>
      {finished.map((battle) => battle.needsCorrection && <FinishedCard key={battle.cell} battle={battle} />)}
      {view.waiting.map((waiting) => (
        <WaitingCard key={waiting.name} waiting={waiting} />
      ))}
      {cardsOf(true)}
      {view.reminder && <HoldUpsCard />}
      {(!winners.length || !!orders?.onTheSheet.length) && <OrdersCard />}
      <Section title="Battles">
        <OfferButtons offers={offersOf(view, 'enter-battle')}>
          {finished.length > 0 && <Button onClick={() => show({ is: 'finished' })}>Correct a Result</Button>}
        </OfferButtons>
      </Section>
      {cardsOf(false)}
      {setDue && <DueCard offer={setDue} />}
      <Section title={HOUSE_RULES}>
        <OfferButtons offers={offers.filter(({ under }) => under === HOUSE_RULES)}>
          <Button onClick={() => show({ is: 'house' })}>Write House Rules</Button>
          <HandoutButton />
        </OfferButtons>
      </Section>
      <OfferGroups offers={offers.filter(({ under }) => under && under !== HOUSE_RULES)} />
    </>
  );
}
