import { campaign, done, edit, records, row, run } from '../support/campaign.js';

export const RUN_ORDERS = { action: 'run-orders' };
export const END_TURN = { action: 'end-turn' };
export const RESOLVE = { action: 'resolve' };
export const CANCEL = { action: 'cancel' };
export const UNDO = { action: 'undo' };

/**
 * Nine squares, each bordering those beside, above and below it. Red owns the west, Blue the east, and no one the rest.
 *
 *     NW      North   NE
 *     West    Cross   East
 *     SW      South   SE
 */
export const SQUARES = ['NW', 'North', 'NE', 'West', 'Cross', 'East', 'SW', 'South', 'SE'].map((name, i) => ({
  name,
  owner: ['Red', '', 'Blue'][i % 3],
  x: i % 3,
  y: Math.floor(i / 3),
}));

export function inTurnThree(ruleset, tables, edits) {
  const players = [{ name: 'Red' }, { name: 'Blue' }, { name: 'Green' }, { name: 'Gold' }];
  return edit(campaign(ruleset, { settings: { turn: 3, grid: 'Square 4' }, players, ...tables }), edits);
}

/** `{ 'Red 1': 'West' }` is a banner of Red's in West. */
function bannersAt(places, more = {}) {
  return Object.entries(places).map(([name, territory]) => ({ name, player: name.split(' ')[0], territory, ...more }));
}

export function princes(places, edits = {}) {
  const players = [{ name: 'Red', hq: 'NW' }, { name: 'Blue', hq: 'NE' }, { name: 'Green' }, { name: 'Gold' }];
  return inTurnThree('Border Princes', { players, territories: SQUARES, banners: bannersAt(places) }, edits);
}

/** Cross is Blue's here. Each owned location has 40 points, and all have a MinAll of 10. */
export function numbers(edits = {}) {
  const territories = SQUARES.map((square) => {
    const owner = square.name === 'Cross' ? 'Blue' : square.owner;
    return { ...square, owner, points: owner ? 40 : 0, minAll: 10, cmd: 7 };
  });
  return inTurnThree("The Numbers' Game", { territories }, edits);
}

/** Each army has 10 brigades. */
export function empires(places, edits = {}) {
  const tables = { territories: SQUARES, banners: bannersAt(places, { brigades: 10 }) };
  return inTurnThree('Special Circumstances', tables, { 'Players/Gold': { Letter: 'O' }, ...edits });
}

export const allied = (a, b) => ({ [`Players/${a}`]: { Allies: b } });
export const owned = (territory, Owner) => ({ [`Territories/${territory}`]: { Owner } });
export const setting = (name, Value) => ({ [`Campaign/${name}`]: { Value } });

/** Types orders under the last, each as its cells after Turn: `['Red 1', 'Move', 'Cross']`. */
export function ordered(workbook, ...orders) {
  const columns = workbook.Orders[0].slice(1).filter((header) => header !== 'Turn');
  return orders.reduce(
    (typed, cells) => edit(typed, { 'Orders/': Object.fromEntries(cells.map((cell, i) => [columns[i], cell])) }),
    workbook,
  );
}

export const after = (workbook, request, ...answers) => done(workbook, { ...request, answers }).workbook;
export const afterOrders = (workbook, ...orders) => after(ordered(workbook, ...orders), RUN_ORDERS);

/** The next question, with its options in name order. */
export function asked(workbook, request, ...answers) {
  const { question } = run(workbook, { ...request, answers });
  return question && { to: question.to, options: [...question.options].sort() };
}

export const banner = (workbook, name) => row(workbook, 'Banners', name);
export const land = (workbook, name) => row(workbook, 'Territories', name);
export const battles = (workbook) => records(workbook, 'Battles');

/** One column of a sheet, by row name. */
export function column(workbook, sheet, header) {
  return Object.fromEntries(records(workbook, sheet).map((record) => [record[workbook[sheet][0][0]], record[header]]));
}

export const places = (workbook) => column(workbook, 'Banners', 'Territory');

/** "Orders!Target" for each problem of a refused request. */
export function blamed(workbook, request) {
  const { problems = [] } = run(workbook, request);
  return problems.map(({ sheet, cell }) => `${sheet}!${workbook[sheet][0][cell.charCodeAt(0) - 'A'.charCodeAt(0)]}`);
}
