import { bannerNamer } from '../../campaign/banners.js';
import { openBattlesIn } from '../../campaign/battles.js';
import { landOf } from '../../campaign/land.js';
import { count } from '../../tables/words.js';
import { enemiesOn } from './ground.js';
import type { Campaign, Coordinate, Player } from './tables.js';

/** A player's land raises brigades, which join one army, or else form one. None goes where a battle is postponed. */
export function raiseBrigades(campaign: Campaign, player: Player, coordinatesEach: number): void {
  const { banners, battles, referee } = campaign;
  const land = landOf(campaign, player).filter(({ capturedBy }) => !capturedBy);
  const brigades = Math.floor(land.length / coordinatesEach);
  if (!brigades) return;
  const gain = `${player.name} gains ${count(brigades, 'brigade')} from ${count(land.length, 'co-ordinate')}`;
  const isQuiet = (coordinate: Coordinate | null): boolean => !coordinate || !openBattlesIn(battles, coordinate).length;

  const armies = banners.where('player', player).filter((army) => army.brigades > 0 && isQuiet(army.territory));
  if (armies.length) {
    const army = referee.choose(player, ['new brigades', player], `${gain}. Which army is reinforced?`, armies);
    referee.because(`${gain}, so ${army.name} now has ${army.brigades + brigades}.`, () => {
      army.brigades += brigades;
    });
    return;
  }
  const places = land.filter((coordinate) => isQuiet(coordinate) && !enemiesOn(campaign, coordinate, player).length);
  if (!places.length) {
    referee.note(`${gain}, but has no army to reinforce and nowhere to form one, so the gain is lost.`);
    return;
  }
  const territory = referee.choose(player, ['new army', player], `${gain}. Where does the new army form?`, places);
  const name = bannerNamer(banners, player)();
  referee.because(`${gain}, so ${name} forms on ${territory.name}.`, () =>
    banners.add({ name, player, territory, brigades }),
  );
}
