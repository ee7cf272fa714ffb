import type { Preset } from '../../campaign/ruleset.js';
import { BATTLES_ONLY, playToTheEnd } from '../common/presets.js';
import type { settings, tables } from './tables.js';

export const presets: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Full campaign',
    about: 'A whole game with an ending: locations pay income, points move once a turn, and players take turns.',
    fill(campaign) {
      const { settings } = campaign;
      playToTheEnd(campaign, 10);
      settings.income = 2;
      settings.pointsMove = 'Once a turn';
      settings.emptyLocations = 'Fall at once';
      settings.ordersRun = 'Players take turns';
    },
  },
  BATTLES_ONLY,
];
