/** Draws the tabs, the bar and the grid for the book and its selection. */

import { toA1 } from '../../stand-in/a1.js';
import { cellArea } from '../../stand-in/grid.js';
import { type Area, newSheet, type SheetData, type SpreadsheetData, type Style } from '../../stand-in/model.js';
import { byId, element } from '../elements/dom.js';
import { typedText } from './cells.js';
import { shapeOf, Table } from './table.js';

export class GridView {
  book: SpreadsheetData = { name: '', sheets: [] };
  /** Settles when the grid has caught up with the book. */
  drawn: Promise<void> = Promise.resolve();
  table: Table | undefined;
  /** Where the selection last was on each sheet. */
  private readonly left = new Map<string, Area>();
  private revealed = '';
  private drawnTabs = '';

  get sheet(): SheetData {
    const { sheets, selection } = this.book;
    return sheets.find(({ name }) => name === selection?.sheet) ?? sheets.find(({ hidden }) => !hidden) ?? newSheet('');
  }

  get area(): Area {
    const { selection } = this.book;
    return selection?.sheet === this.sheet.name ? selection.area : cellArea(1, 1);
  }

  /** Of the current cell. */
  get style(): Style {
    return this.sheet.styles[this.area.row - 1]?.[this.area.column - 1] ?? {};
  }

  /** What one would type to get the current cell. */
  get text(): string {
    return typedText(this.sheet, this.area.row - 1, this.area.column - 1);
  }

  select(area: Area, sheet: string = this.sheet.name): void {
    this.book.selection = { sheet, area };
    this.revealed = '';
    this.show(this.book);
  }

  show(book: SpreadsheetData): void {
    this.book = book;
    this.left.set(this.sheet.name, this.area);
    this.showTabs();
    for (const [id, text] of Object.entries({ address: toA1(this.area), contents: this.text })) {
      // A sidebar's call may end while someone is typing here.
      if (byId(id) !== document.activeElement) byId<HTMLInputElement>(id).value = text;
    }
    byId('note').textContent = byId('note').title = this.style.note ?? '';
    this.drawn = this.drawn.then(() => this.draw()).catch(reportError);
  }

  private showTabs(): void {
    const tabs = this.book.sheets
      .filter(({ hidden }) => !hidden)
      .map(({ name, tabColour = 'transparent' }) => {
        const onclick = (): void => this.select(this.left.get(name) ?? cellArea(1, 1), name);
        const tab = element('button', { role: 'tab', onclick }, name);
        tab.style.borderBottomColor = tabColour;
        return tab;
      });
    // Drawing the same tabs again would lose the focus, or a click under way.
    const markup = tabs.map(({ outerHTML }) => outerHTML).join();
    if (markup !== this.drawnTabs) byId('tabs').replaceChildren(...tabs);
    this.drawnTabs = markup;
    for (const tab of byId('tabs').querySelectorAll('button')) {
      const selected = tab.textContent === this.sheet.name;
      if (selected && tab.ariaSelected !== 'true') tab.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      tab.ariaSelected = String(selected);
      tab.tabIndex = selected ? 0 : -1;
    }
  }

  private async draw(): Promise<void> {
    const { sheet, area } = this;
    if (this.table?.shape === shapeOf(sheet)) {
      this.table.update(sheet, area);
    } else {
      this.table?.remove();
      this.table = new Table(byId('grid'), sheet, area);
      this.revealed = '';
      await this.table.built;
    }
    // Someone who has scrolled away is left there until the selection moves.
    if (this.revealed === toA1(area)) return;
    this.revealed = toA1(area);
    await this.table.reveal();
  }
}
