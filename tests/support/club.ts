import { expect } from 'vitest';
import { copyOf } from '../../bench/measure.js';
import { records, row } from './campaign.js';
import { open } from './spreadsheet.js';

export const HOSTILE = ['=SUM(1)', '@everyone', '*stars*', '12/7', "'Eadbutt"];

/** What a plain-text cell may do with an apostrophe and a formula: the harshest reading, or in the slow suite each. */
export const READINGS = [true, false]
  .flatMap((showsApostrophe) => [false, true].map((stopsFormula) => ({ showsApostrophe, stopsFormula })))
  .slice(0, process.env.EVERY_READING ? 4 : 1);

/** A spreadsheet with helpers that find cells as a person does: by the row's name, or number, and the header. */
export function club(workbook = {}, options = {}) {
  const host = open(workbook, { random: () => 0.42, ...options });
  const place = (tab, name, header) => {
    const { values } = host.sheet(tab);
    const r = typeof name === 'number' ? name - 1 : values.findIndex((cells) => cells?.[0] === name);
    const c = values[0].indexOf(header);
    if (r < 0 || c < 0) throw new Error(`${tab} has no cell for ${name} and ${header}`);
    return [r, c];
  };
  return Object.assign(host, {
    records: (tab) => records(host.values(), tab),
    row: (tab, name) => row(host.values(), tab, name),
    style(tab, name, header) {
      const [r, c] = place(tab, name, header);
      return host.sheet(tab).styles[r]?.[c] ?? {};
    },
    /** Each cell is an edit of its own, and fires `onEdit`. */
    type(tab, name, cells) {
      for (const [header, value] of Object.entries(cells)) {
        const [r, c] = place(tab, name, header);
        host.edit(tab, r + 1, c + 1, value);
      }
    },
    /** An edit whose trigger Sheets has missed. */
    put(tab, name, cells) {
      for (const [header, value] of Object.entries(cells)) {
        const [r, c] = place(tab, name, header);
        host.sheet(tab).values[r] ??= [];
        host.sheet(tab).values[r][c] = value;
      }
    },
    offered: (tab, name) => host.style(tab, name, 'Answer').validation?.values ?? [],
    /** Picks from the Answer dropdown the entry that looks like `option`. */
    pick(tab, name, option) {
      const entry = host.offered(tab, name).find((other) => other.replace('\u200b', '') === option);
      expect(entry, `${option} among ${host.offered(tab, name)}`).toBeDefined();
      host.type(tab, name, { Answer: entry });
    },
    /** Reverses the used rows, as sorting does. */
    reverse(tab) {
      const [sheet, count] = [host.sheet(tab), host.records(tab).length];
      for (const grid of [sheet.values, sheet.styles])
        grid.splice(1, count, ...Array.from({ length: count }, (_, i) => grid[count - i] ?? []));
    },
  });
}

const installed = new Map();

/** Each sample is installed once for each reading of plain text, and copied. */
export function sampleClub(ruleset = 'Border Princes', options = {}) {
  const key = JSON.stringify([ruleset, options.plainText]);
  if (!installed.has(key)) {
    const first = club({}, { plainText: options.plainText });
    first.use('Load Sample Campaign', ruleset);
    installed.set(key, first.book);
  }
  const host = club({}, options);
  Object.assign(host.book, copyOf(installed.get(key)));
  return host;
}

export const formulasIn = (host) => host.book.sheets.flatMap(({ formulas }) => formulas.flat().filter(Boolean));

/** A drawn sheet's rows under its header, by player. */
export function standings(workbook) {
  const rows = workbook.Standings.slice(workbook.Standings.findIndex((cells) => cells.includes('Player')));
  return Object.fromEntries(records({ rows }, 'rows').map((record) => [record.Player, record]));
}

/** The bulletin that a menu item's dialog opens with. */
export function reportShown(host, item = 'Turn Report', ...answers) {
  host.use(item, ...answers);
  return JSON.parse(/id="opening">(.*?)</.exec(host.pages.at(-1).html)[1]).bulletin;
}
