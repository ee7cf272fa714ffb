import { campaign } from '../../support/campaign.js';
import { randomWorld } from './world.js';

const SCORES = [
  { 'Attacker VP': 900, 'Defender VP': 700 },
  { 'Attacker VP': 700, 'Defender VP': 900 },
  { 'Attacker VP': 900, 'Defender VP': 500, 'Sound Defeat': true },
  { 'Attacker VP': 500, 'Defender VP': 900, 'Sound Defeat': true },
  { 'Attacker VP': 1200, 'Defender VP': 300 },
  { 'Attacker VP': 640, 'Defender VP': 600 },
  { Ruling: 'Defender crushing' },
];

function orderFor(banner, seen, chance) {
  const { Player: player, Territory: here } = banner;
  const hostile = (name) => seen.enemies(player, seen.territory(name).Owner);
  const barred = (name) => banner.Status === 'Regrouping' && hostile(name);
  const march = (Order, allowed) => {
    const step = (from) => chance.pick(seen.neighbours(from).filter((name) => allowed(name) && !barred(name)));
    const first = step(here);
    const second = first && seen.player(player)['Forced March'] && chance.percent(50) && step(first);
    return first ? { Order, Target: second ? `${first}; ${second}` : first } : { Order: 'Hold' };
  };
  if (banner.Status === 'Half strength' && banner.Since === seen.turn) return { Order: 'Hold' };
  const { Razed, Owner } = seen.territory(here);
  if (chance.percent(Razed ? 35 : 10)) return { Order: Razed ? 'Recover' : 'Fortify' };
  if (chance.percent(5)) return { Order: Owner === player ? 'Raze' : 'Hold' };
  if (chance.percent(10)) return march('Raze', hostile);
  const hasFoe = (name) => seen.banners.some((other) => other.Territory === name && seen.enemies(player, other.Player));
  const attack = chance.percent(60) && march('Move', hasFoe);
  return attack.Target ? attack : march('Move', () => true);
}

export const borderPrinces = {
  start(chance, style) {
    const { players, territories, landOf } = randomWorld(chance, style);
    return campaign('Border Princes', {
      settings: style.settings ?? {
        terrainTests: chance.pick(['Moving and falling back', 'Moving only', 'None']),
        territoriesPerBanner: 2,
        onADraw: chance.pick(['Attacker falls back', 'Both fall back']),
        razedLand: chance.percent(20) ? 'Cancels extra banners' : 'Not counted',
      },
      players: players.map((player) => ({
        ...player,
        hq: landOf(player)[0].name,
        forcedMarch: chance.percent(50),
        ignoresTerrain: chance.pick(['', '', 'Forest', 'Mountain; River']),
        nextGame: chance.pick(['', 100, -250]),
      })),
      territories: territories.map((territory) => ({
        ...territory,
        bonus: territory.name === 'Crag' || chance.percent(15) ? 50 : '',
      })),
      banners: players.flatMap((player) =>
        landOf(player)
          .slice(0, 2)
          .map(({ name }, i) => ({ name: `${player.name} ${i + 1}`, player: player.name, territory: name })),
      ),
    });
  },

  orders(seen, chance, share) {
    const engaged = seen.open.flatMap(({ Attacker, Defender }) => [Attacker, Defender]);
    return chance
      .shuffle(seen.unordered)
      .filter(({ Banner, Territory }) => Territory && !engaged.includes(Banner) && chance.percent(share))
      .map((banner) => ({ Banner: banner.Banner, ...orderFor(banner, seen, chance) }));
  },

  canBeFought(seen, battle) {
    const [attacker, defender] = [seen.banner(battle.Attacker), seen.banner(battle.Defender)];
    const barred =
      !battle.Briefing &&
      attacker.Status === 'Regrouping' &&
      attacker.Since < seen.turn &&
      seen.enemies(attacker.Player, seen.territory(battle.Territory).Owner);
    return !!attacker.Territory && !!defender.Territory && seen.enemies(attacker.Player, defender.Player) && !barred;
  },

  score: (_seen, _battle, chance) => chance.pick(SCORES),

  /** Enemies who share a territory must fight before the turn can end. */
  owesBattle: ({ banners, enemies, open }) =>
    banners.some(
      (a) =>
        a.Territory &&
        !open.some(({ Territory }) => Territory === a.Territory) &&
        banners.some((b) => a.Territory === b.Territory && enemies(a.Player, b.Player)),
    ),
};
