import { describe, expect, test } from 'vitest';
import {
  after,
  battles,
  CANCEL,
  END_TURN,
  empires,
  numbers,
  ordered,
  owned,
  places,
  princes,
  RESOLVE,
  RUN_ORDERS,
  UNDO,
} from '../rules/turn-fixtures.js';
import { done, edit, playOut, records, refused, row, run, tables } from '../support/campaign.js';
import { open } from '../support/spreadsheet.js';

const turnOf = (workbook) => row(workbook, 'Campaign', 'Turn').Value;
const FIGHT = { Territory: 'Cross', Attacker: 'Red 1', Defender: 'Blue 1' };
const IN_CROSS = { 'Red 1': 'Cross', 'Blue 1': 'Cross' };

describe('Run Orders', () => {
  const start = princes(
    { 'Red 1': 'West', 'Red 2': 'NW', 'Red 3': 'SW' },
    {
      'Orders/A': { Turn: 2, Banner: 'Red 1', Order: 'Fortify' },
      'Orders/': { Banner: 'Red 2', Order: 'Fortify' },
      'Orders/C': { Turn: 4, Banner: 'Red 3', Order: 'Fortify' },
    },
  );

  test('takes the orders of this and earlier turns, gives each an Id and a Turn, and leaves later ones', () => {
    const said = expect.stringMatching(/Fortified/);
    expect(records(after(start, RUN_ORDERS), 'Orders')).toMatchObject([
      { Id: 'A', Turn: 2, Status: 'Done', Result: said },
      { Id: expect.stringMatching(/./), Turn: 3, Status: 'Done', Result: said },
      { Id: 'C', Turn: 4, Status: '', Result: '' },
    ]);
  });

  test('counts an overdue order as the banner’s one act of this turn', () => {
    expect(refused(ordered(after(start, RUN_ORDERS), ['Red 1', 'Hold']), RUN_ORDERS)[0]).toMatch(/once a turn/);
  });

  test('must come before End Turn, which an order for a later turn does not hold up', () => {
    expect(refused(start, END_TURN)).toHaveLength(2);
    expect(turnOf(playOut(after(start, RUN_ORDERS), END_TURN).workbook)).toBe(4);
  });

  test('needs no Orders sheet', () => {
    const { Orders: _, ...bare } = princes(IN_CROSS, owned('Cross', 'Blue'));
    expect(battles(after(bare, RUN_ORDERS))).toMatchObject([FIGHT]);
  });
});

describe('a stalled turn', () => {
  const twoGames = princes(
    { ...IN_CROSS, 'Green 1': 'South' },
    {
      'Battles/B1': { ...FIGHT, Ruling: 'Defender crushing' },
      'Battles/B2': { Territory: 'South', Attacker: 'Red 1', Defender: 'Green 1' },
    },
  );

  test('lists who owes which game', () => {
    expect(refused(twoGames, END_TURN)).toEqual([
      expect.stringMatching(/Red and Blue owe B1.*Cross/),
      expect.stringMatching(/Red and Green owe B2.*South/),
    ]);
  });

  test('is told at once when a result makes another battle impossible, and Cancel Battle clears it', () => {
    const { summary, workbook } = done(twoGames, { ...RESOLVE, battle: 'B1' });
    expect(summary.join(' ')).toMatch(/B2 can no longer be fought.*Red 1 is Scattered.*Cancel Battle/);
    expect(refused(workbook, END_TURN)).toEqual([expect.stringMatching(/B2.*Cancel Battle/)]);
    expect(turnOf(after(after(workbook, CANCEL), END_TURN))).toBe(4);
  });
});

test('a battle that Run Orders opens for a Regrouping banner can be fought', () => {
  const start = princes({ 'Red 1': 'East', 'Blue 1': 'East' }, { 'Banners/Red 1': { Status: 'Regrouping', Since: 2 } });
  const { summary, workbook } = done(start, RUN_ORDERS);
  expect(summary.join(' ')).not.toMatch(/Cancel Battle/);
  expect(done(edit(workbook, { 'Battles/B1': { Ruling: 'Draw' } }), RESOLVE).summary.join(' ')).toMatch(/draw in East/);
});

