import { campaign } from '../../support/campaign.js';
import { randomWorld } from './world.js';

export const numbersGame = {
  start(chance) {
    const { players, territories } = randomWorld(chance);
    return campaign("The Numbers' Game", {
      players,
      territories: territories.map((location) => ({
        ...location,
        points: location.owner ? chance.between(30, 120) : 0,
        minAll: chance.between(0, 20),
        cmd: chance.percent(25) ? '' : chance.between(5, 9),
      })),
    });
  },

  orders(seen, chance, share) {
    return chance.shuffle(seen.territories).flatMap(({ Territory: From, Owner, Points: held }) => {
      if (!Owner || !held || !chance.percent(share / 2)) return [];
      const to = seen.territory(chance.pick(seen.neighbours(From)));
      const Points = chance.between(1, held);
      // Unclaimed land is left alone by all but its first neighbour, so that no order depends on an earlier one.
      const settler = seen.neighbours(to.Territory).find((name) => seen.territory(name).Owner);
      const allowed = to.Owner
        ? to.Owner === Owner || seen.enemies(Owner, to.Owner)
        : From === settler && Points >= to.MinAll;
      const isFrozen = (name) =>
        seen.territory(name).Owner === Owner &&
        seen.open.some(({ Territory, Status }) => Territory === name && Status === 'Postponed');
      return allowed && !isFrozen(From) && !isFrozen(to.Territory) ? [{ From, To: to.Territory, Points }] : [];
    });
  },

  canBeFought: (seen, battle) => seen.player(battle.Attacker).Retired === '',

  score(seen, battle, chance) {
    const { Owner, Points: held } = seen.territory(battle.Territory);
    const moved = battle['Points Moved'];
    if (!seen.enemies(battle.Attacker, Owner)) return {};
    const Response = moved > held ? chance.pick(['', 'Standing Firm', 'Fighting Retreat', "Coward's Way"]) : '';
    if (Response === "Coward's Way") return { Response };
    return {
      Response,
      APD: chance.percent(15) ? held + chance.between(0, 10) : chance.between(0, Math.ceil(held / 3)),
      APS: chance.percent(15) ? moved + chance.between(0, 10) : chance.between(Math.floor(moved / 2), moved),
    };
  },

  owesBattle: () => false,
};
