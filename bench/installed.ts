// What a club waits for, on sheets as the add-on installs them, by the stand-in's cost model.
import { createHost } from '../src/stand-in/host.js';
import { fromWorkbook } from '../src/stand-in/workbook.js';
import { BUILT, copyOf } from './measure.js';

const MS = { firstTouch: 150, trip: 200 };

/** Agrees to everything, and takes the first option. */
function obliging({ buttons, text }, typed) {
  if (buttons.includes('YES')) return { button: 'YES' };
  return { button: 'OK', text: typed.shift() ?? (/Type a total/.test(text) ? '7' : /^• (.*)/m.exec(text)?.[1]) ?? '1' };
}

export function figures({ cost, calls, trace, dialogs }) {
  const questions = dialogs.filter(({ title }) => / (decides|rolls)$/.test(title)).length;
  const sheets = new Set(trace.flatMap((call) => /getValues ([^!]+)!/.exec(call)?.[1] ?? []));
  return {
    ms: Math.round(cost.ms),
    trips: cost.trips,
    calls: calls.reads + calls.writes,
    cells: calls.cellsRead,
    questions,
    // One trip to read each sheet that is needed, and one to write, with no preview, journal or check.
    floor: MS.firstTouch + MS.trip * (sheets.size + 1),
    trace,
  };
}

/** Runs an entry function on `book` in place. */
export function click(book, entry, ...typed) {
  const host = createHost(book, BUILT, { random: () => 0.42, onDialog: (dialog) => obliging(dialog, typed) });
  host.run(entry);
  return figures(host);
}

export function loadSample(ruleset) {
  const book = fromWorkbook({ Sheet1: [] });
  return { book, ...click(book, 'loadSampleCampaign', ruleset) };
}

/** Without a preset, the one that the menu offers first. */
export function newCampaign(ruleset, size, preset = { name: '', map: undefined, settings: undefined }) {
  const book = fromWorkbook({ Sheet1: [] });
  const shape = [...(preset.settings?.landIsHeldBy ? ['North; South'] : []), ...(preset.map === 'none' ? [] : ['Hex'])];
  return {
    book,
    ...click(book, 'newCampaign', 'Ours', ruleset, preset.name, 'A; B; C; D; E; F', ...shape, String(size)),
  };
}

/** A workbook of values, given every sheet, format and checkbox by Repair Sheets. */
export function installed(workbook) {
  const book = fromWorkbook(workbook);
  click(book, 'repairSheets');
  return book;
}

function battleRow(book, battle) {
  const sheet = book.sheets.find(({ name }) => name === 'Battles');
  const column = (header) => sheet.values[0].indexOf(header) + 1;
  return { sheet, column, row: sheet.values.findIndex((cells) => cells?.[0] === battle) + 1 };
}

export function fromMenu(start, battle) {
  const book = copyOf(start);
  book.selection = { sheet: 'Battles', area: { row: battleRow(book, battle).row, column: 1, rows: 1, columns: 1 } };
  const result = click(book, 'resolveBattle');
  requireResolved(book, battle);
  return result;
}

function requireResolved(book, battle) {
  const { sheet, row, column } = battleRow(book, battle);
  if (sheet.values[row - 1][column('Status') - 1] !== 'Resolved') throw new Error(`${battle} was not resolved.`);
}

/** The dearest of the tick and the answers, and the Apply. `reply` is the longest wait for a reply in the row. */
export function fromPhone(start, battle) {
  const book = copyOf(start);
  const { sheet, row, column } = battleRow(book, battle);
  const edit = (header, value) => {
    let untilReply: ReturnType<typeof figures> | undefined;
    const onCall = (at) => {
      const before = host.trace.slice(0, at - 1);
      if (before.at(-1) === 'SpreadsheetApp.flush' && before.some((call) => /\.setValues? Battles!/.test(call)))
        // The read that is about to be made has been counted, but not yet priced.
        untilReply ??= figures({ ...host, calls: { ...host.calls, reads: host.calls.reads - 1 }, trace: before });
    };
    const host = createHost(book, BUILT, { onCall });
    host.edit('Battles', row, column(header), value);
    const whole = figures(host);
    return { ...whole, untilReply: untilReply ?? whole };
  };
  const steps = [edit('Resolve', true)];
  const offered = () => sheet.styles[row - 1][column('Answer') - 1]?.validation?.values;
  while (offered()) steps.push(edit('Answer', offered()[0]));
  requireResolved(book, battle);
  const apply = steps.pop();
  const dearest = (some) => [...some].sort((a, b) => b.ms - a.ms)[0];
  return { answer: dearest(steps), reply: dearest(steps.map(({ untilReply }) => untilReply)), apply };
}
