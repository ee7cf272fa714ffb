import { isPassable } from '../../campaign/land.js';
import type { Marks, Occupation } from '../../campaign/marks.js';
import type { Forces } from '../../campaign/ruleset.js';
import { sum } from '../../tables/collections.js';
import { armiesOn } from './ground.js';
import { mapLetter } from './letters.js';
import type { Campaign, Coordinate, Player } from './tables.js';

export const occupation: Occupation = {
  key: 'captor',
  label: 'captured by',
  legend: 'Captured (owner in stripes)',
  letters: 'CAPITAL: Owner    lower case: captor',
};

export function mapMarks(campaign: Campaign, coordinate: Coordinate): Marks {
  return {
    occupier: coordinate.capturedBy,
    letter: mapLetter(campaign, coordinate),
    banners: armiesOn(campaign, coordinate).map(({ name, player, brigades }) => ({
      name,
      player,
      note: String(brigades),
    })),
  };
}

export function forces({ banners, territories }: Campaign, player: Player): Forces {
  const brigades = banners
    .tally('player', player)
    .map((army) => army.brigades)
    .filter(Boolean);
  const captured = territories.tally('capturedBy', player, isPassable).length;
  const uncaptured = territories.tally(
    'owner',
    player,
    (coordinate) => !coordinate.capturedBy && isPassable(coordinate),
  ).length;
  return {
    strength: sum(brigades),
    banners: brigades.length,
    // The standings rank by Owner and the map colours by holder, so Held gives the map's count beside theirs.
    extras: { Captured: captured, Held: uncaptured + captured },
  };
}
