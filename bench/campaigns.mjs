// The campaigns that the benchmark times, and whose calls the tests count.
import { run } from '../dist/node/index.js';

const PLAYERS = ['Red', 'Blue', 'Green', 'Gold', 'Grey'];
const BATTLE = [
  'Battle',
  'Turn',
  'Territory',
  'Attacker',
  'Defender',
  'Attacker VP',
  'Defender VP',
  'Status',
  'Result',
];
const BANNER = ['Banner', 'Player', 'Territory', 'Status', 'Since', 'Fortified'];

/** Squares that each list their four neighbours, as a club's own map does. */
export function squares(width, height) {
  const name = (x, y) => `Square ${x + 1} ${y + 1}`;
  return Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const near = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ].filter(([a, b]) => a >= 0 && b >= 0 && a < width && b < height);
    return { name: name(x, y), x, y, neighbours: near.map(([a, b]) => name(a, b)) };
  });
}

/** Every sheet that New Campaign makes, with Map and Standings drawn and the Log begun. */
function campaign(map, ownerOf, banners, battles, orders = []) {
  const sheets = {
    'Start Here': [['Start here']],
    Map: [],
    Standings: [],
    Battles: [BATTLE],
    Orders: [['Id', 'Turn', 'Banner', 'Order', 'Target', 'Status', 'Result']],
    Banners: [BANNER, ...banners.map((cells) => [...cells, '', '', ''])],
    Territories: [
      ['Territory', 'Owner', 'Adjacent', 'X', 'Y'],
      ...map.map((place, i) => [place.name, ownerOf(place, i), place.neighbours.join('; '), place.x, place.y]),
    ],
    Players: [['Player'], ...PLAYERS.map((player) => [player])],
    Campaign: [
      ['Setting', 'Value'],
      ['Ruleset', 'Border Princes'],
      ['Turn', 2],
    ],
    History: [['Record', 'Turn', 'Player', 'Territories'], ...PLAYERS.map((player, i) => [`H${i + 1}`, 1, player, 20])],
  };
  const { workbook } = run(sheets, { action: 'rename', from: 'Grey', to: 'Silver' });
  workbook.Battles.push(...battles.map((cells) => ['B1', 2, ...cells, 1300, 900, '', '']));
  workbook.Orders.push(...orders.map((cells) => ['', '', ...cells, '', '']));
  return workbook;
}

/** Five players. Red has come from next door and beaten Blue, who has one empty territory to fall back to. */
export function plainBattle(map, banners) {
  const field = map.find(({ name, neighbours }) => neighbours.length > 3 && !neighbours.includes(name));
  const [refuge, camp] = field.neighbours;
  const quiet = map.filter((place) => place !== field && !field.neighbours.includes(place.name));
  const ownerOf = (place, i) =>
    place === field || place.name === refuge
      ? 'Blue'
      : field.neighbours.includes(place.name)
        ? 'Red'
        : PLAYERS[Math.floor((i * 5) / map.length)];
  const rest = Array.from({ length: banners - 2 }, (_, i) => {
    const place = quiet[Math.floor((i * quiet.length) / banners)];
    return [`Banner ${i + 1}`, ownerOf(place, map.indexOf(place)), place.name];
  });
  return campaign(
    map,
    ownerOf,
    [['Red 1', 'Red', camp], ...rest, ['Blue 1', 'Blue', field.name]],
    [[field.name, 'Red 1', 'Blue 1']],
  );
}

/** Blue has a banner on every square but the far corner, so the shortest chains are past counting. */
export function fullGrid(side) {
  const map = squares(side, side);
  const banners = map.slice(0, -1).map(({ name }, i) => [`Blue ${i + 1}`, 'Blue', name]);
  return campaign(map, () => 'Blue', [['Red 1', 'Red', map[0].name], ...banners], [[map[0].name, 'Red 1', 'Blue 1']]);
}

/** Banners in rows that follow each other, each ordered one square down, onto unclaimed land. */
export function massMove(banners) {
  const map = squares(banners, 2);
  const rows = map.slice(0, banners).map(({ name }, i) => [`Banner ${i + 1}`, PLAYERS[i % 4], name]);
  return campaign(
    map,
    (_, i) => rows[i]?.[1] ?? '',
    rows,
    [],
    rows.map(([name], i) => [name, 'Move', map[banners + i].name]),
  );
}

export function withLongLog(workbook, rows) {
  const [header] = workbook.Log;
  const first = workbook.Log.findLast((cells) => cells[header.indexOf('Request')]);
  const [entry, count] = [header.indexOf('Entry'), header.indexOf('Rows')];
  const filler = Array.from({ length: rows }, (_, i) => first.with(entry, 1 + Math.floor(i / 5)).with(count, 5));
  return { ...workbook, Log: [header, ...filler] };
}

/** A banner on every third square, each ordered one square on. For each question, two of a player's head for one square. */
export function crowdedOrders(side, questions) {
  const map = squares(side, side);
  const places = map.filter((_, i) => i % 3 === 0 && i < map.length - 1);
  const rows = places.map(({ name }, i) => [`Banner ${i + 1}`, PLAYERS[Math.floor(i / 2) % 4], name]);
  const orders = places.map(({ neighbours }, i) => [rows[i][0], 'Move', neighbours.at(-1)]);
  const at = new Map(map.map((place, i) => [place.name, i]));
  let asked = 0;
  for (let i = 0; i + 1 < places.length && asked < questions; i += 2) {
    const [left, right] = [places[i], places[i + 1]];
    if (left.y !== right.y) continue;
    // The right one is stood a square nearer, so that both border the square between.
    rows[i + 1][2] = map[at.get(left.name) + 2].name;
    orders[i][2] = orders[i + 1][2] = map[at.get(left.name) + 1].name;
    asked++;
  }
  const contested = new Set(orders.map(([, , target]) => target).filter((target, i, all) => target === all[i + 1]));
  const calm = orders.map(([banner, , target]) =>
    contested.has(target) ? [banner, 'Move', target] : [banner, 'Hold', ''],
  );
  return campaign(map, () => '', rows, [], calm);
}

/** Every other banner is ordered on, so that no two changed cells touch. */
export function scatteredMoves(moves) {
  const workbook = massMove(2 * moves);
  workbook.Orders = workbook.Orders.filter((_, i) => i % 2 === 0);
  return workbook;
}
