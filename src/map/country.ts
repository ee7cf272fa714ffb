// Draws the map itself: the regions, all that lies on them, and the sea round them.

import { groupBy, unique } from '../tables/collections.js';
import type { Chart } from '../views/chart.js';
import { mix } from '../views/drawn-sheet.js';
import { GROUNDS, holderOf, holdingOf, isClosed, marksOn } from '../views/place.js';
import type { Ground, Place } from '../views/scene.js';
import { bounds, type Point } from './geometry.js';
import { type Lettering, labelsOf } from './labels.js';
import { chain, type Land, landOf } from './land.js';
import { INK, moved, PAPER, pathOf, pattern, stroke, tag, text, title } from './markup.js';
import { drainageOf, drawRivers, riversOf } from './rivers.js';
import { drawHighways, roadNetwork } from './roads.js';
import { drawScenery, SHALLOWS, SHORE } from './scenery.js';
import { type RegionSide, SEA } from './seeds.js';
import { type Arms, describe, UNCLAIMED } from './tokens.js';
import { arrowsOf, type Borders, bordersOf, drawRoute, drawWalls, routeLine } from './ways.js';

/** Darker than any land, so that a blue realm is never taken for sea. */
export const WATER = '#3f6b7d';

export const HATCHING = pattern(
  'mw-closed',
  9,
  tag('rect', { width: 9, height: 9, fill: '#5d5854' }) + stroke('M4.5,0v9M0,4.5h9', '#35312f', 1.6),
  'rotate(45)',
);

function outline(sides: readonly RegionSide[]): string {
  return pathOf(chain(sides));
}

function coastOf(land: Land): string {
  return outline(land.sides.flat().filter(({ across }) => across === SEA));
}

function isWild(terrain: Ground | undefined): terrain is Ground {
  return terrain === 'Mountain' || terrain === 'Forest' || terrain === 'Swamp';
}

function fillOf(chart: Chart, place: Place, holder: Arms | undefined, i: number): string {
  if (isClosed(place)) return 'url(#mw-closed)';
  const { terrain } = place;
  // Only land that is no one's takes its terrain's colour, so that a realm is all of one.
  const tint = holder?.tint ?? (isWild(terrain) ? mix(UNCLAIMED, GROUNDS[terrain].colour, 0.16) : UNCLAIMED);
  const dark = marksOn(chart, place).some(({ darkens }) => darkens);
  // Slightly uneven, like an old print.
  return dark ? mix(tint, '#5c554e', 0.35) : mix(tint, '#ffffff', ((i * 7) % 5) * 0.035);
}

/** The shallows, and the regions in their holders' colours. */
function drawRegions(chart: Chart, land: Land, arms: readonly Arms[]): string {
  const { places } = chart;
  const coast = coastOf(land);
  const ousted = unique(places.flatMap(({ occupier, owner }) => (occupier === undefined ? [] : (owner ?? -1))));
  const stripe = (i: number): string => stroke('M8,0v16', mix(arms[i]?.colour ?? UNCLAIMED, UNCLAIMED, 0.45), 4.5);
  const stripes = ousted.map((i) => pattern(`mw-under${i}`, 16, stripe(i), 'rotate(45)'));
  const regions = places.map((place, i) => {
    const d = outline(land.sides[i] ?? []);
    return tag(
      'g',
      { class: 'region' },
      title(describe(chart, place, arms)),
      tag('path', { d, fill: fillOf(chart, place, arms[holderOf(place) ?? -1], i) }),
      place.occupier === undefined ? '' : tag('path', { d, fill: `url(#mw-under${place.owner ?? -1})` }),
    );
  });
  const shallows = [58, 34, 15].map((width, i) =>
    stroke(coast, mix(WATER, SHALLOWS, [0.25, 0.58, 1][i] as number), width),
  );
  return [...stripes, ...shallows, regions.join('')].join('');
}

/** The lines between regions, and a band of its colour round each realm. */
function drawEdges({ places }: Chart, land: Land, arms: readonly Arms[]): string {
  const sides = land.sides.flat();
  const holders = places.map(holdingOf);
  const inland = sides.filter(({ place, across }) => across > place);
  const isFrontier = ({ place, across }: RegionSide): boolean => across === SEA || holders[place] !== holders[across];
  const inner = inland.filter((side) => !isFrontier(side));
  const isOvergrown = ({ place, across }: RegionSide): boolean =>
    isWild(places[place]?.terrain) && places[place]?.terrain === places[across]?.terrain;
  const realms = [...groupBy(sides.filter(isFrontier), ({ place }) => holders[place])].map(([holder, edge]) => {
    const colour = typeof holder === 'number' && arms[holder]?.colour;
    if (!colour) return '';
    const [d, id] = [outline(edge), `mw-realm${holder}`];
    return (
      tag('clipPath', { id }, tag('path', { d })) + stroke(d, colour, 11, { opacity: 0.75, 'clip-path': `url(#${id})` })
    );
  });
  return [
    ...realms,
    // A thin line alone would be lost among the trees.
    stroke(outline(inner.filter(isOvergrown)), PAPER, 4, { opacity: 0.8 }),
    stroke(outline(inner), INK, 1, { opacity: 0.55 }),
    stroke(outline(inland.filter(isFrontier)), INK, 2.6),
    stroke(coastOf(land), SHORE, 2),
  ].join('');
}

