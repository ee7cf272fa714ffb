import type { Mark } from '../campaign/marks.js';
import { span } from '../tables/collections.js';
import { shorten } from '../tables/words.js';
import { delayText } from './delay.js';
import { DrawnSheet } from './drawn-sheet.js';
import { mix, WHITE } from './ink.js';
import { holderOf, marksOn } from './place.js';
import type { Place, Scene } from './scene.js';
import { tilesOf } from './tiles.js';

const TILE_WIDTH = 180;
const LEAST_TILES_ACROSS = 4;
const UNCLAIMED = '#c9c4b8';
const DARKENED = '#5b5550';
const LEGEND_ROW = 4;

type Line = [text: string, background: string];
type Paint = { full: string; pale: string };

function paintOf(full: string): Paint {
  return { full, pale: mix(full, WHITE, 0.7) };
}

function spellOut({ symbol, label }: Mark): string {
  return `${symbol} ${label}`;
}

/** Every colour has a name or letter on it, so that no one need tell colours apart. */
function linesOf(scene: Scene, place: Place, paints: Paint[], unclaimed: Paint): Line[] {
  const holder = holderOf(place);
  const paint = paints[holder ?? -1] ?? unclaimed;
  const nameOf = (player: number | undefined): string => scene.players[player ?? -1]?.name ?? 'unclaimed';
  const marks = marksOn(scene, place);
  const sites = marks.filter(({ kind }) => kind === 'site').map(({ symbol }) => symbol);
  const conditions = marks.filter(({ kind }) => kind === 'condition').map(spellOut);
  const title = [place.battles.length > 0 && '⚔', ...sites, place.name].filter(Boolean).join(' ');
  const held = place.occupier === undefined ? nameOf(holder) : `${nameOf(holder)}, from ${nameOf(place.owner)}`;
  const [late] = place.late ?? [];
  const control = place.unreadable
    ? '? see Check Campaign'
    : [late && `⚔ ${delayText(late.turns)}`, place.letter, ...conditions, held].filter(Boolean).join(' · ');
  const lines: Line[] = [
    [title, paint.full],
    [control, marks.some(({ darkens }) => darkens) ? DARKENED : paint.pale],
  ];
  if (!scene.hasBanners) return [...lines, [place.points ? `${place.points} points` : '', paint.pale]];

  const banners = place.banners.map(({ name, player, note }, i): Line => {
    const foreign = player !== holder && !name.startsWith(nameOf(player)) && nameOf(player);
    const details = [note, foreign].filter(Boolean).join(', ');
    const more = i === 1 && place.banners.length > 2 ? ` +${place.banners.length - 2} more` : '';
    return [`⚑ ${name}${details ? ` (${details})` : ''}${more}`, paints[player]?.pale ?? paint.pale];
  });
  lines.push(banners[0] ?? ['', paint.pale], banners[1] ?? ['', paint.pale]);
  return lines;
}

function keyOf({ hasBanners, marks, occupation, places, players }: Scene, exact: boolean): string {
  const key = [
    '⚔ open battle',
    hasBanners && '⚑ banner',
    ...(places.some(({ unreadable }) => !unreadable) ? marks.map(spellOut) : []),
    players.some(({ letter }) => letter) && occupation?.letters,
    !exact && 'Tiles that touch need not be neighbours: Territories has the borders.',
  ];
  return key.filter(Boolean).join('    ');
}

/** The map in coloured cells, which show on phones and to players who may only view. */
export function mapSheet(scene: Scene): DrawnSheet {
  const { tiles, exact } = tilesOf(scene);
  const halves = exact && scene.grid === 'Hex' ? 2 : 1;
  const depth = scene.hasBanners ? 4 : 3;
  const across = Math.max(LEAST_TILES_ACROSS, span(tiles.map(({ x }) => x)).max + 1);
  const [paints, unclaimed] = [scene.players.map(({ colour }) => paintOf(colour)), paintOf(UNCLAIMED)];

  const chips = scene.players
    .filter(({ retired }) => !retired)
    .map(({ name, letter, colour }): Line => [letter ? `${letter} · ${name}` : name, colour]);
  const perRow = Math.min(8, Math.floor(across));
  const keyRow = LEGEND_ROW + Math.ceil(chips.length / perRow);
  const top = keyRow + 2;
  const rows = tiles.length ? top - 1 + depth * (span(tiles.map(({ y }) => y)).max + 1) : keyRow;
  const picture = new DrawnSheet(
    `${shorten(scene.title, 200)}: turn ${scene.turn}`,
    rows,
    Array(Math.ceil(across * halves)).fill(TILE_WIDTH / halves),
  );
  picture.fontSize = 9;

  const draw = (row: number, x: number, lines: Line[]): void => {
    const column = 1 + x * halves;
    lines.forEach((line, i) => {
      picture.put(row + i, column, line[0], line[1], halves);
    });
    picture.headings.push({ row, column, rows: 1, columns: 1 });
    picture.boxes.push({ row, column, rows: lines.length, columns: halves });
  };
  for (const [i, chip] of chips.entries()) draw(LEGEND_ROW + Math.floor(i / perRow), i % perRow, [chip]);
  picture.put(keyRow, 1, keyOf(scene, exact));
  tiles.forEach(({ x, y }, i) => {
    draw(top + y * depth, x, linesOf(scene, scene.places[i] as Place, paints, unclaimed));
  });
  return picture;
}
