import { isAscii } from 'node:buffer';
import { detectDelimiter } from './delimiter.js';
import { decode, type Encoding } from './encoding.js';

/** How a CSV file is written, apart from its cells. */
export interface Form {
  encoding: Encoding;
  delimiter: string;
  /** Excel's `sep=;` line with its ending, or empty. */
  preamble: string;
  newline: string;
  finalNewline: boolean;
}

/** What a file shows of its form. Whatever it does not show is left out. */
export function observeForm(bytes: Buffer): Partial<Form> {
  const { text, encoding } = decode(bytes);
  const declared = /^sep=([^"\r\n])[,;\t]*(?:\r\n?|\n)/i.exec(text);
  return {
    encoding: isAscii(bytes) ? undefined : encoding,
    delimiter: declared?.[1] ?? detectDelimiter(text),
    preamble: declared?.[0] ?? '',
    newline: /\r\n?|\n/.exec(text.slice(0, 65_536).replace(/"[^"]*"/g, ''))?.[0],
    finalNewline: text === '' ? undefined : /[\r\n]/.test(text.slice(-1)),
  };
}

/** The form that most of the files have, which new files follow. */
export function commonForm(forms: Partial<Form>[]): Form {
  const common = <Key extends keyof Form>(key: Key): Form[Key] | undefined => {
    const counts = new Map<Partial<Form>[Key], number>();
    for (const form of forms) if (form[key] !== undefined) counts.set(form[key], (counts.get(form[key]) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] as Form[Key] | undefined;
  };
  const delimiter = common('delimiter') ?? ',';
  const newline = common('newline') ?? '\n';
  return {
    encoding: common('encoding') ?? 'utf-8',
    delimiter,
    preamble: common('preamble') || !',;\t'.includes(delimiter) ? `sep=${delimiter}${newline}` : '',
    newline,
    finalNewline: common('finalNewline') ?? true,
  };
}

export function completeForm(own: Partial<Form>, common: Form): Form {
  return {
    // Plain ASCII could be either of these, but has no byte-order mark.
    encoding: own.encoding ?? (common.encoding === 'windows-1252' ? 'windows-1252' : 'utf-8'),
    delimiter: own.delimiter ?? common.delimiter,
    preamble: own.preamble ?? '',
    newline: own.newline ?? common.newline,
    finalNewline: own.finalNewline ?? common.finalNewline,
  };
}
