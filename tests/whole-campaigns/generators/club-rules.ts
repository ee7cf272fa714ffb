import { campaign } from '../../support/campaign.js';
import { namesIn, randomWorld } from './world.js';

const FREE = 'Free for All';

const GRADES = [
  { name: 'Narrow win', lead: 5, territories: 0, winnerGets: 2, loserGets: 1 },
  { name: 'Clear win', lead: 20, territories: 1, winnerGets: 2.5 },
  { name: 'Rout', lead: 50, territories: 3, winnerGets: 4 },
];

const randomSettings = (chance) => ({
  reach: chance.pick(['Adjacent', 'Adjacent', 'Anywhere']),
  unclaimedLand: chance.pick(['Any time', 'First']),
  nearRoll: chance.pick(['', 6]),
  farRoll: chance.pick(['', 9]),
  drawGets: 1,
  underdogBonus: chance.pick([0, 25]),
  priceOfUnclaimedLand: chance.pick([0, 2]),
  priceOfEnemyLand: 3,
  pairings: chance.percent(65) ? 'Everyone plays' : 'By challenge',
  currency: 'crowns',
});

const isAdrift = (seen, player) => !seen.territories.some(({ Owner }) => seen.friendly(player, Owner));

const inReach = (seen, player, place) =>
  seen.setting('Reach') === 'Anywhere' ||
  isAdrift(seen, player) ||
  seen.neighbours(place).some((name) => seen.friendly(player, seen.territory(name).Owner));

function targetsOf(seen, player) {
  return seen.territories.filter(
    ({ Territory, Owner }) =>
      !seen.friendly(player, Owner) &&
      seen.player(Owner)?.Home !== Territory &&
      !seen.open.some((battle) => battle.Territory === Territory) &&
      inReach(seen, player, Territory),
  );
}

/** Those against whom the player has a win that still allows a Claim. */
function beatenBy(seen, player) {
  return seen.battles.flatMap((battle) => {
    const sides = [namesIn(battle['Attacked By']), namesIn(battle['Defended By'])];
    const [winners, losers] = { 'Attacker wins': sides, 'Defender wins': sides.toReversed() }[battle.Verdict] ?? [[]];
    const unused = battle['Resolved In'] >= seen.turn - 1 && !namesIn(battle['Claimed By']).includes(player);
    return unused && winners.includes(player) ? losers : [];
  });
}

/** Two at most, and only one of enemy land. */
function claims(seen, { Player, Purse }, targets, chance) {
  let [purse, beaten] = [Number(Purse), beatenBy(seen, Player)];
  const affordable = targets.filter(({ Owner }) => {
    const price = seen.setting(Owner ? 'Price of enemy land' : 'Price of unclaimed land');
    if (price === '' || price > purse || (Owner && !beaten.includes(Owner)) || chance.percent(25)) return false;
    purse -= price;
    if (Owner) beaten = [];
    return true;
  });
  return affordable.slice(0, 2).map(({ Territory }) => ({ Player, Order: 'Claim', Target: Territory }));
}

function challenge(seen, { Player }, targets, chance) {
  const made = seen.given.some((order) => order.Player === Player && order.Order === 'Challenge' && !order.Failed);
  const open = seen.open.some(({ Attacker, Paired }) => !Paired && namesIn(Attacker).includes(Player));
  const enemy = chance.pick(seen.active.filter((other) => seen.enemies(Player, other.Player)))?.Player;
  if (made || open || !enemy) return [];
  const stake = chance.percent(70) ? targets[0] : undefined;
  const Opponent = stake?.Owner ? chance.pick(['', seen.player(stake.Owner)?.Player ?? '']) : enemy;
  return [{ Player, Order: 'Challenge', Target: stake?.Territory ?? '', Opponent }];
}

const areEnemies = (seen, attackers, defenders) =>
  attackers.every((attacker) => defenders.every((defender) => seen.enemies(attacker, defender)));

