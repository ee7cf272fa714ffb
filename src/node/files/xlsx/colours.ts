import { child, type Element } from './element.js';
import type { Package } from './package.js';

export type ColourReader = (colour: Element | undefined) => string | undefined;

// The order in which cells number a theme's colours, which is not the order the theme lists them in.
const THEME = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');

const PRIMARIES = '000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff';
const PALETTE = `${PRIMARIES} ${PRIMARIES}
  800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff
  000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99
  3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`.split(
  /\s+/,
);

/** Reads a colour given directly, by the theme or by the old palette. An automatic one is undefined. */
export function colourReader(pack: Package, styles: Element): ColourReader {
  const part = pack.linked(pack.workbook, 'theme');
  const scheme = child(child(part ? pack.read(part) : undefined, 'themeElements'), 'clrScheme');
  const theme = THEME.map((name) => {
    const attributes = child(scheme, name)?.children[0]?.attributes;
    return attributes?.lastClr ?? attributes?.val;
  });
  const palette = child(child(styles, 'colors'), 'indexedColors')?.children.map((one) => one.attributes.rgb) ?? PALETTE;
  return (colour: Element | undefined): string | undefined => {
    const { rgb, theme: slot, indexed, tint } = colour?.attributes ?? {};
    const hex = (rgb ?? theme[Number(slot)] ?? palette[Number(indexed)])?.slice(-6).toLowerCase();
    if (!hex || !/^[0-9a-f]{6}$/.test(hex)) return undefined;
    return `#${Number(tint) ? tinted(hex, Number(tint)) : hex}`;
  };
}

/** Moves the lightness towards white or black, keeping hue and saturation. */
function tinted(hex: string, tint: number): string {
  const channels = [...Buffer.from(hex, 'hex')].map((channel) => channel / 255);
  const light = (Math.max(...channels) + Math.min(...channels)) / 2;
  const next = tint < 0 ? light * (1 + tint) : light + (1 - light) * tint;
  const room = (lightness: number): number => 1 - Math.abs(2 * lightness - 1);
  const scale = room(light) === 0 ? 0 : room(next) / room(light);
  return Buffer.from(channels.map((channel) => Math.round((next + (channel - light) * scale) * 255))).toString('hex');
}

export function argb(colour: string): string {
  const digits = colour.slice(1).toUpperCase();
  const full = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  if (!/^[0-9A-F]{6}$/.test(full)) throw new TypeError(`A colour must be #rrggbb, not ${colour}`);
  return `FF${full}`;
}
