import type { Preset } from '../../campaign/ruleset.js';
import { BATTLES_ONLY, playToTheEnd } from '../common/presets.js';
import type { settings, tables } from './tables.js';

/** Land that is cheaper to hold brings many small games. */
const LEAST_MIN_ALL = 20;

export const presets: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Full campaign',
    about: 'A whole game with an ending: locations pay income, points move once a turn, and players take turns.',
    // Any border can have a game each turn, so longer ones bring more than a player can fit in.
    territoriesEach: 6,
    fill(campaign) {
      const { settings, territories } = campaign;
      playToTheEnd(campaign, 10);
      settings.income = 2;
      settings.pointsMove = 'Once a turn';
      settings.emptyLocations = 'Fall at once';
      settings.ordersRun = 'Players take turns';
      for (const location of territories.listed.filter(({ owner }) => !owner))
        location.minAll = Math.max(location.minAll, LEAST_MIN_ALL);
    },
  },
  BATTLES_ONLY,
];
