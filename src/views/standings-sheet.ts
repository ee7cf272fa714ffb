import { type Counter, scoreCounter } from '../campaign/counters.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { turnWithName } from '../campaign/turns.js';
import type { Cell } from '../tables/cell.js';
import { span, unique } from '../tables/collections.js';
import { DrawnSheet, HEADER_COLOUR } from './drawn-sheet.js';
import { outlookOf, winnersOf } from './race.js';
import { campaignName } from './scene.js';
import { type Standing, standingsOf } from './standings.js';

const HEADER_ROW = 4;
const BARS = '▁▂▃▄▅▆▇█';
const TURNS_SHOWN = 20;
const PAST = 'Territories in past turns';
const BETWEEN = ' · ';
const OWNED = 'Territories and Value count for the Owner, even while another player holds the land.';

type Figure = [header: string, read: (standing: Standing) => number | undefined];
type Column = [header: string, width: number, read: (standing: Standing) => Cell];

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

function nameShown({ player, retired, rank }: Standing): string {
  return retired ? `${player} (retired)` : rank ? player : `${player} (non-player)`;
}

function counterColumns(standings: readonly Standing[]): Column[] {
  return unique(standings.flatMap(({ counters }) => counters.map(({ name }) => name))).map((header) => [
    header,
    Math.max(84, 9 * header.length),
    ({ counters }) => {
      const held = counters.find(({ name }) => name === header);
      return held ? (held.amount ?? '?') : '';
    },
  ]);
}

function columnsOf(standings: readonly Standing[], scored: Counter | undefined): Column[] {
  const most = span(standings.flatMap(({ trend }) => trend.slice(-TURNS_SHOWN))).max;
  const teams: Column[] = [
    ['Team', 130, ({ team }) => team?.name ?? ''],
    ['Team Value', 90, ({ team }) => team?.value ?? ''],
  ];
  if (scored?.heldBy === 'Player') teams.push([`Team ${scored.name}`, 110, ({ team }) => team?.score ?? '']);
  const armies: Column[] = standings.some(({ army }) => army) ? [['Army', 150, ({ army }) => army ?? '']] : [];
  return [
    ['Rank', 50, ({ rank }) => rank ?? ''],
    ['Player', 170, nameShown],
    ...armies,
    ...counterColumns(standings),
    ...figuresOf(standings).map(
      ([header, read]): Column => [header, header.length > 5 ? 84 : 60, (standing) => read(standing) ?? '?'],
    ),
    ...(standings.some(({ team }) => team) ? teams : []),
    // Someone who is out may still win with their team.
    ['Way to win', 320, ({ out, team, way }) => (!out ? way : team && way ? `Out. Team: ${way}` : 'Out')],
    ['Territory by turn', 300, ({ trend }) => sparkline(trend, most)],
    [PAST, 300, ({ trend }) => trend.slice(-TURNS_SHOWN, -1).join(BETWEEN)],
  ];
}

function titleOf(campaign: OpenCampaign): string {
  return `${campaignName(campaign)}: ${winnersOf(campaign).length ? 'final standings' : `standings in turn ${turnWithName(campaign, campaign.turn)}`}`;
}

export function standingsSheet(campaign: OpenCampaign): DrawnSheet {
  const standings = standingsOf(campaign);
  const columns = columnsOf(standings, scoreCounter(campaign));
  const rows = standings.length + 1;
  const picture = new DrawnSheet(
    titleOf(campaign),
    HEADER_ROW + standings.length,
    columns.map(([, width]) => width),
  );
  picture.put(HEADER_ROW - 1, 1, [outlookOf(campaign), campaign.ruleset.occupation && OWNED].filter(Boolean).join(' '));
  columns.forEach(([header, , read], j) => {
    picture.put(HEADER_ROW, j + 1, header, HEADER_COLOUR);
    for (const [i, standing] of standings.entries())
      picture.putAsItIs(HEADER_ROW + 1 + i, j + 1, read(standing), j === 1 ? standing.colour : undefined);
  });
  picture.headings.push(
    { row: HEADER_ROW, column: 1, rows: 1, columns: columns.length },
    { row: HEADER_ROW, column: 2, rows, columns: 1 },
  );
  picture.centred = {
    row: HEADER_ROW,
    column: 1,
    rows,
    columns: columns.findIndex(([header]) => header === 'Way to win'),
  };
  return picture;
}
