import { CsvError, parse } from 'csv-parse/sync';
import { MAX_CELLS } from '../common/limits.js';
import { Fault } from '../common/problem.js';
import type { Form } from './form.js';

/** A row as it stands in the file, so that what is unchanged can be written back exactly. */
export interface CsvRecord {
  /** With their quotes. */
  fields: string[];
  /** The line ending; empty on a last line that has none. */
  ending: string;
}

/** Gives each row's texts, and how they are written. Nothing is kept, so `visit` can stop a file that is too large. */
export function eachRecord(text: string, form: Form, visit: (texts: string[], record: () => CsvRecord) => void): void {
  const { delimiter, preamble } = form;
  const bytes = Buffer.from(text.slice(preamble.length));
  const unclosed = (before: string): Fault => {
    const line = (preamble + before).split(/\r\n?|\n/).length;
    return new Fault(`has a quote (") on line ${line} that is never closed. Close it or remove it.`);
  };
  let start = 0;
  const take = (texts: string[], { bytes: end }: { bytes: number }): undefined => {
    const record = (): CsvRecord => asWritten(texts, bytes.toString('utf8', start, end), delimiter);
    // `"Mad" Jack` is a name, but a quote that ends mid-field on a later line has swallowed the rows between.
    const fields = texts.some(hasBreak) ? record().fields : [];
    const loose = fields.findIndex((field, i) => hasBreak(field) && field !== quote(texts[i] ?? '', delimiter));
    if (loose >= 0) throw unclosed(bytes.toString('utf8', 0, start) + fields.slice(0, loose).join());
    visit(texts, record);
    start = end;
  };
  try {
    parse(bytes, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_quotes: true,
      relax_column_count: true,
      ignore_last_delimiters: MAX_CELLS + 1,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')) throw error;
    throw unclosed(bytes.toString('utf8', 0, Number(error.bytes)));
  }
}

function hasBreak(text: string): boolean {
  return /[\r\n]/.test(text);
}

/** The parser does not keep a field's own spelling. But a field is written with as many delimiters as its text has. */
function asWritten(texts: string[], line: string, delimiter: string): CsvRecord {
  const ending = /\r?\n$|\r$/.exec(line.slice(-2))?.[0] ?? '';
  const pieces = line.slice(0, line.length - ending.length).split(delimiter);
  let end = 0;
  const fields = texts.map((text) => {
    const start = end;
    end += text.split(delimiter).length;
    return pieces.slice(start, end).join(delimiter);
  });
  return { fields, ending };
}

/** Every possible delimiter is quoted, not just the file's own, so that new text never misleads detection. */
export function quote(text: string, delimiter: string): string {
  const needed = /[",;\t\r\n]|^\ufeff|^sep=/i.test(text) || text.includes(delimiter);
  return needed ? `"${text.replaceAll('"', '""')}"` : text;
}
