import type { JSX } from 'preact';
import { Section } from '../parts/parts.js';
import { useView } from '../parts/shell.js';
import { OfferButtons, offersAbout, offersOf } from './offer-buttons.js';

export function ChallengeCards(): JSX.Element {
  const view = useView();
  return (
    <>
      {view.arranging?.challenges.map(({ from, text, isToYou }) => (
        <Section key={from} title={text} tag="Challenge" isWanted={isToYou} look="game">
          <p class="small">It lapses when the turn ends.</p>
          <OfferButtons offers={offersAbout(view, 'challenge', from)} subject={text} />
        </Section>
      ))}
    </>
  );
}

/** What a player can do about games at any time. */
export function PlayCard(): JSX.Element | null {
  const view = useView();
  const offers = ['played', 'challenge', 'story'].flatMap((action) => offersOf(view, action));
  return offers.length ? (
    <Section title="Your games">
      <OfferButtons offers={offers} />
    </Section>
  ) : null;
}
