import type { Cell } from '../tables/cell.js';
import { span, unique } from '../tables/collections.js';
import { DrawnSheet } from './drawn-sheet.js';
import { HEADER_COLOUR } from './ink.js';
import type { Standing } from './standings.js';

const HEADER_ROW = 4;
const BARS = '▁▂▃▄▅▆▇█';
const TURNS_SHOWN = 20;

type Figure = [header: string, read: (standing: Standing) => number | undefined];

/** The figures that at least one player has. */
function figuresOf(standings: readonly Standing[]): Figure[] {
  const extraHeaders = unique(standings.flatMap(({ extras = {} }) => Object.keys(extras)));
  const figures: Figure[] = [
    ['Territories', ({ territories }) => territories],
    ['Value', ({ value }) => value],
    ['Strength', ({ strength }) => strength],
    ['Banners', ({ banners }) => banners],
    ...extraHeaders.map((header): Figure => [header, ({ extras }) => extras?.[header]]),
    ['Won', ({ won }) => won],
    ['Drawn', ({ drawn }) => drawn],
    ['Lost', ({ lost }) => lost],
  ];
  return figures.filter(([, read]) => standings.some((standing) => read(standing) !== undefined));
}

/** In characters and not a formula, so that it shows in every app and every export. All players share one scale. */
function sparkline(trend: number[], most: number): string {
  const shown = trend.slice(-TURNS_SHOWN);
  const bars = shown.map((territories) => BARS[Math.round((territories / (most || 1)) * (BARS.length - 1))]).join('');
  return shown.length > 1 ? `${bars}  ${shown[0]} → ${shown[shown.length - 1]}` : bars;
}

export function standingsSheet(title: string, standings: Standing[]): DrawnSheet {
  const figures = figuresOf(standings);
  const headers = ['Rank', 'Player', ...figures.map(([header]) => header), 'Territory by turn'];
  const picture = new DrawnSheet(title, HEADER_ROW + standings.length, [
    50,
    170,
    ...figures.map(([header]) => (header.length > 5 ? 84 : 60)),
    300,
  ]);
  const most = span(standings.flatMap(({ trend }) => trend.slice(-TURNS_SHOWN))).max;

  for (const [i, header] of headers.entries()) picture.put(HEADER_ROW, i + 1, header, HEADER_COLOUR);
  standings.forEach((standing, i) => {
    const name = standing.retired ? `${standing.player} (retired)` : standing.player;
    const cells: Cell[] = [
      standing.rank,
      name,
      ...figures.map(([, read]) => read(standing) ?? '?'),
      sparkline(standing.trend, most),
    ];
    for (const [j, cell] of cells.entries())
      picture.put(HEADER_ROW + 1 + i, j + 1, cell, j === 1 ? standing.colour : undefined);
  });
  picture.headings.push(
    { row: HEADER_ROW, column: 1, rows: 1, columns: headers.length },
    { row: HEADER_ROW, column: 2, rows: standings.length + 1, columns: 1 },
  );
  picture.centred = { row: HEADER_ROW, column: 1, rows: standings.length + 1, columns: headers.length - 1 };
  return picture;
}
