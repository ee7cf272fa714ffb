import { SQUARES } from '../rules/turn-fixtures.js';
import { campaign } from '../support/campaign.js';

export const RULES = [
  { when: 'After a game', who: 'Winner', gets: 'Glory', amount: '3' },
  { when: 'Build a fort', who: 'Player', gets: 'Glory', amount: '-2' },
  { when: 'Build a fort', gets: 'Add tag', amount: 'Fort' },
  { when: 'Raid', who: 'Player', gets: 'Glory', amount: 'D6' },
  { when: 'Omen', gets: 'Note', amount: 'one of: Storm; Calm' },
];

/** The nine squares, scored by Glory, of which everyone starts with 5. Gold is a non-player. */
export function glory({ settings = {}, ...tables } = {}) {
  const workbook = campaign('Club Rules', {
    settings: { grid: 'Square 4', reach: 'Anywhere', ...settings },
    players: [{ name: 'Red', army: 'Orcs' }, { name: 'Blue' }, { name: 'Green' }, { name: 'Gold', nonPlayer: true }],
    territories: SQUARES,
    history: [],
    counters: [{ name: 'Glory', start: 5 }],
    actions: [{ name: 'Build a fort', target: 'Own land', where: 'not Fort' }, { name: 'Raid' }, { name: 'Omen' }],
    rules: RULES,
    turns: [{ name: '1', title: 'Landfall' }],
    ...tables,
  });
  return withSetting(workbook, 'Score', 'Glory');
}

function withSetting(workbook, name, value) {
  return { ...workbook, Campaign: [...workbook.Campaign.filter(([other]) => other !== name), [name, value]] };
}

/** Sun, which is Red and Green, holds the west. Moon, which is Blue, holds the east. Neither has a row on Teams. */
export function factions(tables = {}) {
  const players = [
    { name: 'Red', team: 'Sun', army: 'Orcs' },
    { name: 'Green', team: 'Sun' },
    { name: 'Blue', team: 'Moon' },
  ];
  const more = {
    Cross: { tags: 'Mine; Fort; fort', influence: 'Moon: 1; Sun: 3' },
    West: { tags: 'Village' },
    South: { influence: 'Moon: 2' },
  };
  const territories = SQUARES.map((square) => ({
    ...square,
    owner: { Red: 'Sun', Blue: 'Moon' }[square.owner] ?? '',
    ...more[square.name],
  }));
  const counters = [
    { name: 'Glory', start: 5 },
    { name: 'Supply', heldBy: 'Team', start: 2 },
  ];
  return withSetting(glory({ players, territories, counters, ...tables }), 'Land is held by', 'Teams');
}
