import type { Chart } from '../views/chart.js';
import { isClosed } from '../views/place.js';
import { boardOf } from './board.js';
import { countryOf, type Plot } from './country.js';
import { type Box, bounds } from './geometry.js';
import { glyphsFor } from './glyphs.js';
import { armsOf } from './heraldry.js';
import { legendOf } from './legend.js';
import { PEN } from './map-svg.js';
import { moved, tag } from './markup.js';
import { notesOf } from './notes.js';
import { HATCHING } from './regions.js';

const KEY_WIDTH = 400;
const SHORE = 30;

export interface BareMap {
  /** A standalone SVG document, which shows `box`. */
  svg: string;
  box: Box;
  plots: Plot[];
  /** How many times smaller than life it is drawn. */
  zoom: number;
  /** The legend and notes, as a document of their own. */
  key(): string;
}

/** The map for a small screen: no heading, little sea, and the legend apart. */
export function bareMap(chart: Chart): BareMap {
  const arms = armsOf(chart);
  const body = chart.board ? boardOf(chart, arms, true) : countryOf(chart, arms);
  const plots = body.plots();
  const picture = ([left, top, right, bottom]: Box, content: string): string =>
    tag(
      'svg',
      { xmlns: 'http://www.w3.org/2000/svg', viewBox: `${left} ${top} ${right - left} ${bottom - top}`, ...PEN },
      tag('defs', {}, glyphsFor(content), chart.places.some(isClosed) ? HATCHING : ''),
      content,
    );
  const [left, top, right, bottom] = bounds(plots.flatMap(({ outline }) => outline.flat()));
  const shore = SHORE / body.zoom;
  const box: Box =
    chart.board || !plots.length
      ? [-8, -8, body.width + 8, body.height + 8]
      : [left - shore, top - shore, right + shore, bottom + shore];
  const key = (): string => {
    const [legend, notes] = [legendOf(chart, arms, body.borders, KEY_WIDTH), notesOf(chart, KEY_WIDTH)];
    return picture(
      [0, 0, KEY_WIDTH, legend.height + notes.height + 8],
      legend.svg + moved([0, legend.height], notes.svg),
    );
  };
  return { svg: picture(box, body.svg), box, plots, zoom: body.zoom, key };
}
