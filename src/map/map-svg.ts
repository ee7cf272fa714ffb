import type { Chart } from '../views/chart.js';
import { bordersOf, peaked } from './borders.js';
import { bounds } from './geometry.js';
import { armsOf } from './heraldry.js';
import { labelsOf } from './labels.js';
import { chain, landOf } from './land.js';
import { legendOf } from './legend.js';
import { FONT, shorten, widthOf } from './lettering.js';
import { INK, moved, PAPER, plain, shape, stroke, tag, text, title } from './markup.js';
import { drawBarrier, drawTerrain, PEAK, pattern, WATER } from './terrain.js';
import { arrowsOf, drawRoute, routeLine } from './ways.js';

const MARGIN = 26;
const HEADING = 100;
const OPEN_SEA = 56;
/** Browsers refuse a much larger canvas. A bigger map keeps its detail, and is only shown smaller. */
const MOST_PIXELS = 8000;
const MANY_ROUTES = 1500;

const WAVES = pattern(
  'mw-waves',
  150,
  stroke('M14,30q6,6 12,0q6,6 12,0q6,6 12,0M92,105q6,6 12,0q6,6 12,0', '#648e9e', 1.2),
);

function heading(name: string, turn: number, width: number): string {
  const size = Math.max(20, Math.min(38, (width - 40) / widthOf(name, 1)));
  const words = `Turn ${turn}`;
  const gap = Math.round(widthOf(words, 18) / 2 + 18);
  const flourishes = [-1, 1].map((side) =>
    shape(`M${side * gap},77l${side * 5}-3 ${side * 120},3 ${-side * 120},3z`, INK, 'none'),
  );
  return text([0, 42], shorten(name, size, width - 39), size) + text([0, 77], words, 18) + flourishes.join('');
}

/** The map as a standalone SVG document, and its size in pixels. */
export function mapSvg(chart: Chart): { svg: string; width: number; height: number } {
  const arms = armsOf(chart);
  const land = landOf(chart);
  const borders = bordersOf(chart, land);
  const labels = labelsOf(chart, land, arms);
  const routes = borders.routes.map((pair) => routeLine(pair, land, labels, borders.routes.length > MANY_ROUTES));
  const arrows = arrowsOf(chart, land, labels, arms);
  const [left, top, right, bottom] = bounds(
    [...land.sides.flat().map(({ line }) => line), ...routes, ...arrows.map(({ line }) => line)].flat(),
  );

  // The title and legend grow with a large map, so that they can be read when all of it is in view.
  const [across, down] = [right - left + 2 * OPEN_SEA, bottom - top + 2 * OPEN_SEA];
  const zoom = Math.max(1, Math.round(Math.max(across / 140, down / 200)) / 10);
  const inner = Math.ceil(Math.max(across / zoom, 720, chart.players.length > 30 ? 1300 : 0));
  const depth = Math.ceil(Math.max(down / zoom, 240));
  const legend = legendOf(chart, arms, borders, inner);
  const [wide, high] = [inner + 2 * MARGIN, HEADING + depth + legend.height + 14 + MARGIN];
  const scale = Math.min(zoom, MOST_PIXELS / Math.max(wide, high));
  const [width, height] = [Math.round(wide * scale), Math.round(high * scale)];
  const name = plain(chart.title) || 'Campaign map';
  const sea = `M${MARGIN},${HEADING}h${inner}v${depth}H${MARGIN}z`;

  const map = [
    drawTerrain(chart, land, arms),
    drawBarrier(chain(borders.barriers), peaked(borders)),
    routes.map((line) => tag('g', { class: 'route' }, drawRoute(line))).join(''),
    arrows.map(({ svg }) => svg).join(''),
    // Last, so that nothing hides them. Hovering reaches the region's title beneath.
    tag('g', { class: 'labels', 'pointer-events': 'none' }, labels.map(({ svg }) => svg).join('')),
  ];
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${wide} ${high}`,
      role: 'img',
      fill: INK,
      'font-family': FONT,
      'font-weight': 'bold',
      'text-anchor': 'middle',
      'paint-order': 'stroke',
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    },
    title(`${name}, turn ${chart.turn}`),
    tag('defs', {}, PEAK, WAVES),
    tag('rect', { width: wide, height: high, fill: PAPER }),
    stroke(`M9,9H${wide - 9}V${high - 9}H9z`, INK, 1, { opacity: 0.5 }),
    moved([wide / 2, 0], heading(name, chart.turn, inner)),
    stroke(sea, INK, 4, { fill: WATER }),
    tag('path', { d: sea, fill: 'url(#mw-waves)' }),
    moved(
      [MARGIN + inner / 2, HEADING + depth / 2],
      chart.places.length
        ? moved([-(left + right) / 2, -(top + bottom) / 2], map.join(''))
        : text([0, 0], 'No territories yet', 20, { fill: PAPER }),
      1 / zoom,
    ),
    moved([MARGIN, HEADING + depth + 14], legend.svg),
  );
  return { svg, width, height };
}