describe.each([
  ['Border Princes', princes(IN_CROSS, { 'Battles/B1': FIGHT }), 'Attacker VP'],
  ['Special Circumstances', empires(IN_CROSS, { 'Battles/B1': FIGHT }), 'Attacker Losses'],
  [
    "The Numbers' Game",
    numbers({ 'Battles/B1': { From: 'West', Territory: 'Cross', 'Points Moved': 5, Marched: true } }),
    'APD',
  ],
])('Cancel Battle in %s', (_, start, score) => {
  const SLIPS = ['', 'Crosss', 'Atlantis', '#REF!', -1.5, true, new Date(2024, 6, 12)];
  const typedColumns = start.Battles[0].filter(
    (header) => !['Result', 'Resolve', 'Question', 'Answer', 'Asked', 'Verdict'].includes(header),
  );

  test.each(typedColumns)('clears a row with anything at all in %s, and can be undone', (header) => {
    for (const slip of SLIPS) {
      const typed = edit(start, { 'Battles/B1': { [score]: 1, [header]: slip } });
      const reply = playOut(typed, CANCEL);
      expect.soft([slip, reply.problems, battles(reply.workbook)[0].Status]).toEqual([slip, undefined, 'Cancelled']);
      if (reply.status === 'done') expect.soft(tables(run(reply.workbook, UNDO).workbook)).toEqual(tables(typed));
    }
  });

  test('clears two rows that share a name, one at a time', () => {
    const twice = { ...start, Battles: [...start.Battles, [...start.Battles[1]]] };
    const workbook = playOut(playOut(twice, CANCEL).workbook, CANCEL).workbook;
    expect(battles(workbook).map(({ Status }) => Status)).toEqual(['Cancelled', 'Cancelled']);
  });

  test.each(['', 'Crosss', '#REF!'])('clears a row while another has the Territory "%s"', (Territory) => {
    const typed = edit(start, { 'Battles/B2': { ...battles(start)[0], Battle: 'B2', Territory } });
    expect(playOut(typed, { ...CANCEL, battle: 'B1' }).problems).toBeUndefined();
  });

  test('is refused for a battle that is closed', () => {
    expect(refused(after(start, CANCEL), { ...CANCEL, battle: 'B1' })[0]).toMatch(/already been cancelled/);
  });
});

describe('Undo', () => {
  const start = ordered(princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }), ['Red 1', 'Move', 'Cross']);

  test('goes back through every action, across turns, latest first, and then is refused', () => {
    const states = [start];
    for (const request of [RUN_ORDERS, CANCEL, END_TURN, RUN_ORDERS, END_TURN])
      states.push(after(states.at(-1), request));
    let workbook = states.pop();
    expect(turnOf(workbook)).toBe(5);
    for (const earlier of states.reverse()) {
      const undone = after(workbook, UNDO);
      expect(tables(undone)).toEqual(tables(earlier));
      expect(undone.Log.length).toBeGreaterThan(workbook.Log.length);
      workbook = undone;
    }
    expect(refused(workbook, UNDO)[0]).toMatch(/nothing to undo/);
  });

  test('says what it will undo before it does, and Cancel changes nothing', () => {
    const sheet = open(after(start, RUN_ORDERS));
    const before = sheet.values();
    const [preview] = sheet.use('Undo Last Action', 'CANCEL');
    expect(preview.text).toMatch(/Run Orders of turn 3[\s\S]*Red 1 moves from West to Cross/);
    expect(sheet.values()).toEqual(before);
  });

  test('lets the orders be corrected and run again', () => {
    const undone = after(after(start, RUN_ORDERS), UNDO);
    undone.Orders[1][undone.Orders[0].indexOf('Target')] = 'SW';
    expect(places(after(undone, RUN_ORDERS))['Red 1']).toBe('SW');
  });
});
