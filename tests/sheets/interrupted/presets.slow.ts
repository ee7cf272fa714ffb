import { done, playOut } from '../../support/built.js';
import { edit, RULESET_NAMES } from '../../support/campaign.js';
import { presetRules, presetsOf } from '../../support/presets.js';
import { RESOLVE } from '../../support/skirmish.js';
import { tryEveryFailure } from './every-failure.js';
import { STARTS, startOf } from './scenarios.js';

const [RUN_ORDERS, END_TURN] = [{ action: 'run-orders' }, { action: 'end-turn' }];

const scored = (start, score) => edit(done(start, RUN_ORDERS).workbook, { 'Battles/B1': score });
const WIN = STARTS['Club Rules'].score;

/** For each preset, the actions that it changes. `start` takes tables in place of the usual ones, and then edits. */
const CHANGED = {
  'Border Princes': {
    'Full campaign': (start) => [
      {
        title: 'orders over rough ground',
        workbook: start(
          { orders: 'banner|order|target\nRed 1|Move|3-5\nBlue 2|Move|Elm' },
          { 'Territories/3-5': { Terrain: 'River' }, 'Territories/Elm': { Terrain: 'Forest' } },
        ),
        command: RUN_ORDERS,
        tells: /Blue 2 Holds.*Red 1 Holds/,
        rolls: true,
      },
      {
        title: 'falling back into mountains',
        workbook: scored(
          start(
            {
              banners: 'name|player|territory\nRed 1|Red|=Tower\nBlue 1|Blue|3-5',
              orders: 'banner|order|target\nRed 1|Move|3-5',
            },
            { 'Territories/Dale': { Terrain: 'Mountain' }, 'Territories/Moor': { Terrain: 'Impassable' } },
          ),
          { 'Attacker VP': 1100, 'Defender VP': 900 },
        ),
        command: RESOLVE,
        tells: /and fails.*Scattered/,
        rolls: true,
      },
    ],
  },
  "The Numbers' Game": {
    'Full campaign': (start) => [
      {
        title: 'orders in turns, where one fails and an empty location falls',
        workbook: start({ orders: 'from|to|points\nNook|Moor|20\n3-5|Moor|30\n=Tower|3-5|30' }),
        command: RUN_ORDERS,
        tells: /came first.*falls at once/,
      },
      { title: 'income', workbook: start({ orders: [] }), command: END_TURN, tells: /has an income/ },
    ],
  },
  'Special Circumstances': {
    'Full campaign': (start, { coordinatesPerBrigade }) => {
      const estates = Array.from({ length: 2 * coordinatesPerBrigade }, (_, i) => [
        `Territories/Estate ${i}`,
        { Owner: i % 2 ? 'Red' : 'Green' },
      ]);
      return [
        {
          title: 'a victory that annexes',
          workbook: scored(start({ orders: 'banner|route\nRed 1|3-5' }, { 'Banners/Blue 1': { Territory: '3-5' } }), {
            Winner: 'Red',
          }),
          command: RESOLVE,
          tells: /annex/,
        },
        {
          title: 'new brigades, and a new army',
          workbook: start({ orders: [] }, Object.fromEntries(estates)),
          command: END_TURN,
          answers: ['Nook'],
          tells: /forms on Nook.*Red 1 now has/,
        },
      ];
    },
  },
  'Club Rules': {
    'Take the tile': (start) => [
      {
        title: 'a typed doubles game with a pick',
        workbook: start({ orders: [] }, { 'Battles/': { Attacker: 'Blue; Green', Defender: 'Red', ...WIN } }),
        command: { action: 'resolve' },
        answers: ['=Tower'],
        tells: /Blue takes =Tower/,
      },
    ],
    'Win big, take more': (start) => {
      const workbook = scored(start(), { 'Attacker Score': 1000, 'Defender Score': 0 });
      const { answers } = playOut(workbook, RESOLVE);
      return [{ title: 'a rout', workbook, command: RESOLVE, answers, tells: /takes 3-5.*takes Moor.*takes/ }];
    },
    'Roll to conquer': (start) => [
      {
        title: 'a roll for the stake',
        workbook: scored(start({}, { 'Campaign/Dice': { Value: 'Marchwarden rolls' } }), WIN),
        command: RESOLVE,
        tells: /rolls 2 .*Blue keeps 3-5/,
        rolls: true,
      },
    ],
    'Buy the land': (start) => [
      {
        title: 'claims, of which one fails',
        workbook: [
          { 'Players/Red': { Purse: 50 }, 'Players/Blue': { Purse: 50 }, 'Players/Green': { Purse: 50 } },
          { 'Orders/': { Player: 'Red', Order: 'Claim', Target: '3-5' } },
          { 'Orders/': { Player: 'Blue', Order: 'Claim', Target: 'Moor' } },
          { 'Orders/': { Player: 'Green', Order: 'Claim', Target: 'Moor' } },
        ].reduce(edit, done(scored(start(), WIN), RESOLVE).workbook),
        command: RUN_ORDERS,
        tells: /Green claims Moor.*Red claims 3-5.*came first/,
      },
    ],
    Stakes: (start) => [
      {
        title: 'a distant stake, and pairings',
        workbook: start(
          { orders: 'player|order|target\nRed|Challenge|Dale' },
          { 'Players/Gold': {}, 'Campaign/Pairings': { Value: 'Everyone plays' } },
        ),
        command: RUN_ORDERS,
        tells: /challenges Blue for Dale.*Gold is paired against Green/,
      },
    ],
  },
};

function scenariosOf(ruleset, preset) {
  const { settings, grades, plain } = presetRules(ruleset, preset);
  // A plain preset is the defaults, on which its ruleset's own sweep runs.
  if (plain) return [];
  const start = (own = {}, edits = {}) => edit(startOf(ruleset, { settings, grades, ...own }), edits);
  return CHANGED[ruleset][preset](start, settings).map((scenario) => ({
    ...scenario,
    title: `${ruleset}, ${preset}: ${scenario.title}`,
  }));
}

tryEveryFailure(
  'Presets',
  RULESET_NAMES.flatMap((ruleset) => presetsOf(ruleset).flatMap((preset) => scenariosOf(ruleset, preset))),
);
