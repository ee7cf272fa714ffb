import { randomInt } from 'node:crypto';
import type { SpreadsheetData } from '../stand-in/model.js';
import { fromWorkbook } from '../stand-in/workbook.js';
import { hostFor, serve } from './script.js';
import type { NewCampaign } from './types.js';

const OWN_MAP = 'Own map';

export function newBook({
  territories,
  name = 'New campaign',
  map = 'hex',
  seed = randomInt(1e6),
  ...options
}: NewCampaign): { book: SpreadsheetData; told: string[] } {
  const book = fromWorkbook(territories ? { [OWN_MAP]: territories } : {}, name);
  const told = serve(hostFor(book), 'newCampaign', {
    ...options,
    name,
    seed,
    map: territories ? 'own' : map,
    own: OWN_MAP,
  });
  book.sheets = book.sheets.filter((sheet) => sheet.name !== OWN_MAP);
  return { book, told };
}

export function sampleBook(ruleset: string): SpreadsheetData {
  const book = fromWorkbook({}, 'Sample campaign');
  serve(hostFor(book), 'sample', { ruleset });
  return book;
}
