import { groupBy, unique } from '../tables/collections.js';
import type { Chart } from '../views/chart.js';
import { delayText } from '../views/delay.js';
import { mix } from '../views/ink.js';
import { holderOf, marksOn } from '../views/place.js';
import type { Place } from '../views/scene.js';
import { distance, type Point } from './geometry.js';
import { type Arms, UNCLAIMED } from './heraldry.js';
import { chain, dotted, type Land, type Side } from './land.js';
import { INK, pathOf, shape, stroke, tag, title } from './markup.js';
import { SEA } from './seeds.js';

/** Darker than any land, so that a blue realm is never taken for sea. */
export const WATER = '#3f6b7d';

export function pattern(id: string, size: number, content: string, patternTransform?: string): string {
  return tag('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse', patternTransform }, content);
}

/** A range of peaks on a dark band, which shows even where the edge is too short for one peak. */
export function drawBarrier(lines: readonly Point[][], peaked = true): string {
  const peaks = (peaked ? lines : []).flatMap((line) => {
    let last: Point | undefined;
    return dotted(line, 2).filter((point) => {
      if (last && distance(point, last) < 10) return false;
      last = point;
      return true;
    });
  });
  // Nearer peaks are drawn over farther ones.
  const range = peaks.sort((a, b) => a[1] - b[1]).map(([x, y]) => tag('use', { href: '#mw-peak', x, y }));
  return stroke(pathOf(lines), '#6b5a48', 7, { class: 'barrier' }) + range.join('');
}

export const PEAK = tag(
  'g',
  { id: 'mw-peak' },
  shape('M-7,5L0-8 7,5z', '#efe6d2') + shape('M0-8L7,5H1l1-5z', '#7d6a55', 'none'),
);

/** All that a label may have had to leave out. */
function describe(chart: Chart, place: Place, arms: readonly Arms[]): string {
  const [owner, occupier] = [arms[place.owner ?? -1], arms[place.occupier ?? -1]];
  return [
    place.name,
    owner?.name,
    occupier && chart.occupation && `${chart.occupation.label} ${occupier.name}`,
    place.points !== undefined && `${place.points} points`,
    ...marksOn(chart, place).map(({ label }) => label),
    ...place.banners.map(({ name, note }) => (note ? `${name} (${note})` : name)),
    ...place.battles.map((name) => `battle ${name}`),
    ...(place.late ?? []).map(({ battle, turns }) => `${battle} is ${delayText(turns)}`),
    place.unreadable && 'cannot be read',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The shallows, the regions in their holders' colours, and the lines between them. */
export function drawTerrain(chart: Chart, land: Land, arms: readonly Arms[]): string {
  const { places } = chart;
  const sides = land.sides.flat();
  const holders = places.map(holderOf);
  const outline = (some: readonly Side[]): string => pathOf(chain(some));
  const coast = outline(sides.filter(({ across }) => across === SEA));
  const inland = sides.filter(({ place, across }) => across > place);
  const isFrontier = ({ place, across }: Side): boolean => across === SEA || holders[place] !== holders[across];

  const stripes = unique(places.flatMap(({ occupier, owner }) => (occupier === undefined ? [] : (owner ?? -1)))).map(
    (i) =>
      pattern(
        `mw-under${i}`,
        16,
        stroke('M8,0v16', mix(arms[i]?.colour ?? UNCLAIMED, UNCLAIMED, 0.45), 4.5),
        'rotate(45)',
      ),
  );
  const regions = places.map((place, i) => {
    const d = outline(land.sides[i] ?? []);
    const tint = arms[holders[i] ?? -1]?.tint ?? UNCLAIMED;
    const dark = marksOn(chart, place).some(({ darkens }) => darkens);
    // Slightly uneven, like an old print.
    const fill = dark ? mix(tint, '#5c554e', 0.35) : mix(tint, '#ffffff', ((i * 7) % 5) * 0.035);
    return tag(
      'g',
      { class: 'region' },
      title(describe(chart, place, arms)),
      tag('path', { d, fill }),
      place.occupier === undefined ? '' : tag('path', { d, fill: `url(#mw-under${place.owner ?? -1})` }),
    );
  });
  const realms = [...groupBy(sides.filter(isFrontier), ({ place }) => holders[place])].map(([holder, edge]) => {
    const colour = arms[holder ?? -1]?.colour;
    if (!colour) return '';
    const [d, id] = [outline(edge), `mw-realm${holder}`];
    return (
      tag('clipPath', { id }, tag('path', { d })) + stroke(d, colour, 11, { opacity: 0.6, 'clip-path': `url(#${id})` })
    );
  });
  return [
    ...stripes,
    ...[58, 34, 15].map((width, i) => stroke(coast, mix(WATER, '#cdeee6', 0.1 + i * 0.16), width)),
    regions.join(''),
    ...realms,
    stroke(outline(inland.filter((side) => !isFrontier(side))), INK, 1, { opacity: 0.45 }),
    stroke(outline(inland.filter(isFrontier)), INK, 2.6),
    stroke(coast, '#1d3038', 2),
  ].join('');
}
