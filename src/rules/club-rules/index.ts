import { isPassable } from '../../campaign/land.js';
import { defineRuleset, type Findings } from '../../campaign/ruleset.js';
import { problemsOf } from '../../tables/problem.js';
import { returnNextGames } from '../common/army-points.js';
import { fields, lawfulSides, markOpened, musterTyped } from './armies.js';
import { stakesBetween } from './challenges.js';
import { grade, gradeNames, gradesOf } from './grade.js';
import { howItIsPlayed } from './handout.js';
import { checkOrders, hasOrderOptions, orderOptions, runOrders, takesOrders } from './orders.js';
import { groupsOf, openForGroup, stillToPair } from './pairings.js';
import { presets } from './presets.js';
import { payIncome, purseShown } from './purse.js';
import { homeOf, isHome, lockOn } from './reach.js';
import { recordedSides, resolve } from './resolve.js';
import { adopt, enlist, retire } from './roster.js';
import { sample } from './sample.js';
import { type Campaign, settings, tables } from './tables.js';
import { takeLand } from './tries.js';

function check(campaign: Campaign): Findings {
  const { players, territories } = campaign;
  const warnings = players.rows.flatMap((player) => {
    const home = players.peek(player, 'home');
    if (!home || !players.label(player)) return [];
    const why =
      territories.peek(home, 'terrain') === 'Impassable'
        ? `${home.name} is Impassable, so it is no one's Home. Pick another.`
        : territories.peek(home, 'owner') !== player &&
          `${player.name} does not own ${home.name}, so it is not safe as their Home. Make them its Owner, or pick another.`;
    return why ? [players.problem(player, 'home', why)] : [];
  });
  return { problems: problemsOf(() => gradesOf(campaign)), warnings };
}

export const clubRules = defineRuleset({
  name: 'Club Rules',
  about: 'For any game. The winner takes the tile, or whatever else your club sets. No armies on the map.',
  anyGame: true,
  ordersOptional: true,
  arranged: {
    isRestTurn: ({ settings }) => settings.ordersATurn === 0,
    takesOrders,
    stakes: stakesBetween,
    group: groupsOf,
    open: openForGroup,
  },
  turnSteps: [
    'Play any game. No order is needed: on a new row of the Battles sheet, pick Attacker and Defender, then type both scores or pick a Winner. Fill in Territory only if you played for one.',
    'Click Marchwarden > Resolve Battle. You see the ruling before anything changes, and the winner is asked for any land that is theirs to pick.',
    'Orders are optional. On the Orders sheet, a Challenge books a game, and a Claim buys land if it has a price. The organiser then clicks Marchwarden > Run Orders, which also pairs players off if Pairings is Everyone plays.',
  ],
  firstFormat: 2,
  howItIsPlayed,
  armySize: 'armyPoints',
  tables,
  settings,
  presets,
  sample,
  sides: lawfulSides,
  markOpened,
  muster: musterTyped,
  fields,
  recordedSides,
  victor: (campaign, battle) => grade(campaign, battle).victor,
  resolve,
  cancel: returnNextGames,
  commander: (_campaign, order) => order.player,
  orderOptions,
  hasOrderOptions,
  checkOrders,
  runOrders,
  unordered: stillToPair,
  endTurn: payIncome,
  usesBorders: ({ settings: { reach, nearRoll, farRoll } }) => reach !== 'Anywhere' || nearRoll !== farRoll,
  homeOf,
  gradeNames,
  unitOf: ({ settings }, counter) => (counter === 'Purse' ? settings.currency : undefined),
  freeLand: {
    isAnywhereInReach: ({ settings }) => settings.reach !== 'Adjacent',
    lockOn,
    giveTries: (campaign, player, tries, losers, sofar) =>
      takeLand(campaign, { winners: [player], losers, tries }, sofar),
  },
  isOccupied: isHome,
  adopt,
  enlist,
  retire,
  marks: [{ key: 'home', kind: 'site', label: 'Home', symbol: '★', shape: 'crown', legend: 'Home' }],
  mapMarks: (campaign, territory) => ({ has: { home: isHome(campaign, territory) && isPassable(territory) } }),
  forces: purseShown,
  check,
});
