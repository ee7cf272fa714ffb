const DELIMITERS = [',', ';', '\t'];
const SAMPLE_LENGTH = 65_536;
const SAMPLE_LINES = 200;
const TITLE_LINES = 20;

interface Reading {
  delimiter: string;
  score: number;
  /** The supposed header is a later line with a space after each delimiter: it may be one column of lists or names. */
  doubtful: boolean;
}

/**
 * Counting delimiters is not enough, since lists hold more semicolons than a row has commas. The right one splits a
 * header and the rows under it alike. Undefined when the file does not tell, as with a single column.
 * The guesses of csv-parse and Papa Parse go wrong on lists and on title rows, and clubs' files have both.
 */
export function detectDelimiter(text: string): string | undefined {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/(?<=^|[,;\t\r\n])"[^"]*(?:""[^"]*)*(?:"|$)/g, 'x')
    .split(/[\r\n]+/)
    .filter((line) => line !== '')
    .slice(0, SAMPLE_LINES);
  const [best] = DELIMITERS.flatMap((delimiter) => readings(lines, delimiter)).sort((a, b) => b.score - a.score);
  return best && !best.doubtful ? best.delimiter : undefined;
}

/** One for each line that could be the header. */
function readings(lines: string[], delimiter: string): Reading[] {
  const rows = lines.map((line) => line.split(delimiter));
  return rows.slice(0, TITLE_LINES).flatMap((header, index) => {
    if (header.length < 2) return [];
    const prose = header.slice(1).every((field) => field.startsWith(' '));
    // The header's width only breaks ties.
    let score = (prose ? 0.5 : 1.25) + Math.min(header.length, 20) / 200;
    for (const row of rows.slice(index + 1)) {
      if (row.length === 1) score -= 0.25;
      else score += row.length <= header.length || !prose ? 1 : 0;
    }
    return [{ delimiter, score, doubtful: prose && index > 0 }];
  });
}
