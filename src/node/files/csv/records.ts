import { MAX_CELLS, tooManyCells } from '../common/limits.js';
import { Fault } from '../common/problem.js';

/** A row as it stands in the file, so that what is unchanged can be written back exactly. */
export interface CsvRecord {
  /** With their quotes. */
  fields: string[];
  /** The line ending; empty on a last line that has none. */
  ending: string;
}

export function* records(text: string, delimiter: string, from: number): Generator<CsvRecord> {
  let at = from;
  while (at < text.length) {
    const fields: string[] = [];
    for (;;) {
      const start = at;
      if (text[at] === '"') at = afterQuoted(text, at, delimiter);
      while (!endsField(text[at], delimiter)) at++;
      if (fields.push(text.slice(start, at)) > MAX_CELLS) throw tooManyCells();
      if (text[at] !== delimiter) break;
      at++;
    }
    const ending = text.startsWith('\r\n', at) ? '\r\n' : text.charAt(at);
    at += ending.length;
    yield { fields, ending };
  }
}

function endsField(character: string | undefined, delimiter: string): boolean {
  return character === undefined || character === delimiter || character === '\n' || character === '\r';
}

function afterQuoted(text: string, opening: number, delimiter: string): number {
  let closing = text.indexOf('"', opening + 1);
  while (closing !== -1 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
  // `"Mad" Jack` is a name, but a quote that ends mid-field on a later line has swallowed the rows between.
  const swallowed = !endsField(text[closing + 1], delimiter) && /[\r\n]/.test(text.slice(opening, closing));
  if (closing !== -1 && !swallowed) return closing + 1;
  let line = 1;
  for (const _ending of text.slice(0, opening).matchAll(/\r\n?|\n/g)) line++;
  throw new Fault(`has a quote (") on line ${line} that is never closed. Close it or remove it.`);
}

export function unquote(field: string): string {
  const quoted = field.length > 1 && field.startsWith('"') && field.endsWith('"');
  return quoted ? field.slice(1, -1).split('""').join('"') : field;
}

/** Every possible delimiter is quoted, not just the file's own, so that new text never misleads detection. */
export function quote(text: string, delimiter: string): string {
  const needed = /[",;\t\r\n]|^\ufeff|^sep=/i.test(text) || text.includes(delimiter);
  return needed ? `"${text.replaceAll('"', '""')}"` : text;
}
