import type { Preset } from '../../campaign/ruleset.js';
import { BATTLES_ONLY, playToTheEnd } from '../common/presets.js';
import type { settings, tables } from './tables.js';

export const presets: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Full campaign',
    about: 'A whole game with an ending: short marches, captures by army size, new brigades, and players taking turns.',
    fill(campaign) {
      const { settings } = campaign;
      playToTheEnd(campaign, 10);
      settings.stepsATurn = 2;
      settings.capturesATurn = 'By brigades';
      settings.coordinatesPerBrigade = 2;
      settings.ordersRun = 'Players take turns';
      settings.victoryAnnexes = true;
    },
  },
  BATTLES_ONLY,
];
