import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createCampaign, openCampaign } from '../../../src/node/files/campaign-file.js';
import { detectDelimiter } from '../../../src/node/files/csv/delimiter.js';
import { type Cell, newSheet } from '../../../src/stand-in/model.js';
import { contents, edit, expectProblem, filled, folderOf, grids, put, readSheet, sheetOf } from './fixtures.js';

describe('the delimiter', () => {
  it.each([
    ['Territory,Adjacent\nAsh,Dale; Moor; Fen\nDale,Ash; Moor; Fen\n', ','],
    ['Territory,Owner,Adjacent\nAsh,Red,Dale;Moor;Fen\nDale,Red,Ash;Moor;Fen\n', ','],
    ['Territory, Adjacent\nAsh, Dale;Moor\nDale, Ash;Moor\n', ','],
    ['Player;HQ\nSmith, John, Jr;Ash\nJones, Ann, Dr;Dale\n', ';'],
    ['Spring, 2,250 points\n\nPlayer;Points\nRed;1,5\nBlue;2,5\n', ';'],
    ['Turn 3; a draft\nPlayer,Allies\nRed,Blue; Green\n', ','],
    ['Player\tAllies\nSmith, J\tA; B\n', '\t'],
    ['"a;b;c","d\n;;"\n', ','],
    ['Adjacent\nAsh; Dale\nMoor; Fen\n', undefined],
  ])('of %j is %j', (text, delimiter) => {
    expect(detectDelimiter(text)).toBe(delimiter);
  });

  it("is the neighbours' when a file has one column", async () => {
    const folder = folderOf({ 'A.csv': 'Player\nSmith, John\n', 'B.csv': 'a;b\n' });
    expect((await readSheet(folder)).values).toEqual([['Player'], ['Smith, John']]);
  });
});

