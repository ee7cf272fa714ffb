import { isPassable } from '../../campaign/land.js';
import { defineRuleset } from '../../campaign/ruleset.js';
import { returnNextGames } from '../common/next-game.js';
import { fields } from './armies.js';
import { check } from './check.js';
import { composeOrder } from './compose-order.js';
import { grade } from './grade.js';
import { stillToPair } from './pairings.js';
import { presets } from './presets.js';
import { payIncome, purseShown } from './purse.js';
import { isHome } from './reach.js';
import { resolve } from './resolve.js';
import { enlist, retire } from './roster.js';
import { runOrders } from './run-orders.js';
import { sample } from './sample.js';
import { lawfulSides } from './sides.js';
import { settings, tables } from './tables.js';

export const clubRules = defineRuleset({
  name: 'Club Rules',
  about: 'No armies on the map: play any game, and the winner takes land. Your club sets the rest.',
  firstFormat: 2,
  tables,
  settings,
  presets,
  sample,
  sides: lawfulSides,
  fields,
  victor: (campaign, battle) => grade(campaign, battle).victor,
  resolve,
  cancel: returnNextGames,
  commander: (_campaign, order) => order.player,
  composeOrder,
  runOrders,
  unordered: stillToPair,
  endTurn: payIncome,
  usesBorders: ({ settings: { reach, nearRoll, farRoll } }) => reach === 'Adjacent' || nearRoll !== farRoll,
  isOccupied: (_campaign, territory) => isHome(territory),
  enlist,
  retire,
  marks: [{ key: 'home', kind: 'site', label: 'Home', symbol: '★', shape: 'crown', legend: 'Home' }],
  mapMarks: (_campaign, territory) => ({ has: { home: isHome(territory) && isPassable(territory) } }),
  forces: purseShown,
  check,
});
