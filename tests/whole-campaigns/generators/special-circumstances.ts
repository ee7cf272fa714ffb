import { campaign } from '../../support/campaign.js';
import { randomWorld } from './world.js';

export const specialCircumstances = {
  start(chance, style) {
    const { players, territories, landOf } = randomWorld(chance, style);
    return campaign('Special Circumstances', {
      settings: style.settings ?? {
        stepsATurn: chance.pick(['', 3]),
        capturesATurn: chance.pick(['No limit', 'By brigades']),
        coordinatesPerBrigade: chance.pick(['', 1, 2]),
        ordersRun: chance.pick(['In row order', 'Players take turns']),
        groundFreedByAlly: chance.pick(['Ally takes it', 'Owner gets it back']),
        victoryAnnexes: chance.percent(25) ? 'yes' : 'no',
        turnsToAnnex: chance.pick([1, 1, 2]),
      },
      players,
      territories,
      banners: players.flatMap((player) =>
        [1, 2].map((serial) => ({
          name: `${player.name} ${serial}`,
          player: player.name,
          territory: chance.pick(landOf(player)).name,
          brigades: chance.between(2, 12),
        })),
      ),
    });
  },

  orders(seen, chance, share) {
    return chance
      .shuffle(seen.unordered)
      .filter(({ Brigades }) => Brigades && chance.percent(share))
      .map(({ Banner, Player, Territory }) => {
        const lost = (name) => seen.territory(name).Owner === Player && seen.territory(name)['Captured By'];
        const path = [Territory];
        for (let steps = chance.between(1, seen.setting('Steps a turn') || 4); steps; steps--) {
          const near = seen.neighbours(path.at(-1));
          path.push(chance.pick(near.filter(lost)) ?? chance.pick(near));
        }
        return { Banner, Route: path.slice(1).join('; ') };
      });
  },

  canBeFought(seen, battle) {
    const [attacker, defender] = [seen.banner(battle.Attacker), seen.banner(battle.Defender)];
    return attacker.Brigades > 0 && defender.Brigades > 0 && seen.enemies(attacker.Player, defender.Player);
  },

  score(seen, { Attacker, Defender }, chance) {
    const losses = (army) => chance.between(0, Math.min(5, seen.banner(army).Brigades));
    return {
      Winner: chance.pick([Attacker, Defender, seen.banner(Attacker).Player, 'Draw']),
      'Attacker Losses': losses(Attacker),
      'Defender Losses': losses(Defender),
    };
  },

  owesBattle: () => false,
};
