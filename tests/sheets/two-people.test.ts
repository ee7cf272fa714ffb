import { describe, expect, test } from 'vitest';
import { done } from '../support/built.js';
import { edit, RULESET_NAMES, row, tables } from '../support/campaign.js';
import { act, problemsIn } from '../support/interrupting.js';
import {
  BORDER_PRINCES,
  doubles,
  entries,
  expectSameTables,
  FIELD,
  marching,
  put,
  RESOLVE,
  scoreColumn,
  skirmish,
  spot,
} from '../support/skirmish.js';
import { attach, open } from '../support/spreadsheet.js';

/** A reply of OK, given after someone else has done something. */
const okAfter = (meanwhile) => () => {
  meanwhile();
  return 'OK';
};

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const start = skirmish(ruleset);
  const fought = done(start, RESOLVE).workbook;

  test.each(['B1', ''])(
    'a battle named "%s" that two people confirm is applied and logged once, and the second is told',
    (Battle) => {
      const ann = open(edit(start, { 'Battles/B1': { Battle } }));
      const dialogs = ann.use(
        'Resolve Battle',
        okAfter(() => attach(ann.book).use('Resolve Battle', 'OK')),
      );
      expect(dialogs.at(-1).text).toMatch(/already been resolved|just have dealt with it/);
      expect(entries(ann.values())).toEqual(['Resolve Battle: Done']);
      expectSameTables(ann.values(), fought);
    },
  );

  test('orders that two people confirm are run once', () => {
    const ann = open(marching(ruleset));
    const dialogs = ann.use(
      'Run Orders',
      okAfter(() => attach(ann.book).use('Run Orders', 'OK')),
    );
    expect(dialogs.at(-1).title).toContain('not done');
    expect(entries(ann.values())).toEqual(['Run Orders: Done']);
  });

  test('a turn that two people end moves on by one', () => {
    const ann = open(fought);
    const dialogs = ann.use(
      'End Turn',
      okAfter(() => attach(ann.book).use('End Turn', 'OK')),
    );
    expect(dialogs.at(-1).text).toContain('Turn 1 is no longer being played');
    expect(row(ann.values(), 'Campaign', 'Turn').Value).toBe(2);
  });

  test('an undo that two people confirm takes back one action', () => {
    const ann = open(done(fought, { action: 'end-turn' }).workbook);
    ann.use(
      'Undo Last Action',
      okAfter(() => attach(ann.book).use('Undo Last Action', 'OK')),
      'CANCEL',
    );
    expectSameTables(ann.values(), fought);
  });

  test('someone who acts in the middle of another’s run is asked to wait', () => {
    const ann = open(start);
    const told = [];
    act(ann.book, RESOLVE, {
      onCall: (_, call) => call.includes('.setValue') && told.push(...problemsIn(act(ann.book))),
    });
    expect([...new Set(told)]).toEqual([expect.stringContaining('still running')]);
    expectSameTables(ann.values(), fought);
  });

  test('the right cells change when rows are sorted and a column inserted between the preview and OK', () => {
    const shuffle = ([header, ...rows]) => [header, ...rows.toReversed()].map((cells) => cells.toSpliced(1, 0, 'ours'));
    const ann = open(start);
    const dialogs = ann.use(
      'Resolve Battle',
      okAfter(() => {
        for (const sheet of ann.book.sheets)
          Object.assign(sheet, { values: shuffle(sheet.values), maxColumns: sheet.maxColumns + 1 });
      }),
    );
    expect(dialogs).toHaveLength(1);
    const { Log: _log, ...wanted } = fought;
    expectSameTables(
      ann.values(),
      Object.fromEntries(Object.entries(wanted).map(([tab, rows]) => [tab, shuffle(rows)])),
    );
  });

  test('a score edited between the preview and OK writes nothing, and the new preview is shown', () => {
    const ann = open(start);
    const edited = edit(start, { 'Battles/B1': { [scoreColumn(ruleset)]: 1234 } });
    const [first, second] = ann.use(
      'Resolve Battle',
      okAfter(() => put(ann.sheet('Battles').values, spot(start, 'Battles', 'B1', scoreColumn(ruleset)), 1234)),
      () => {
        expect(tables(ann.values(), [])).toEqual(tables(edited));
        return 'OK';
      },
    );
    expect(first.text).not.toMatch(/1,?234/);
    expect(second.text).toMatch(/nothing was written.*1,?234/s);
    expectSameTables(ann.values(), done(edited, RESOLVE).workbook);
  });

  test('an unrelated edit between the preview and OK is kept, and asks for no second OK', () => {
    const ann = open(start);
    ann.use(
      'Resolve Battle',
      okAfter(() => put(ann.sheet('Territories').values, spot(start, 'Territories', FIELD, 'Value'), 5)),
    );
    expectSameTables(ann.values(), edit(fought, { [`Territories/${FIELD}`]: { Value: 5 } }));
  });
});

test('a tab that is renamed between the preview and OK is named, and nothing is written', () => {
  const start = skirmish(BORDER_PRINCES);
  const ann = open(start);
  const dialogs = ann.use(
    'Resolve Battle',
    okAfter(() => Object.assign(ann.sheet('Banners'), { name: 'Hosts' })),
  );
  expect(dialogs.at(-1).text).toContain('no Banners tab');
  expect(ann.values().Territories).toEqual(start.Territories);
});

test.each([
  ['a grade', 'Grades', 'Clear win', 'Winner Gets', 7, /Red gains 7 points/],
  ['a doubles side', 'Battles', 'B1', 'Attacker', 'Gold; Red', /Gold takes/],
])(
  '%s edited between the preview and OK brings a new preview, which is what is written',
  (_, tab, name, header, value, told) => {
    const start = doubles();
    const ann = open(start);
    const [first, second] = ann.use(
      'Resolve Battle',
      okAfter(() => put(ann.sheet(tab).values, spot(start, tab, name, header), value)),
      'OK',
    );
    expect(first.text).not.toMatch(told);
    expect(second.text).toMatch(told);
    expectSameTables(ann.values(), done(edit(start, { [`${tab}/${name}`]: { [header]: value } }), RESOLVE).workbook);
  },
);
