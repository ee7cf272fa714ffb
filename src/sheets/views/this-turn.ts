import { attempt } from '../../tables/problem.js';
import { redrawThisTurn } from '../cells/draw.js';
import type { SpreadsheetStore } from '../store/spreadsheet-store.js';

/** For when an order is typed, or a question is left waiting. If it cannot be done now, the next action does it. */
export function refreshThisTurn(store: SpreadsheetStore, asLastRead = false): void {
  attempt(() => store.locked(() => redrawThisTurn(store.open(asLastRead).book, store.rulesets)));
}
