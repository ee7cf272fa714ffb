import { records, row } from '../../support/campaign.js';

const WIDTH = 4;
const HEIGHT = 3;
export const FOUNDERS = ['Amber', 'Birch', 'Cobalt', 'Dusk'];

export const namesIn = (cell) =>
  String(cell)
    .split(';')
    .map((name) => name.trim())
    .filter(Boolean);

const GROUND = ['', '', 'Plains', 'Road', 'Bridge', 'Forest', 'River', 'Mountain', 'Swamp'];

/** Two Impassable territories offer short cuts. One still has the Owner and Value that it had before. */
function roughen(territories, chance) {
  for (const territory of territories) {
    territory.terrain = chance.pick(GROUND);
    if (chance.percent(15)) Object.assign(territory, { special: 'Deploy second', value: 3 });
  }
  const crags = [{ name: 'Crag', owner: chance.pick(FOUNDERS), value: 9, special: 'Eagles' }, { name: 'Mere' }];
  for (const crag of crags) {
    const shores = chance.shuffle(territories.slice(0, WIDTH * HEIGHT)).slice(0, 5);
    for (const shore of shores) shore.adjacent += `; ${crag.name}`;
    territories.push({ ...crag, terrain: 'Impassable', adjacent: shores.map(({ name }) => name).join('; ') });
  }
}

/** A lattice with some diagonals, cramped so that armies meet. Each founder has a column, less some unclaimed land. */
export function randomWorld(chance, { plain }) {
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
  const lattice = [...territories];
  if (!plain) roughen(territories, chance);
  return { players, territories, landOf: (player) => lattice.filter(({ owner }) => owner === player.name) };
}

export const isPassable = ({ Terrain }) => Terrain !== 'Impassable';

/** What a club member can read off the sheets. It shares no code with the rules that it is used to test. */
export function view(workbook) {
  const [land, players] = [records(workbook, 'Territories'), records(workbook, 'Players')];
  const territory = (name) => land.find(({ Territory }) => Territory === name);
  const player = (name) => players.find(({ Player }) => Player === name);
  const setting = (name) => row(workbook, 'Campaign', name)?.Value ?? '';
  const teamMates = (a, b) => !!player(a).Team && player(a).Team === player(b).Team;
  const lists = (a, b) => namesIn(player(a).Allies).includes(b);
  /** An Owner may be a team. */
  const members = (name) =>
    player(name) ? [name] : players.flatMap(({ Player, Team }) => (Team === name ? Player : []));
  const friends = (a, b) => a === b || lists(a, b) || lists(b, a) || teamMates(a, b);
  const friendly = (a, b) => !!a && !!b && members(a).some((one) => members(b).some((other) => friends(one, other)));
  const holderFor = (name) => (setting('Land is held by') === 'Teams' ? player(name).Team : name);
  const turn = setting('Turn');
  const given = records(workbook, 'Orders').filter((order) => order.Turn === turn);
  const ordered = given.map((order) => order.Banner);
  const battles = records(workbook, 'Battles');
  const banners = records(workbook, 'Banners');
  return {
    turn,
    setting,
    given,
    battles,
    teamMates,
    holderFor,
    hasHouseRules: !!workbook.Rules,
    territory,
    player,
    friendly,
    banners,
    enemies: (a, b) => !!a && !!b && !friendly(a, b),
    neighbours: (name) => namesIn(territory(name).Adjacent).filter((other) => isPassable(territory(other))),
    territories: land.filter(isPassable),
    active: players.filter(({ Retired }) => Retired === ''),
    retired: players.filter(({ Retired }) => Retired !== ''),
    open: battles.filter(({ Status }) => ['', 'Open', 'Postponed'].includes(Status)),
    unordered: banners.filter(({ Banner }) => !ordered.includes(Banner)),
    banner: (name) => row(workbook, 'Banners', name),
  };
}
