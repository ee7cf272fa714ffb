import type { Style } from '../../../stand-in/model.js';
import { SIDES } from '../common/changes.js';
import { type ColourReader, colourReader } from './colours.js';
import { child, type Element, isOn, make } from './element.js';
import { numberFormats, TICK_FORMAT } from './number-formats.js';
import type { Package } from './package.js';

export interface Styles {
  /** By the number that a cell gives in its `s` attribute. Undefined for a plain cell. */
  list: (Style | undefined)[];
  colour: ColourReader;
}

const ALIGN: Record<string, Style['align']> = { left: 'left', center: 'center', right: 'right' };
const VALIGN: Record<string, Style['valign']> = { top: 'top', center: 'middle' };

export function readStyles(pack: Package): Styles {
  const part = pack.linked(pack.workbook, 'styles');
  const root = part ? pack.read(part) : make('styleSheet');
  const colour = colourReader(pack, root);
  const formats = numberFormats(root);
  const item = (list: string, id = '0'): Element | undefined => child(root, list)?.children[Number(id)];
  const usual = readFont(item('fonts'), colour);

  const list = (child(root, 'cellXfs')?.children ?? []).map((xf): Style | undefined => {
    const font = readFont(item('fonts', xf.attributes.fontId), colour);
    const fill = child(item('fills', xf.attributes.fillId), 'patternFill');
    const { horizontal = '', vertical = '', wrapText } = child(xf, 'alignment')?.attributes ?? {};
    const format = formats.get(Number(xf.attributes.numFmtId));
    const style: Style = {
      ...font,
      colour: font.colour === usual.colour ? undefined : font.colour,
      size: font.size === usual.size ? undefined : font.size,
      format: format === TICK_FORMAT ? undefined : format,
      background: fill?.attributes.patternType === 'solid' ? colour(child(fill, 'fgColor')) : undefined,
      align: ALIGN[horizontal],
      valign: VALIGN[vertical],
      wrap: isOn(wrapText),
      borders: readBorders(item('borders', xf.attributes.borderId), colour),
    };
    const fields = Object.entries(style).filter(([, value]) => value);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  });
  return { list, colour };
}

function readFont(font: Element | undefined, colour: ColourReader): Style {
  const has = (name: string): boolean => !!child(font, name) && isOn(child(font, name)?.attributes.val ?? '1');
  const size = Number(child(font, 'sz')?.attributes.val);
  return { bold: has('b'), italic: has('i'), size, colour: colour(child(font, 'color')) };
}

function readBorders(border: Element | undefined, colour: ColourReader): Style['borders'] {
  const sides = SIDES.flatMap((side) => {
    const line = child(border, side);
    const weight = line?.attributes.style ?? 'none';
    if (weight === 'none') return [];
    return [[side, { colour: colour(child(line, 'color')) ?? '#000000', thick: /medium|thick/.test(weight) }] as const];
  });
  return sides.length > 0 ? Object.fromEntries(sides) : undefined;
}
