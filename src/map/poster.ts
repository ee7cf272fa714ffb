// The one picture to post: the headline, the turn's map, the table and the games to come, laid out for a phone.

import type { TableRow } from '../views/bulletin.js';
import type { WarTurn } from '../views/war.js';
import { type Attributes, INK, moved, PAPER, paragraph, shorten, stroke, tag, text, widthOf } from './markup.js';
import { type Arms, armsOf, badge } from './tokens.js';
import { PHONE, pictureOf, type Strip, turnMap } from './turn-map.js';

const MARGIN = 14;
const ROOM = PHONE - 2 * MARGIN;
const RED = '#8f1d18';
/** A chat shrinks a longer picture until it cannot be read. The report has the rest. */
const MOST = { rows: 20, inOneColumn: 6, games: 8, honours: 5 };
const FIGURE = /\S*\d/;
const LEFT = { 'text-anchor': 'start' };
const PLAIN = { 'font-weight': 'normal' };

function stacked(strips: readonly Strip[]): Strip {
  let height = 0;
  const parts = strips.map((strip) => {
    height += strip.height;
    return moved([0, height - strip.height], strip.svg);
  });
  return { svg: parts.join(''), height };
}

const gap = (height: number): Strip => ({ svg: '', height });

function prose(words: string, size: number, most: number, style: Attributes, x = MARGIN): Strip {
  // Widths are reckoned for bold letters.
  const lines = paragraph(words, size, style['font-weight'] ? ROOM * 1.1 : ROOM, most);
  const drawn = lines.map((line, i) => text([x, (i + 0.5) * size * 1.2], line, size, style));
  return { svg: drawn.join(''), height: lines.length * size * 1.2 + 4 };
}

function section(heading: string, strips: readonly Strip[]): Strip[] {
  const svg =
    text([MARGIN, 14], heading.toUpperCase(), 12, { ...LEFT, fill: RED, 'letter-spacing': 1 }) +
    stroke(`M${MARGIN},24h${ROOM}`, RED, 0.8);
  return strips.length ? [{ svg, height: 29 }, ...strips] : [];
}

function lines(all: readonly string[], most: number): Strip[] {
  const shown = all.length > most ? [...all.slice(0, most - 1), `and ${all.length - most + 1} more`] : all;
  return shown.map((line) => prose(line, 14, 3, { ...LEFT, ...PLAIN }));
}

/** A team that does not hold the land has its players' badges. */
function rowOf({ rank, name, players, score }: TableRow, arms: ReadonlyMap<string, Arms>, width: number): string {
  const own = (arms.has(name) ? [name] : players).flatMap((holder) => arms.get(holder) ?? []).slice(0, 3);
  const size = width < ROOM ? 13 : 15;
  const figure = shorten(width < ROOM ? (FIGURE.exec(score)?.[0] ?? '0') : score, size, width / 2);
  const left = 23 + 22 * own.length;
  return [
    text([16, 0], `${rank}`, size, { ...PLAIN, 'text-anchor': 'end' }),
    ...own.map((holder, i) => moved([31 + 22 * i, 0], badge(holder, holder.letter).svg, 0.8)),
    text([left, 0], shorten(name, size, width - left - widthOf(figure, size)), size, LEFT),
    text([width, 0], figure, size, { ...(width === ROOM && PLAIN), 'text-anchor': 'end' }),
  ].join('');
}

function tableOf(table: readonly TableRow[], arms: ReadonlyMap<string, Arms>): Strip[] {
  const rows = table.slice(0, MOST.rows);
  const isSplit = rows.length > MOST.inOneColumn;
  const [deep, width] = isSplit ? [Math.ceil(rows.length / 2), ROOM / 2 - 10] : [rows.length, ROOM];
  const drawn = rows.map((row, i) =>
    moved([MARGIN + Math.floor(i / deep) * (width + 20), 10 + (i % deep) * 21], rowOf(row, arms, width)),
  );
  if (isSplit) drawn.push(stroke(`M${PHONE / 2},0v${deep * 21}`, INK, 0.5));
  // Two columns have room only for the figures, so the heading says what they count.
  const unit = isSplit && rows[0]?.score.replace(FIGURE, '').trim();
  const more = table.length > rows.length ? [`and ${table.length - rows.length} more`] : [];
  const heading = unit ? shorten(`The table: ${unit}`, 16, ROOM) : 'The table';
  return rows.length ? section(heading, [{ svg: drawn.join(''), height: deep * 21 }, ...lines(more, 1)]) : [];
}

/** A standalone SVG document, PHONE wide. */
export function posterSvg({ chart, bulletin }: WarTurn): { svg: string; height: number } {
  const { title, headline, table, next, honours = [] } = bulletin;
  const arms = new Map(chart ? armsOf(chart).map((own) => [own.name, own]) : []);
  const top = stacked([
    gap(12),
    prose(title, 14, 2, { fill: '#e8c878' }, PHONE / 2),
    prose(headline, headline.length > 70 ? 18 : 22, 4, { fill: PAPER }, PHONE / 2),
    gap(8),
  ]);
  const { svg, height } = stacked([
    { ...top, svg: tag('rect', { width: PHONE, height: top.height, fill: INK }) + top.svg },
    chart ? turnMap(chart, bulletin) : gap(0),
    ...tableOf(table, arms),
    ...section(
      'Honours',
      lines(
        honours.map((honour) => `${honour.title}: ${honour.text}`),
        MOST.honours,
      ),
    ),
    ...section(next.games.length ? 'Games to play' : 'Next', [
      ...lines(next.games, MOST.games),
      ...lines(next.notes, 2),
    ]),
    gap(10),
  ]);
  const paper = tag('rect', { width: PHONE, height: height + 1, fill: PAPER });
  return { svg: pictureOf({ svg: paper + svg, height }), height: Math.ceil(height) };
}
