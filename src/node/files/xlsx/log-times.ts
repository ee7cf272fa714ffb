import { LOG_TABLE } from '../../../actions/log/rows.js';
import type { SheetData } from '../../../stand-in/model.js';
import { findLayout, findTab } from '../../../tables/layout.js';
import { attempt } from '../../../tables/problem.js';
import type { Stored } from '../common/changes.js';

const IN_UTC = 'yyyy-mm-dd hh:mm "UTC"';

/** An .xlsx time has no zone, so those that we add to the Log show theirs. Older ones may be in the spreadsheet's. */
export function markLogTimes(sheets: SheetData[], stored: Stored<string>[]): void {
  const tab = attempt(() =>
    findTab(
      sheets.map(({ name }) => name),
      LOG_TABLE.sheet,
    ),
  );
  const log = sheets.find(({ name }) => name === tab);
  const place = log && attempt(() => findLayout(log.name, log.values, LOG_TABLE).places.get('when'));
  if (!log || !place) return;
  const old = stored.find(({ live }) => live === log)?.before.values ?? [];
  const known = new Set(old.flatMap((cells) => cells.filter((cell) => cell instanceof Date).map(Number)));
  log.values.forEach((cells, row) => {
    const time = cells[place - 1];
    if (!(time instanceof Date) || known.has(time.getTime())) return;
    // Rows may share their list of styles.
    const styles = [...(log.styles[row] ?? [])];
    styles[place - 1] = { ...styles[place - 1], format: IN_UTC };
    log.styles[row] = styles;
  });
}