/** Where a place is drawn. */
export interface Plot {
  outline: Point[][];
  centre: Point;
  lettering?: Lettering;
}

/** What goes between the picture's heading and its legend. Its top left is the origin. */
export interface Body {
  svg: string;
  width: number;
  height: number;
  /** The scale at which the body is shown. */
  zoom: number;
  borders?: Borders;
  /** Where each place is, in the body's coordinates. Only a map that can be tapped needs this. */
  plots(): Plot[];
}

const OPEN_SEA = 56;
const MANY_ROUTES = 1500;

const WAVES = pattern(
  'mw-waves',
  150,
  stroke('M14,30q6,6 12,0q6,6 12,0q6,6 12,0M92,105q6,6 12,0q6,6 12,0', '#648e9e', 1.2),
);

export function countryOf(chart: Chart, arms: readonly Arms[], withNames = true): Body {
  const land = landOf(chart);
  const borders = bordersOf(chart, land);
  const [drainage, roads] = [drainageOf(chart, land), roadNetwork(chart, land)];
  const labels = labelsOf(chart, land, arms, [roads, drainage.network]);
  const rivers = riversOf(chart, drainage, land, labels);
  const routes = borders.routes.map((pair) => routeLine(pair, land, labels, borders.routes.length > MANY_ROUTES));
  const arrows = arrowsOf(chart, land, labels, arms);
  const [left, top, right, bottom] = bounds(
    [...land.sides.flat().map(({ line }) => line), ...routes, ...arrows.map(({ line }) => line)].flat(),
  );

  // The title and legend grow with a large map, so that they can be read when all of it is in view.
  const [across, down] = [right - left + 2 * OPEN_SEA, bottom - top + 2 * OPEN_SEA];
  const zoom = Math.max(1, Math.round(Math.max(across / 140, down / 200)) / 10);
  const width = Math.ceil(Math.max(across / zoom, 720, chart.players.length > 30 ? 1300 : 0));
  const height = Math.ceil(Math.max(down / zoom, 240));
  const sea = `M0,0h${width}v${height}H0z`;

  const layers = [
    drawRegions(chart, land, arms),
    // These layers ignore the pointer, so that hovering shows the tooltip of the region beneath.
    tag(
      'g',
      { 'pointer-events': 'none' },
      tag('g', { class: 'scenery' }, drawScenery(chart, land, labels, arms, rivers.streams)),
      drawEdges(chart, land, arms),
      drawRivers(rivers.reaches, drainage.mouths),
      drawHighways(roads, rivers.currents, land, labels),
      drawWalls(chain(borders.barriers)),
      routes.map((line) => tag('g', { class: 'route' }, drawRoute(line))).join(''),
      arrows.map(({ svg }) => svg).join(''),
      // Last, so that nothing hides them.
      tag('g', { class: 'labels' }, labels.map(({ svg, signs }) => (withNames ? svg : signs)).join('')),
    ),
  ];
  const content = chart.places.length
    ? moved([-(left + right) / 2, -(top + bottom) / 2], layers.join(''))
    : text([0, 0], 'No territories yet', 20, { fill: PAPER });
  const water = WAVES + stroke(sea, INK, 4, { fill: WATER }) + tag('path', { d: sea, fill: 'url(#mw-waves)' });
  const placed = ([x, y]: Point): Point => [
    width / 2 + (x - (left + right) / 2) / zoom,
    height / 2 + (y - (top + bottom) / 2) / zoom,
  ];
  const placedLettering = ({ lines, size, top, signs }: Lettering): Lettering => ({
    lines,
    size: size / zoom,
    top: placed([0, top])[1],
    signs: signs.map(([a, b, c, d]) => [...placed([a, b]), ...placed([c, d])]),
  });
  const plots = (): Plot[] =>
    land.centres.map((centre, i) => ({
      outline: chain(land.sides[i] ?? []).map((line) => line.map(placed)),
      centre: placed(labels[i]?.centre ?? centre),
      lettering: labels[i]?.lettering && placedLettering(labels[i].lettering),
    }));
  return { svg: water + moved([width / 2, height / 2], content, 1 / zoom), width, height, zoom, borders, plots };
}
