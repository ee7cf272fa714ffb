import { type KeptAnswer, type Question, wording } from '../../campaign/question.js';
import { type Cell, sameCell, textOf } from '../../tables/cell.js';
import type { Write } from '../../tables/change.js';
import { text } from '../../tables/kinds.js';
import { blankLayout, findLayout, findTab, isEmpty } from '../../tables/layout.js';
import type { Line } from '../../tables/line.js';
import { Placement } from '../../tables/placement.js';
import { attempt } from '../../tables/problem.js';
import { required, type TableSpec } from '../../tables/schema.js';
import { answersDropdown } from '../cells/dropdowns.js';
import { formatHeader } from '../cells/format.js';
import { PLAIN_TEXT } from '../cells/text.js';
import type { Workbook } from '../cells/workbook.js';
import { makeRoom, writeCells } from '../cells/write.js';

const ours = { keeper: 'add-on' } as const;

export const ANSWERS_TABLE: TableSpec = {
  sheet: 'Answers',
  columns: {
    name: required(
      'Action',
      text(),
      'The action that is waiting, and its turn. Its rows are cleared once it is done.',
      ours,
    ),
    question: required('Question', text(), 'Who decides, and what.', ours),
    answer: required(
      'Answer',
      text(),
      'A player who is absent can pick their answer here. Clear one to be asked again.',
    ),
  },
};
const KEYS = Object.keys(ANSWERS_TABLE.columns);

/** The Answers sheet, where the answers to an action outlast its dialog, since those who decide are often absent. */
export class KeptAnswers {
  private readonly workbook: Workbook;
  private readonly action: string;

  constructor(workbook: Workbook, action: string) {
    this.workbook = workbook;
    this.action = action;
  }

  recall(turn: number): KeptAnswer[] {
    const placement = this.open();
    return (placement?.lines ?? []).flatMap((line) => {
      const [action, question = '', option = ''] = KEYS.map((key) => textOf(placement?.original(line, key) ?? ''));
      return action === this.heading(turn) && option.trim() ? [{ question, option }] : [];
    });
  }

  /** Replaces this action's rows. The question that is waiting gets a dropdown. */
  keep(turn: number, answers: readonly KeptAnswer[], waiting?: Question): void {
    const rows = [...answers, ...(waiting ? [{ question: wording(waiting), option: '' }] : [])];
    if (rows.length && !this.open()) this.workbook.insertBehind(ANSWERS_TABLE.sheet);
    // With nothing to keep, it is no matter if the sheet is the club's own.
    const placement = rows.length ? this.open() : attempt(() => this.open());
    if (!placement) return;
    const { tab, headerRow } = placement.layout;
    const sheet = this.workbook.sheet(tab);
    const lines = placement.lines.filter((line) =>
      textOf(placement.original(line, 'name')).startsWith(`${this.action}, turn `),
    );
    while (lines.length < rows.length) lines.push(placement.newLine());

    const writes = lines.flatMap((line, i): Write[] => {
      const row = rows[i];
      const cells: Cell[] = row ? [this.heading(turn), row.question, row.option] : ['', '', ''];
      const changed = KEYS.map((key, k) => ({ key, value: cells[k] as Cell })).filter(
        ({ key, value }) => !sameCell(placement.original(line, key), value),
      );
      return changed.map(({ key, value }) => ({ tab, row: line.number, column: placement.place(key), value }));
    });
    if (!writes.length) return;
    makeRoom(this.workbook, writes);
    const body = (key: string): GoogleAppsScript.Spreadsheet.Range =>
      sheet.getRange(headerRow + 1, placement.place(key), (lines[lines.length - 1] as Line).number - headerRow, 1);
    body('answer').setNumberFormat(PLAIN_TEXT);
    body('question').setWrap(true);
    writeCells(this.workbook, [...placement.headers, ...writes]);
    lines.forEach((line, i) => {
      const rewritten = writes.some(({ row, column }) => row === line.number && column === placement.place('question'));
      if (rewritten)
        sheet
          .getRange(line.number, placement.place('answer'))
          .setDataValidation(answersDropdown(waiting && i === answers.length ? waiting.options : []));
    });
    const grid = this.workbook.read(tab);
    if (placement.headers.length)
      formatHeader({ sheet, spec: ANSWERS_TABLE, layout: findLayout(tab, grid, ANSWERS_TABLE), grid });
    SpreadsheetApp.flush();
  }

  private heading(turn: number): string {
    return `${this.action}, turn ${turn}`;
  }

  private open(): Placement | undefined {
    const tab = findTab(this.workbook.tabs, ANSWERS_TABLE.sheet);
    if (tab === undefined) return undefined;
    const grid = this.workbook.read(tab);
    return new Placement(ANSWERS_TABLE, grid, isEmpty(grid) ? blankLayout(tab) : findLayout(tab, grid, ANSWERS_TABLE));
  }
}