describe('a CSV file', () => {
  const forms: [string, (text: string) => Buffer][] = [
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE and tabs', (text) => Buffer.from(`\ufeff${text.replaceAll(',', '\t')}`, 'utf16le')],
    ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1')],
    ['CRLF and semicolons', (text) => Buffer.from(text.replaceAll('\n', '\r\n').replaceAll(',', ';'))],
    ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a sep= line', (text) => Buffer.from(`sep=|\n${text.replaceAll(',', '|')}`)],
    ['no final newline', (text) => Buffer.from(text.trimEnd())],
  ];
  it.each(forms)('keeps its form, and passes it to new files: %s', async (_name, form) => {
    const folder = folderOf({ 'A.csv': form('"Name",Cost\né€,1.50\n') });
    await edit(folder, (sheet, book) => {
      expect(sheet.values.flat()).toEqual(['Name', 'Cost', 'é€', '1.50']);
      sheet.values.push(['€', 2]);
      book.sheets.push(newSheet('Log', [['é', true]]));
    });
    expect(contents(folder, 'hex')).toEqual({
      'A.csv': form('"Name",Cost\né€,1.50\n€,2\n').toString('hex'),
      'Log.csv': form('é,TRUE\n').toString('hex'),
    });
  });

  it.each([
    ['mixed line ends', 'a,b\r\nc,d\n\ne,f\r'],
    ['needless and stray quotes', '"a",b,"c ""d"", e","Mad" Al,6" gun,"f\r\ng"\n'],
    ['bytes that Windows-1252 does not assign', 'a,b\n\x81\x8d\x8f,\x90\x9d\n'],
  ])('keeps %s round a changed cell', async (_name, text) => {
    const folder = folderOf({ 'A.csv': Buffer.from(text, 'latin1') });
    await edit(folder, (sheet) => put(sheet.values, 0, 1, 'x'));
    expect(contents(folder, 'latin1')).toEqual({ 'A.csv': text.replace('b', 'x') });
  });

  it('leaves Windows-1252 rather than lose a character', async () => {
    const folder = folderOf({ 'A.csv': Buffer.from('é,b\n', 'latin1') });
    await edit(folder, (sheet) => put(sheet.values, 0, 1, '龍'));
    expect(contents(folder)).toEqual({ 'A.csv': '\ufeffé,龍\n' });
  });

  it('has a type only where it prints back the same', async () => {
    const texts = [
      '007',
      '3-5',
      '12/7',
      '1e3',
      '1.50',
      '-0',
      'true',
      'Infinity',
      '2024-02-30T00:00:00.000Z',
      '"Mad" Al',
    ];
    const folder = folderOf({ 'A.csv': `${texts.join(',')}\n-1.5,FALSE,2024-03-05T10:00:00.000Z` });
    expect((await readSheet(folder)).values).toEqual([texts, [-1.5, false, new Date('2024-03-05T10:00Z')]]);
  });

  it('is an unticked checkbox in other languages too, unless it is marked as text', async () => {
    const folder = folderOf({ 'A.csv': "FALSCH,FAUX,Faux,'FAUX" });
    expect((await readSheet(folder)).values).toEqual([[false, false, 'Faux', 'FAUX']]);
  });

  it('marks text that would be taken for something else', async () => {
    const names: Cell[][] = [["'Eadbutt Hill", '=Tower', "'=x", 'TRUE', '12', '@a', -3]];
    const folder = join(folderOf(), 'new');
    await createCampaign(folder, { name: '', sheets: [newSheet('A', names)] });
    expect(contents(folder)).toEqual({ 'A.csv': "'Eadbutt Hill,'=Tower,''=x,'TRUE,'12,'@a,-3\n" });
    expect(await readSheet(folder)).toMatchObject({ values: names, formulas: [] });
  });

  it("keeps a club's formula, and gives every row a new column", async () => {
    const folder = folderOf({ 'A.csv': 'a,b\n=SUM(A1),+4\n' });
    await edit(folder, (sheet) => {
      expect([sheet.values[1]?.[0], sheet.formulas[1]?.[0]]).toEqual(['=SUM(A1)', '=SUM(A1)']);
      put(sheet.values, 0, 2, 'c');
    });
    expect(contents(folder)).toEqual({ 'A.csv': 'a,b,c\n=SUM(A1),+4,\n' });
  });

  it.each([
    ['a,b\r\n"x\r\ny",1\r\n"open,2\r\n', /A\.csv has a quote .* line 4/],
    ['a,b\n"open,1\n"next",2\n', /A\.csv has a quote .* line 2/],
    ['PK\x03\x04', /A\.csv is a workbook/],
    ['a\0,\0b\0\n\0', /A\.csv is not text in a known encoding/],
  ])('is refused if it holds %j', async (text, message) => {
    await expectProblem(openCampaign(folderOf({ 'A.csv': text })), message);
  });

  it('reads back whatever is saved over whatever was there', async () => {
    const starts = fc.constantFrom('', 'a;b\r\n', 'a\tb', 'a,b\r1\n', Buffer.from('é,b\n', 'latin1'));
    const property = fc.asyncProperty(starts, grids, grids, async (start, first, second) => {
      const folder = folderOf({ 'A.csv': start });
      const { book, save } = await openCampaign(folder);
      for (const values of [first, second]) {
        sheetOf(book).values = values;
        await save();
        expect(filled((await readSheet(folder)).values)).toEqual(filled(values));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('a CSV folder', () => {
  it("takes sheet names from Google's file names, and ignores other files", async () => {
    const files = { 'War - 2 - Map.csv': 'a,b', 'War - 2 - Players.csv': '"c",d', 'x.txt': '"', '._Map.csv': '"' };
    const folder = folderOf(files);
    await edit(folder, (sheet, book) => {
      expect([book.name, ...book.sheets.map(({ name }) => name)]).toEqual(['War - 2', 'Map', 'Players']);
      sheet.name = 'A/B';
    });
    const { 'War - 2 - Map.csv': moved, ...rest } = files;
    expect(contents(folder)).toEqual({ ...rest, 'War - 2 - A%2FB.csv': moved });
    expect((await readSheet(folder)).name).toBe('A/B');
  });

  it('is refused with two files for one sheet, or none', async () => {
    const folder = folderOf({ 'War - Map.csv': '', 'War - Log.csv': '', 'log.csv': '' });
    await expectProblem(openCampaign(folder), /two files .* "War - Log.csv" and "log.csv"/);
    await expectProblem(openCampaign(folderOf()), /has no CSV files/);
  });
});
