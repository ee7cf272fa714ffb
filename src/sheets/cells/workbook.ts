import type { Book, Cell } from '../../tables/cell.js';
import { applyWrite, type Write } from '../../tables/change.js';
import { once } from '../../tables/collections.js';

export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Range = GoogleAppsScript.Spreadsheet.Range;

/** An image in a cell reads as an object that is no date. */
export function cellsOf(range: Range): Cell[][] {
  const grid: unknown[][] = range.getValues();
  for (const cells of grid) {
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (typeof cell === 'object' && !(cell && 'getTime' in cell)) cells[i] = cell ? '(an image)' : '';
    }
  }
  return grid as Cell[][];
}

/** The spreadsheet as one run sees it. Each sheet is read once, because calls to Sheets are what takes the time. */
export class Workbook implements Book {
  readonly spreadsheet = SpreadsheetApp.getActive();
  private readonly sheets = new Map(this.spreadsheet.getSheets().map((sheet) => [sheet.getName(), sheet]));
  private readonly grids = new Map<string, Cell[][]>();

  get tabs(): string[] {
    return [...this.sheets.keys()];
  }

  readonly name = once(() => this.spreadsheet.getName());

  readonly read = (tab: string): Cell[][] => {
    const grid = this.grids.get(tab) ?? cellsOf(this.sheet(tab).getDataRange());
    this.grids.set(tab, grid);
    return grid;
  };

  sheet(tab: string): Sheet {
    return this.sheets.get(tab) as Sheet;
  }

  /** A new sheet goes last, unless a place is given. */
  insert(tab: string, place = this.sheets.size): Sheet {
    const sheet = this.spreadsheet.insertSheet(tab, place);
    this.sheets.set(tab, sheet);
    this.grids.set(tab, []);
    return sheet;
  }

  /** Adds a sheet without taking the user away from the one that they are looking at. */
  insertBehind(tab: string): Sheet {
    const active = this.spreadsheet.getActiveSheet();
    const sheet = this.insert(tab);
    this.spreadsheet.setActiveSheet(active, true);
    return sheet;
  }

  rename(tab: string, to: string): void {
    this.sheets.set(to, this.sheet(tab).setName(to));
    this.sheets.delete(tab);
    this.grids.delete(tab);
  }

  /** Keeps what was read in step with what has been written, so that nothing need be read again. */
  remember(writes: readonly Write[]): void {
    for (const write of writes) applyWrite(this.grids.get(write.tab) ?? [], write);
  }
}
