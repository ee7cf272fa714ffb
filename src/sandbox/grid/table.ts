/** One sheet on screen. Tabulator lays it out and scrolls it; the cells are painted from the model. */

import {
  type ColumnDefinition,
  FrozenColumnsModule,
  FrozenRowsModule,
  type RowComponent,
  Tabulator,
} from 'tabulator-tables';
import { columnLetters } from '../../stand-in/a1.js';
import { cellArea, overlap } from '../../stand-in/grid.js';
import type { Area, SheetData } from '../../stand-in/model.js';
import { element } from '../elements/dom.js';
import { columnWidth, paintCell } from './cells.js';

Tabulator.registerModule([FrozenColumnsModule, FrozenRowsModule]);

const [GUTTER, ROW_HEIGHT] = [46, 21];

/** What a table cannot change without being built again. */
export function shapeOf(sheet: SheetData): string {
  return JSON.stringify([sheet.name, sheet.maxRows, sheet.frozenRows, sheet.hiddenGridlines, columnsOf(sheet)]);
}

function columnsOf(sheet: SheetData): ColumnDefinition[] {
  const columns = Array.from({ length: sheet.maxColumns }, (_, c) => ({
    title: columnLetters(c + 1),
    width: columnWidth(sheet, c),
    minWidth: 1,
    visible: columnWidth(sheet, c) > 0,
    frozen: c < sheet.frozenColumns,
  }));
  return [{ title: '#', field: 'id', width: GUTTER, frozen: true, cssClass: 'gutter' }, ...columns];
}

export class Table {
  readonly shape: string;
  /** Settles once there are rows to show. */
  readonly built: Promise<void>;
  private readonly box = element('div');
  private readonly tabulator: Tabulator;
  /** The rows that have been on screen, by number, and what each was painted from. */
  private readonly painted = new Map<number, { row: RowComponent; from: string }>();

  constructor(
    parent: HTMLElement,
    private sheet: SheetData,
    private area: Area,
  ) {
    this.shape = shapeOf(sheet);
    parent.append(this.box);
    this.tabulator = new Tabulator(this.box, {
      height: '100%',
      data: Array.from({ length: sheet.maxRows }, (_, r) => ({ id: r + 1 })),
      columns: columnsOf(sheet),
      frozenRows: sheet.frozenRows,
      rowFormatter: (row) => this.paint(row),
    });
    this.built = new Promise((resolve) => this.tabulator.on('tableBuilt', resolve));
    // Tabulator puts an element with no role between the grid and its rows, which ARIA does not allow.
    this.tabulator.on('tableBuilt', () => {
      this.box.removeAttribute('aria-owns');
      this.box.querySelector('.tabulator-tableholder')?.setAttribute('role', 'rowgroup');
      this.box.querySelector('.tabulator-table')?.removeAttribute('role');
    });
  }

  private source(number: number): string {
    const { values, styles, rowHeights } = this.sheet;
    return JSON.stringify([values[number - 1], styles[number - 1], rowHeights[number]]);
  }

  private paint(row: RowComponent): void {
    const number: number = row.getIndex();
    row.getElement().style.minHeight = `${this.sheet.rowHeights[number] ?? ROW_HEIGHT}px`;
    for (const [c, cell] of row.getCells().slice(1).entries()) paintCell(cell.getElement(), this.sheet, number - 1, c);
    this.painted.set(number, { row, from: this.source(number) });
    this.mark(row);
  }

  private mark(row: RowComponent): void {
    const number: number = row.getIndex();
    for (const [column, cell] of row.getCells().entries()) {
      const { classList } = cell.getElement();
      classList.toggle('selected', overlap(this.area, cellArea(number, column || this.area.column)));
      classList.toggle('current', number === this.area.row && column === this.area.column);
    }
  }

  update(sheet: SheetData, area: Area): void {
    const marked = [this.area, area];
    const changed = sheet !== this.sheet;
    this.sheet = sheet;
    this.area = area;
    for (const [number, { row, from }] of this.painted) {
      if (changed && from !== this.source(number)) {
        this.paint(row);
        if (row.getElement().isConnected) row.normalizeHeight();
      } else if (marked.some((block) => number >= block.row && number < block.row + block.rows)) {
        this.mark(row);
      }
    }
  }

  /** The current cell, unless it is scrolled far out of sight. */
  current(): HTMLElement | null {
    return this.box.querySelector('.current');
  }

  /** Scrolls no further than it must to show the current cell. */
  async reveal(): Promise<void> {
    const { row, column } = this.area;
    if (!this.current() && row <= this.sheet.maxRows) await this.tabulator.scrollToRow(row, 'top', true);
    const holder = this.box.querySelector('.tabulator-tableholder');
    const cell = this.current()?.getBoundingClientRect();
    if (!holder || !cell) return;
    const { top, left } = holder.getBoundingClientRect();
    const needed = (before: number, after: number): number => Math.min(before, Math.max(after, 0));
    let frozen = GUTTER;
    for (let c = 0; c < this.sheet.frozenColumns; c++) frozen += columnWidth(this.sheet, c);
    if (row > this.sheet.frozenRows)
      holder.scrollTop += needed(cell.top - top, cell.bottom - top - holder.clientHeight);
    if (column > this.sheet.frozenColumns) {
      holder.scrollLeft += needed(cell.left - left - frozen, cell.right - left - holder.clientWidth);
    }
  }

  remove(): void {
    this.tabulator.destroy();
    this.box.remove();
  }
}