export const clubRules = {
  start(chance, style) {
    const { players, territories, landOf } = randomWorld(chance, style);
    const [homes, teams] = [style.homes ?? chance.percent(60), chance.percent(30)];
    return campaign('Club Rules', {
      settings: style.settings ?? randomSettings(chance),
      grades: style.grades ?? GRADES,
      players: players.map((player, i) => ({
        ...player,
        team: teams ? ['West', 'East'][i >> 1] : '',
        home: homes ? landOf(player)[0].name : '',
        purse: chance.pick(['', 2, 5]),
        nextGame: chance.pick(['', 100, -250]),
      })),
      territories: territories.map((territory) => ({
        value: chance.pick(['', 2, 3]),
        ...territory,
        bonus: territory.name === 'Crag' || chance.percent(15) ? 50 : '',
        income: territory.name === 'Crag' ? 5 : chance.pick(['', '', 0.5, 1]),
      })),
    });
  },

  /** Each player's orders are lawful by themselves, but rivals often want the same land. */
  orders(seen, chance, share) {
    const orders = seen.active.flatMap((player) => {
      if (!chance.percent(share)) return [];
      const targets = chance.shuffle(targetsOf(seen, player.Player));
      const bought = claims(seen, player, targets, chance);
      // Their first territory takes the rest of the map out of reach.
      if (bought.length && isAdrift(seen, player.Player)) return bought.slice(0, 1);
      const left = targets.filter(({ Territory }) => !bought.some(({ Target }) => Target === Territory));
      const eagerness = seen.setting('Pairings') === 'Everyone plays' ? 25 : 70;
      const raided = seen.hasHouseRules && chance.percent(30) && left.findLast(({ Owner }) => Owner);
      const raids = raided ? [{ Player: player.Player, Order: 'Raid', Target: raided.Territory }] : [];
      return [...bought, ...raids, ...(chance.percent(eagerness) ? challenge(seen, player, left, chance) : [])];
    });
    return chance.shuffle(orders);
  },

  /** Its stake may be anything that an attacker can reach, even land that cannot be taken. */
  typedGame(seen, chance) {
    const names = chance.shuffle(seen.active).map(({ Player }) => Player);
    const [attackers, defenders] = chance.percent(50)
      ? [names.slice(0, 2), names.slice(2, 4)]
      : [[names[0]], [names[1]]];
    const isFree = seen.hasHouseRules && chance.percent(60);
    if (!isFree && !areEnemies(seen, attackers, defenders)) return undefined;
    const stake = chance.pick(['', chance.pick(seen.territories).Territory, seen.player(defenders[0]).Home]);
    const canReach = (player) => seen.territory(stake).Owner !== seen.holderFor(player) && inReach(seen, player, stake);
    const Territory = stake && attackers.some(canReach) ? stake : '';
    return {
      Attacker: attackers.join('; '),
      Defender: defenders.join('; '),
      Territory,
      ...(isFree && { [FREE]: true }),
    };
  },

  canBeFought(seen, { Attacker, Defender }) {
    const sides = [namesIn(Attacker), namesIn(Defender)];
    return sides.flat().every((name) => seen.player(name).Retired === '') && areEnemies(seen, ...sides);
  },

  score(_seen, { Attacker, Defender, [FREE]: isFree }, chance) {
    if (isFree) return { Winner: chance.pick(['Draw', ...namesIn(Attacker), ...namesIn(Defender)]) };
    const scores = { 'Attacker Score': 70 + chance.pick([-60, -30, -3, 0, 3, 10, 30, 60]), 'Defender Score': 70 };
    if (chance.percent(75)) return scores;
    const Winner = chance.pick(['Attacker', 'Defender', 'Draw', ...namesIn(Attacker), ...namesIn(Defender)]);
    return { Winner, ...(chance.percent(50) && scores) };
  },

  owesBattle: () => false,
};
