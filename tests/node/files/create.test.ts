import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createCampaign } from '../../../src/node/files/campaign-file.js';
import { newSheet, type SheetData, type Style, type Validation } from '../../../src/stand-in/model.js';
import { edit, folderOf, partsOf, readSheet } from './fixtures.js';

interface OtherReader {
  fromFileAsync(path: string): Promise<{
    activeSheet(): { name(): string; cell(address: string): { value(): unknown; style(name: string): unknown } };
  }>;
}

const HEADING: Style = {
  format: '@',
  background: '#223355',
  colour: '#ffffff',
  bold: true,
  italic: true,
  size: 14,
  align: 'center',
  valign: 'middle',
  wrap: true,
  borders: { bottom: { colour: '#ff9900', thick: true }, left: { colour: '#000000', thick: false } },
  note: 'Who <leads>\nthe army',
};

async function create(fields: Partial<SheetData>): Promise<{ path: string; xml: string }> {
  const path = join(folderOf(), 'new.xlsx');
  const selection = { sheet: 'Players', area: { row: 2, column: 1, rows: 1, columns: 1 } };
  await createCampaign(path, { name: '', sheets: [newSheet('Map'), { ...newSheet('Players'), ...fields }], selection });
  return { path, xml: partsOf(path)['xl/worksheets/sheet2.xml'] ?? '' };
}

it('holds every style and the layout', async () => {
  const fields: Partial<SheetData> = {
    values: [['Player', 2, true]],
    formulas: [[undefined, '=1+1']],
    styles: [[HEADING]],
    frozenRows: 1,
    frozenColumns: 2,
    columnWidths: { 1: 183 },
    rowHeights: { 1: 40 },
    hiddenGridlines: true,
    tabColour: '#aa0000',
  };
  const { path, xml } = await create({ ...fields, protections: [{ warningOnly: true, description: 'Careful' }] });
  expect(await readSheet(path, 1)).toMatchObject(fields);
  expect(xml).not.toMatch(/protect/i);
});

it('keeps a sheet hidden, and hides or shows one that is saved already', async () => {
  const path = join(folderOf(), 'new.xlsx');
  await createCampaign(path, { name: '', sheets: [newSheet('Map'), { ...newSheet('Records'), hidden: true }] });
  expect(partsOf(path)['xl/workbook.xml']).toMatch(/name="Records"[^>]* state="hidden"/);
  expect((await readSheet(path, 1)).hidden).toBe(true);
  await edit(path, (_first, { sheets }) => {
    for (const sheet of sheets) sheet.hidden = !sheet.hidden;
  });
  expect([(await readSheet(path, 0)).hidden, (await readSheet(path, 1)).hidden]).toEqual([true, undefined]);
  expect(partsOf(path)['xl/workbook.xml']).toContain('activeTab="1"');
});

it('opens in another reader, at the selected sheet', async () => {
  const { path } = await create({ values: [['Player', 2, true]], styles: [[HEADING]] });
  const reader = createRequire(import.meta.url)('xlsx-populate') as OtherReader;
  const sheet = (await reader.fromFileAsync(path)).activeSheet();
  expect([sheet.name(), sheet.cell('A1').style('bold')]).toEqual(['Players', true]);
  expect(['A1', 'B1', 'C1'].map((address) => sheet.cell(address).value())).toEqual(['Player', 2, true]);
});

it('writes long columns and their validations once', async () => {
  const rules: Validation[] = [
    { kind: 'checkbox', rejects: true },
    { kind: 'checkbox', rejects: true },
    { kind: 'list', values: ['A "1"', 'B'], rejects: false },
    { kind: 'range', sheet: 'Map', area: { row: 2, column: 1, rows: 9, columns: 1 }, rejects: false },
    { kind: 'list', values: ['Smith, J'], rejects: true },
  ];
  const body = (): Style[] => rules.map((validation) => ({ format: '@', validation }));
  const { path, xml } = await create({ styles: [[HEADING], ...Array.from({ length: 999 }, body)] });
  expect(xml.match(/<row /g)).toHaveLength(1);
  expect(xml.match(/<dataValidation .*?(\/>|<\/dataValidation>)/g)).toEqual([
    expect.stringMatching(/"stop".*"A2:B1000".*>"TRUE,FALSE"</),
    expect.stringMatching(/"warning".*"C2:C1000".*>"A ""1"",B"</),
    expect.stringMatching(/"warning".*"D2:D1000".*>'Map'!\$A\$2:\$A\$10</),
    expect.stringMatching(/prompt="Smith, J" sqref="E2:E1000"\/>/),
  ]);
  const { styles } = await readSheet(path, 1);
  expect([styles[0]?.[1], styles[999]?.[1]]).toEqual([undefined, { format: '@' }]);
});

it('gives wrapped text room, without fixing the height', async () => {
  const { xml } = await create({
    values: [['several words that need three lines'], ['one']],
    styles: [[{ wrap: true }]],
  });
  expect(xml.match(/<row [^>]*>/g)).toEqual(['<row r="1" ht="40.5">', '<row r="2">']);
});
