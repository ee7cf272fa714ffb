// What Format > Convert to table and Format > Merge cells do to a campaign's sheets.
import { describe, expect, test } from 'vitest';
import { sample } from '../support/built.js';
import { tables } from '../support/campaign.js';
import { club, formulasIn, HOSTILE, READINGS, sampleClub, standings } from '../support/club.js';

const fresh = (options = {}) => sampleClub('Border Princes', { now: () => 0, ...options });

function convert(host, format = undefined) {
  for (const sheet of host.book.sheets.filter(({ name }) => !['Map', 'Standings', 'Start Here'].includes(name)))
    sheet.typedColumns = [{ row: 2, column: 1, rows: 999, columns: 26 }];
  if (format) for (let r = 1; r < 100; r++) host.sheet('Log').styles[r] = Array(20).fill({ format });
  return host;
}

function byPhone(host) {
  host.type('Battles', 'B3', { Resolve: true });
  for (const Answer of ['1', 'Highgarth', 'Apply']) host.type('Battles', 'B3', { Answer });
  return host;
}

describe('with every sheet converted to a table', () => {
  test('a phone resolves a battle just as it would without', () => {
    const host = byPhone(convert(fresh()));
    expect(host.row('Battles', 'B3')).toMatchObject({ Status: 'Resolved', Question: expect.stringMatching(/^Done\./) });
    expect(host.values()).toEqual(byPhone(fresh()).values());
  });

  test.each(['@', 'yyyy-mm-dd'])(
    'Undo puts back numbers and ticks from a Log whose format is stuck at %s',
    (format) => {
      const host = convert(fresh(), format);
      host.put('Banners', 'Bridge Guard', { Fortified: true, Since: 2 });
      host.use('Redraw Map and Standings');
      const before = tables(host.values());
      byPhone(host);
      expect(host.row('Banners', 'Bridge Guard').Fortified).toBe(false);
      host.use('Undo Last Action', 'OK');
      expect(tables(host.values())).toEqual(before);
    },
  );

  test.each(READINGS)('names stay text, and are undone, where plain text is %o', (plainText) => {
    const host = convert(fresh({ plainText }), '@');
    const before = tables(host.values());
    let from = 'Aldmark';
    for (const to of HOSTILE) {
      host.use('Rename', from, to, 'OK');
      expect(host.records('Players')[0].Player.replace('\u200b', '')).toBe(to);
      from = to;
    }
    expect(formulasIn(host)).toEqual([]);
    for (const _ of HOSTILE) host.use('Undo Last Action', 'OK');
    expect(tables(host.values())).toEqual(before);
  });

  test('Repair Sheets adds what is missing, and says which formats were refused', () => {
    const host = convert(fresh());
    host.sheet('Campaign').values.splice(
      host.values().Campaign.findIndex(([name]) => name === 'Victory margin'),
      1,
    );
    expect(host.use('Repair Sheets', 'OK').at(-1).text).toContain('refused some of the formatting of Battles');
    expect(host.row('Campaign', 'Victory margin').Value).toBe(100);
  });
});

/** Merges cells from a named row's, as a person does. */
function merge(host, tab, name, header, rows, columns = 1) {
  const sheet = host.sheet(tab);
  const r = typeof name === 'number' ? name - 1 : sheet.values.findIndex((cells) => cells?.[0] === name);
  const c = sheet.values[0].indexOf(header);
  for (let i = 0; i < rows * columns; i++)
    if (i && sheet.values[r + Math.floor(i / columns)])
      sheet.values[r + Math.floor(i / columns)][c + (i % columns)] = '';
  sheet.merges = [...(sheet.merges ?? []), { row: r + 1, column: c + 1, rows, columns }];
  return host;
}

