import type { Preset } from '../../campaign/ruleset.js';
import { BATTLES_ONLY, playToTheEnd } from '../common/presets.js';
import { placeSpecials } from './specials.js';
import type { settings, tables } from './tables.js';

export const presets: readonly Preset<typeof tables, typeof settings>[] = [
  {
    name: 'Full campaign',
    about:
      'A whole game with an ending, on a map with ranges, forests, rivers and special territories. Marchwarden rolls the dice.',
    map: 'rough',
    fill(campaign, founding) {
      placeSpecials(campaign, founding);
      playToTheEnd(campaign, 10);
    },
  },
  BATTLES_ONLY,
];
