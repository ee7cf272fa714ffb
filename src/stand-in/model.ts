/** A spreadsheet as plain data: what the stand-in works on, and what files are read into and written from. */

export type Cell = string | number | boolean | Date;

/** A block of cells. Rows and columns count from 1, as in Apps Script. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export type Validation = { rejects: boolean } & (
  | { kind: 'checkbox' }
  | { kind: 'list'; values: string[] }
  | { kind: 'range'; sheet: string; area: Area }
);

/** Never changed in place, so that many cells can share one. Colours are `#rrggbb`. */
export interface Style {
  readonly format?: string;
  readonly background?: string;
  readonly colour?: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly size?: number;
  readonly align?: 'left' | 'center' | 'right';
  readonly valign?: 'top' | 'middle' | 'bottom';
  readonly wrap?: boolean;
  readonly borders?: Partial<Record<'top' | 'left' | 'bottom' | 'right', { colour: string; thick: boolean }>>;
  readonly note?: string;
  readonly validation?: Validation;
}

export interface Protection {
  /** Absent when the whole sheet is protected. */
  area?: Area;
  warningOnly: boolean;
  description: string;
}

/** The three grids are indexed from 0 and may be ragged or have holes; a missing cell is empty. */
export interface SheetData {
  name: string;
  /** What each cell reads as. For a formula, that is its last result. */
  values: Cell[][];
  /** With the leading `=`. */
  formulas: (string | undefined)[][];
  styles: (Style | undefined)[][];
  maxRows: number;
  maxColumns: number;
  frozenRows: number;
  frozenColumns: number;
  /** In pixels, by column or row number. */
  columnWidths: Record<number, number>;
  rowHeights: Record<number, number>;
  protections: Protection[];
  hiddenGridlines: boolean;
  tabColour?: string;
  hidden?: boolean;
  /** Whether a filter is set, under which inserting rows can fail. */
  filtered?: boolean;
  /** Each holds its value in its top left cell. */
  merges?: Area[];
  /** The typed columns that Format > Convert to table makes. They refuse formats and validations. */
  typedColumns?: Area[];
  hiddenColumns?: number[];
}

export type Properties = Record<string, string | undefined>;

/** What Google stores for one script project. None of it is saved in a campaign file. */
export interface ScriptData {
  /** The script's id is made from this. A copy must be given another. */
  id?: string;
  /** For the account that deploys the script. */
  userProperties?: Properties;
  scriptProperties?: Properties;
  /** For other accounts, by name. */
  othersProperties?: Record<string, Properties | undefined>;
  /** By cache and key. */
  cached?: Record<string, { value: string; until: number } | undefined>;
  /** How many times properties have been used, in the day that is counted from the epoch. */
  propertyUses?: { day: number; uses: number };
}

/** A spreadsheet, with the script that is pasted into it. The two share an id. */
export interface SpreadsheetData extends ScriptData {
  name: string;
  sheets: SheetData[];
  /**
   * With it, each date in a cell has its time on the clock as its UTC time, as a serial number does. Without it, dates
   * are moments, and the spreadsheet is in this computer's zone.
   */
  timeZone?: string;
  selection?: { sheet: string; area: Area };
}

/** A sheet of Sheets' default size, or larger if the values need it. */
export function newSheet(name: string, values: Cell[][] = []): SheetData {
  return {
    name,
    values,
    formulas: [],
    styles: [],
    maxRows: Math.max(1000, values.length),
    maxColumns: values.reduce((widest, row) => Math.max(widest, row.length), 26),
    frozenRows: 0,
    frozenColumns: 0,
    columnWidths: {},
    rowHeights: {},
    protections: [],
    hiddenGridlines: false,
  };
}

export function isLastInSight({ sheets }: SpreadsheetData, sheet: SheetData): boolean {
  return sheets.every((other) => other === sheet || other.hidden);
}

export function idOf({ id }: ScriptData): string {
  return id ?? 'spreadsheet';
}
