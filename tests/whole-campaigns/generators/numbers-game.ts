import { campaign } from '../../support/campaign.js';
import { randomWorld } from './world.js';

export const numbersGame = {
  start(chance, style) {
    const { players, territories } = randomWorld(chance, style);
    return campaign("The Numbers' Game", {
      settings: style.settings ?? {
        income: chance.pick([0, 3]),
        pointsMove: chance.pick(['Any number of times', 'Once a turn']),
        emptyLocations: chance.pick(['Need a battle', 'Fall at once']),
        ordersRun: chance.pick(['In row order', 'Players take turns']),
      },
      // Allies who settle the same land are how an order comes to fail.
      players: players.map((player, i) => ({ ...player, team: i % 3 && chance.percent(70) ? 'League' : '' })),
      territories: territories.map((location) => ({
        ...location,
        points: location.owner ? chance.between(30, 120) : 0,
        income: !style.plain && chance.percent(20) ? chance.pick([0, 7]) : '',
        minAll: chance.between(0, 20),
        cmd: chance.percent(25) ? '' : chance.between(5, 9),
      })),
    });
  },

  orders(seen, chance, share) {
    const takingTurns = seen.setting('Orders run') === 'Players take turns';
    const arrived = seen.setting('Points move') === 'Once a turn' ? seen.given : [];
    return chance.shuffle(seen.territories).flatMap(({ Territory: From, Owner, Points: held }) => {
      const free = arrived.reduce((left, { To, Points }) => (To === From ? left - Points : left), held);
      const near = seen.neighbours(From).map(seen.territory);
      const prize = takingTurns && near.find((other) => !other.Owner);
      if (!Owner || free < 1 || !chance.percent(prize ? share : share / 2)) return [];
      const to = prize || chance.pick(near);
      const Points = chance.percent(20) ? free : chance.between(1, free);
      // In row order, unclaimed land is left to its first neighbour, since a spoilt order would refuse them all.
      const settler = seen.neighbours(to.Territory).find((name) => seen.territory(name).Owner);
      const allowed = to.Owner
        ? to.Owner === Owner || seen.enemies(Owner, to.Owner)
        : (takingTurns || From === settler) && Points >= to.MinAll;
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
