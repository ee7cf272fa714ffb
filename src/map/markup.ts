import { inOrder } from '../tables/direction.js';
import type { Point } from './geometry.js';

type Attributes = Record<string, string | number | undefined>;

export const INK = '#2b2118';
export const PAPER = '#faf3df';

/** Users' text on one line, without the characters that XML forbids or that reverse the text round them. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[\p{Cc}\s\u202a-\u202e]+/gu, ' ')
    .trim();
}

export function escaped(text: string): string {
  return plain(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** `content` is markup already. */
export function tag(name: string, attributes: Attributes, ...content: string[]): string {
  const listed = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? round(value) : value}"`,
  );
  const inner = content.join('');
  return `<${name}${listed.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

export function title(text: string): string {
  return tag('title', {}, escaped(inOrder(plain(text))));
}

export function moved([x, y]: Point, content: string, scale = 1): string {
  return tag('g', { transform: `translate(${round(x)} ${round(y)})${scale === 1 ? '' : `scale(${scale})`}` }, content);
}

export function pathOf(lines: readonly (readonly Point[])[]): string {
  return lines.map((line) => `M${line.map(([x, y]) => `${round(x)},${round(y)}`).join(' ')}`).join('');
}

export function stroke(d: string, colour: string, width: number, more?: Attributes): string {
  return d && tag('path', { d, fill: 'none', stroke: colour, 'stroke-width': width, ...more });
}

/** A filled shape with an inked edge. */
export function shape(d: string, fill: string, edge = INK): string {
  return stroke(d, edge, 1, { fill });
}

/** Centred on the point, from top to bottom as well. */
export function text([x, y]: Point, words: string, size: number, more?: Attributes): string {
  return tag('text', { x, y: y + size * 0.34, 'font-size': size, ...more }, escaped(inOrder(plain(words))));
}

export function pattern(id: string, size: number, content: string, patternTransform?: string): string {
  return tag('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse', patternTransform }, content);
}
