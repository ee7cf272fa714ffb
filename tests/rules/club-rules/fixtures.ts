import { column, inTurnThree, SQUARES } from '../turn-fixtures.js';

/** The nine squares, with Homes in the north. */
export function club(edits = {}) {
  const players = [{ name: 'Red', home: 'NW' }, { name: 'Blue', home: 'NE' }, { name: 'Green' }, { name: 'Gold' }];
  return inTurnThree('Club Rules', { players, territories: SQUARES }, edits);
}

/** Red has beaten Blue by 10, and it is not resolved yet. */
export function game(cells = {}, edits = {}) {
  return club({
    'Battles/B1': { Turn: 3, Attacker: 'Red', Defender: 'Blue', 'Attacker Score': 60, 'Defender Score': 50, ...cells },
    ...edits,
  });
}

export const GRADES = {
  'Grades/Rout': { Lead: 30, Territories: 2, 'Winner Gets': 5 },
  'Grades/Win': { Lead: 5, Territories: 1, 'Winner Gets': 3, 'Loser Gets': 0.5 },
};

export const owners = (workbook) => column(workbook, 'Territories', 'Owner');
export const purses = (workbook) => column(workbook, 'Players', 'Purse');
export const purse = (name, Purse) => ({ [`Players/${name}`]: { Purse } });
