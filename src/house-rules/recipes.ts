// House rules to start from. A recipe is only rows and settings, which the club then changes as it likes.

import { ARMY_POINTS, counterNamed } from '../campaign/counters.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { attempt } from '../tables/problem.js';

/** A row's cells as they would be typed, by column key. */
export type Typed = Record<string, string>;

export interface Recipe {
  name: string;
  about: string;
  counters?: Typed[];
  actions?: Typed[];
  rules?: Typed[];
  turns?: Typed[];
}

const GLORY = [{ name: 'Glory', heldBy: 'Player', start: '0' }];
const [BUILD, AWARD] = ['Build a fort', 'Painting award'];

const MISSIONS = {
  Forest: ['Ambush, with the defender deployed in the middle', 'Hunt, with three objectives hidden in the woods'],
  Mountain: ['Hold the pass, played along the table', 'High ground, with one objective on a central hill'],
  'not Forest; not Mountain': [
    'Pitched battle',
    'Breakthrough, won by reaching the far edge',
    'Supply raid, with an objective in each half',
  ],
};

const EVENTS = [
  'Fog. In next turn’s games, no one shoots in the first round',
  'Mud. In next turn’s games, no one runs or marches in the first round',
  'Short days. Next turn’s games end a round early',
  'Fair weather. Next turn’s games are played as usual',
];

const oneOf = (options: readonly string[]): string => `one of: ${options.join('; ')}`;

/** Only where one setting is the size of an army, and Turns does not change it already. */
function growingArmies({ ruleset, settings, turns, turn }: OpenCampaign): Recipe[] {
  const key = ruleset.armySize ?? '';
  const size = attempt(() => (settings as Record<string, unknown>)[key]);
  if (typeof size !== 'number' || !size || turns.listed.some((row) => turns.cell(row, key as 'name') !== '')) return [];
  const step = size >= 400 ? 50 * Math.round(size / 400) : Math.ceil(size / 8);
  const rows = [1, 2, 3].map((i) => ({ name: String(turn + 2 * i), [key]: String(size + i * step) }));
  return [{ name: 'Growing armies', about: 'Armies grow every other turn, on the Turns sheet.', turns: rows }];
}

/** Those that work in this campaign's ruleset. */
export function recipesFor(campaign: OpenCampaign): Recipe[] {
  const defence =
    attempt(() => counterNamed(campaign, ARMY_POINTS.name)) === ARMY_POINTS
      ? { gets: ARMY_POINTS.name, amount: '200' }
      : { gets: 'Note', amount: 'You hold a fort, so place a walled position in your deployment zone' };
  return [
    {
      name: 'Points for a win',
      about: 'Glory for wins and draws. Set Score to Glory to rank the players by it.',
      counters: GLORY,
      rules: [
        { when: 'After a game', who: 'Winner', gets: 'Glory', amount: '3' },
        { when: 'Draw', who: 'Player', gets: 'Glory', amount: '1' },
      ],
    },
    {
      name: 'A mission by terrain',
      about:
        'Each game’s briefing has a mission, drawn by lot to suit the Terrain of the territory that the game names.',
      rules: Object.entries(MISSIONS).map(([where, missions]) => ({
        when: 'Before a game',
        where,
        gets: 'Note',
        amount: oneOf(missions.map((mission) => `Mission: ${mission}`)),
      })),
    },
    ...growingArmies(campaign),
    {
      name: 'A fort to build',
      about: 'Players save Supplies, and spend them on forts. A fort helps in a game that names its territory.',
      counters: [{ name: 'Supplies', heldBy: 'Player', start: '2' }],
      actions: [{ name: BUILD, target: 'Own land', where: 'not Fort', limit: '1 a turn', given: 'At once' }],
      rules: [
        { when: 'End of turn', who: 'Player', gets: 'Supplies', amount: '1' },
        { when: BUILD, who: 'Player', gets: 'Supplies', amount: '-2' },
        { when: BUILD, gets: 'Add tag', amount: 'Fort' },
        { when: 'Before a game', who: 'Owner', where: 'Fort', ...defence },
      ],
    },
    {
      name: 'A painting award',
      about: 'The organiser gives Glory for a newly painted unit, with Take Action.',
      counters: GLORY,
      actions: [{ name: AWARD, target: 'None', limit: '1 a turn', given: 'By the organiser' }],
      rules: [{ when: AWARD, who: 'Player', gets: 'Glory', amount: '2' }],
    },
    {
      name: 'A random event',
      about: 'Each turn ends with news, drawn by lot, that changes the next turn’s games.',
      rules: [{ when: 'End of turn', gets: 'Note', amount: oneOf(EVENTS) }],
    },
  ];
}
