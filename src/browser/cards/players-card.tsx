import type { JSX } from 'preact';
import type { PlayerView } from '../../views/view-players.js';
import { Section, Swatch } from '../parts/parts.js';
import { useView } from '../parts/shell.js';
import { OfferButtons, offersAbout } from './offer-buttons.js';

const TIES: Record<NonNullable<PlayerView['alliance']>, string> = {
  'team-mate': 'Your team-mate',
  ally: 'Your ally',
  'offered to you': 'Offers you an alliance',
  'offered by you': 'Has your offer',
  none: '',
};
const READINESS: Record<string, string> = { ready: '✓ Ready', 'not ready': 'Not ready' };

export function PlayersCard(): JSX.Element {
  const view = useView();
  const states = new Map(view.orders?.states.map(({ player, state }) => [player, READINESS[state]]));
  return (
    <Section title={view.you ? 'Players and alliances' : 'Players'}>
      <ul class="rows">
        {view.players.map(({ name, colour, team, army, absent, out, facts, alliance }) => (
          <li key={name}>
            <div>
              <Swatch colour={colour} />
              <b>{name}</b>
              <p class="small">
                {[absent, states.get(name), army, alliance && TIES[alliance], team, out && 'Out', ...facts]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            <OfferButtons offers={offersAbout(view, 'player', name)} subject={name} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
