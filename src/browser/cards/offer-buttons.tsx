// The view's offers as buttons. An action that is not named here needs nothing more to appear.

import type { ComponentChildren, JSX } from 'preact';
import type { Subject } from '../../actions/core/action.js';
import { groupBy } from '../../tables/collections.js';
import type { Offer, View } from '../../views/view.js';
import { Button, Section } from '../parts/parts.js';
import { type Screen, useShell, useView } from '../parts/shell.js';

/** These are sent by cards of their own, and get no button. */
const IN_CARDS = ['seal', 'ready', 'answer', 'set-due'];
/** These get their button beside the orders and the battles. */
const BESIDE_LISTS = ['give-order', 'enter-battle', 'played', 'challenge', 'story', 'club-night'];
const OWN_SCREENS = ['dispute', 'ruling', 'played', 'challenge', 'story', 'club-night'] as const;
/** The button that does what a player owes. */
const LEADING = ['confirm', 'resolve', 'report', 'ally'];

/** The screen that gets the rest of an offer's arguments, if it needs any. */
function screenFor(offer: Offer): Screen | undefined {
  const { action, battle, resolved } = offer.command as { action: string; battle?: string; resolved?: boolean };
  if (action === 'report' || action === 'enter-battle') return { is: 'score', action, battle, resolved };
  if (action === 'give-order' || action === 'change-order') return { is: 'order', offer };
  const is = OWN_SCREENS.find((name) => name === action);
  return is && { is, offer };
}

export function offersAbout({ offers }: View, kind?: Subject['kind'], name?: string): Offer[] {
  return offers.filter(({ about }) => about?.kind === kind && about?.name === name);
}

export function offersOf({ offers }: View, action: string): Offer[] {
  return offers.filter(({ command, about }) => command.action === action && !about);
}

/** The offers about the whole campaign that have no other place. */
export function campaignOffers(view: View): Offer[] {
  return offersAbout(view).filter(({ command }) => ![...IN_CARDS, ...BESIDE_LISTS].includes(command.action));
}

interface OfferButtonsProps {
  offers: readonly Offer[];
  /** For a screen reader, since many subjects have the same buttons. */
  subject?: string;
  look?: 'quiet';
  children?: ComponentChildren;
}

export function OfferButtons({ offers, subject, look, children }: OfferButtonsProps): JSX.Element | null {
  const { show, take } = useShell();
  const { you, next, owed } = useView();
  // What the menu has in a submenu, such as Cancel Battle, comes last on its card.
  const isMinor = ({ about, under }: Offer): boolean => !you && !!about && !!under && offers.length > 1;
  const shown = offers
    .filter(({ command }) => !IN_CARDS.includes(command.action))
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)));
  const leading = LEADING.map((action) => shown.find(({ command }) => command.action === action)).find(Boolean);
  const isMain = (offer: Offer): boolean =>
    you
      ? ['played', 'accept'].includes(offer.command.action) ||
        (offer === leading && owed.some(({ about }) => about?.name === offer.about?.name))
      : !offer.about && offer.command.action === next?.action;
  const press = (offer: Offer): void => {
    const screen = screenFor(offer);
    if (screen) show(screen);
    else take({ command: offer.command });
  };
  return shown.length || children ? (
    <div class="row">
      {shown.map((offer) => (
        <Button
          key={offer.label}
          look={isMain(offer) ? 'main' : isMinor(offer) ? 'quiet' : look}
          label={subject && `${offer.label}: ${subject}`}
          onClick={() => press(offer)}
        >
          {offer.label}
        </Button>
      ))}
      {children}
    </div>
  ) : null;
}

/** A section for each of the menu's submenus. */
export function OfferGroups({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <>
      {[...groupBy(offers, ({ under }) => under ?? 'More Actions')].map(([under, group]) => (
        <Section key={under} title={under}>
          <OfferButtons offers={group} />
        </Section>
      ))}
    </>
  );
}