describe('a merged cell', () => {
  const SAMPLE = sample('Border Princes');
  const resolved = (host) => {
    host.select('Battles', 4);
    host.options.onDialog = ({ buttons }) =>
      buttons.includes('YES') ? { button: 'YES' } : { button: 'OK', text: '1' };
    host.click('Resolve Battle');
    return host.dialogs.at(-1);
  };

  test('gives its value to every row that it covers', () => {
    expect(SAMPLE.Territories.slice(1, 4).map((cells) => cells[1])).toEqual(Array(3).fill(SAMPLE.Territories[1][1]));
    const host = merge(club(SAMPLE), 'Territories', 2, 'Owner', 3);
    host.use('Redraw Map and Standings');
    expect(standings(host.values())).toEqual(standings(SAMPLE));
  });

  test('gives one score to both sides, if it covers both', () => {
    const host = merge(club(SAMPLE), 'Battles', 'B3', 'Attacker VP', 1, 2);
    expect(resolved(host).text).toMatch(/draw/i);
  });

  test('is no trouble as a title, a tall row or a wide column', () => {
    const host = club({
      ...SAMPLE,
      Players: [['Our club'], ...SAMPLE.Players.toSpliced(2, 0, []).map(([name = '', ...rest]) => [name, '', ...rest])],
    });
    host.sheet('Players').merges = [
      { row: 1, column: 1, rows: 1, columns: 6 },
      { row: 2, column: 1, rows: 1, columns: 2 },
      { row: 3, column: 1, rows: 2, columns: 2 },
    ];
    expect(host.use('Check Campaign')[0].text).toContain('All is well');
    expect(host.use('Repair Sheets', 'OK').at(-1).text).toBe('The sheets are repaired.');
  });

  test.each([
    ['Territories', 'Kingsbridge', 'Owner', 2, 1],
    ['Battles', 'B3', 'Status', 1, 2],
    ['Log', 3, 'Before', 1, 2],
  ])('on %s is named when an action would write into it, and nothing is written', (tab, ...where) => {
    const host = merge(club(SAMPLE), tab, ...where);
    const before = tables(host.values(), ['Answers']);
    expect(resolved(host).text).toMatch(
      new RegExp(`${tab}, cell [A-Z]+\\d+: .*merged cell [A-Z]+\\d+:[A-Z]+\\d+.*Unmerge`),
    );
    expect(tables(host.values(), ['Answers'])).toEqual(before);
  });

  test('in the Log stops Undo, which would put back a blank', () => {
    const host = club(SAMPLE);
    resolved(host);
    merge(host, 'Log', 4, 'Column', 1, 2);
    expect(host.use('Undo Last Action').at(-1).text).toContain('H4:I4 is merged');
  });

  test('on the Map is taken apart, and the map is drawn whole', () => {
    const [host, plain] = [club(SAMPLE), club(SAMPLE)];
    host.sheet('Map').merges = [{ row: 15, column: 5, rows: 2, columns: 2 }];
    for (const each of [host, plain]) resolved(each);
    expect([host.sheet('Map').merges, host.values().Map]).toEqual([[], plain.values().Map]);
  });
});

describe('checkboxes', () => {
  const boxes = (host) => host.values().Battles.length - 1 - host.records('Battles').length;

  test('keep a few rows ahead of the battles that are typed', () => {
    const host = fresh();
    for (let row = 7; row < 40; row++) {
      expect(host.style('Battles', row, 'Resolve').validation?.kind).toBe('checkbox');
      host.type('Battles', row, { Battle: `B${row}` });
    }
    expect(boxes(host)).toBeLessThanOrEqual(10);
  });

  test('that run to the foot of an older sheet are cut back by Repair Sheets', () => {
    const host = fresh();
    const { styles, values } = host.sheet('Battles');
    const column = values[0].indexOf('Resolve');
    for (let r = 2; r < 1000; r++) styles[r][column] = styles[1][column];
    expect(boxes(host)).toBe(994);
    host.use('Repair Sheets', 'OK');
    expect(boxes(host)).toBe(10);
  });
});
