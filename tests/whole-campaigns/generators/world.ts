import { records, row } from '../../support/campaign.js';

const WIDTH = 4;
const HEIGHT = 3;
const FOUNDERS = ['Amber', 'Birch', 'Cobalt', 'Dusk'];

export const namesIn = (cell) =>
  String(cell)
    .split(';')
    .map((name) => name.trim())
    .filter(Boolean);

/** A lattice with some diagonals, cramped so that armies meet. Each founder has a column, less some unclaimed land. */
export function randomWorld(chance) {
  const squares = Array.from({ length: WIDTH * HEIGHT }, (_, i) => ({ x: i % WIDTH, y: Math.floor(i / WIDTH) }));
  const nameOf = ({ x, y }) => `${x + 1}/${y + 1}`;
  const borders = squares.flatMap((a, i) =>
    squares.slice(i + 1).flatMap((b) => {
      const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      return across + down === 1 || (across === 1 && down === 1 && chance.percent(25)) ? [[a, b]] : [];
    }),
  );
  const territories = squares.map((square) => ({
    name: nameOf(square),
    owner: square.y && chance.percent(25) ? '' : FOUNDERS[square.x],
    adjacent: borders
      .filter((ends) => ends.includes(square))
      .map(([a, b]) => nameOf(a === square ? b : a))
      .join('; '),
  }));
  const players = FOUNDERS.map((name) => ({ name }));
  return { players, territories, landOf: (player) => territories.filter(({ owner }) => owner === player.name) };
}

/** What a club member can read off the sheets. It shares no code with the rules that it is used to test. */
export function view(workbook) {
  const territory = (name) => row(workbook, 'Territories', name);
  const player = (name) => row(workbook, 'Players', name);
  const lists = (a, b) => namesIn(player(a).Allies).includes(b);
  const friendly = (a, b) => !!a && !!b && (a === b || lists(a, b) || lists(b, a));
  const turn = row(workbook, 'Campaign', 'Turn').Value;
  const ordered = records(workbook, 'Orders')
    .filter((order) => order.Turn === turn)
    .map((order) => order.Banner);
  const banners = records(workbook, 'Banners');
  return {
    turn,
    territory,
    player,
    friendly,
    banners,
    enemies: (a, b) => !!a && !!b && !friendly(a, b),
    neighbours: (name) => namesIn(territory(name).Adjacent),
    territories: records(workbook, 'Territories'),
    active: records(workbook, 'Players').filter(({ Retired }) => Retired === ''),
    retired: records(workbook, 'Players').filter(({ Retired }) => Retired !== ''),
    open: records(workbook, 'Battles').filter(({ Status }) => Status === 'Open' || Status === 'Postponed'),
    unordered: banners.filter(({ Banner }) => !ordered.includes(Banner)),
    banner: (name) => row(workbook, 'Banners', name),
  };
}
