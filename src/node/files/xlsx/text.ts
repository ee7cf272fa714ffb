import { child, type Element, make } from './element.js';

// Characters that XML cannot hold are written as _x000D_, and so is the underscore of text that looks like that.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to be escaped
const UNSAFE = /[\0-\x08\x0b-\x1f\ufffe\uffff\p{Surrogate}]|_(?=x[0-9a-fA-F]{4})/gu;

export function escapeText(text: string): string {
  return text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
}

export function unescapeText(text: string): string {
  return text.replace(/_x([0-9a-fA-F]{4})_/g, (_whole, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** The text of a plain or rich string, without its phonetic guides. */
export function readText(holder: Element | undefined): string {
  const runs = holder?.children.map((run) => (run.name === 't' ? run : run.name === 'r' ? child(run, 't') : undefined));
  return runs?.map((run) => unescapeText(run?.text ?? '')).join('') ?? '';
}

export function textElement(text: string): Element {
  return make('t', /^\s|\s$|[\n\t]/.test(text) ? { 'xml:space': 'preserve' } : {}, escapeText(text));
}
