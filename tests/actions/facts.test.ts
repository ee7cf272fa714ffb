// Facts are kept in cells of their own, so what people write in a sentence changes nothing.
import { describe, expect, test } from 'vitest';
import {
  after,
  afterOrders,
  CANCEL,
  END_TURN,
  empires,
  numbers,
  ordered,
  princes,
  RUN_ORDERS,
  UNDO,
} from '../rules/turn-fixtures.js';
import { done, edit, playOut, RULESET_NAMES, records, refused, row, sample, tables } from '../support/campaign.js';
import { standings } from '../support/club.js';
import { arrows, drawn } from '../support/memory-store.js';

const played = (workbook, ...requests) =>
  requests.reduce((before, request) => {
    const reply = playOut(before, request);
    expect(reply.problems).toBeUndefined();
    return reply.workbook;
  }, workbook);
const resolve = (battle) => ({ action: 'resolve', battle });
const rename = (from, to) => ({ action: 'rename', from, to });
const result = (workbook, battle) => row(workbook, 'Battles', battle).Result;
const games = (workbook) =>
  Object.values(standings(drawn(workbook)))
    .map(({ Player, Won, Drawn, Lost }) => [Player, Won, Drawn, Lost])
    .sort();
const NUMBERS = sample("The Numbers' Game");
const PRINCES = sample('Border Princes');

describe('a remark in Result', () => {
  test.each(['No game is played this week', 'Attacker wins (I hope). Or v not).'])(
    '"%s" does not settle a battle',
    (Result) => {
      const cancelled = played(edit(NUMBERS, { 'Battles/B4': { Result } }), { ...CANCEL, battle: 'B4' });
      expect(row(cancelled, 'Territories', 'Coal Cut').Points).toBe(30);
    },
  );

  test.each(RULESET_NAMES)('changes no standing in %s', (ruleset) => {
    const before = played(sample(ruleset), resolve('B3'));
    for (const Result of [`Great game! ${result(before, 'B3')}`, '', 'Draw (A v B).'])
      expect(games(edit(before, { 'Battles/B3': { Result } }))).toEqual(games(before));
    expect(games(before)).not.toEqual(games(sample(ruleset)));
  });

  test('stays after the ruling when its own battle is resolved', () => {
    const remarked = edit(PRINCES, { 'Battles/B3': { Result: `Bring cake. ${result(PRINCES, 'B3')}` } });
    expect(result(played(remarked, resolve('B3')), 'B3')).toBe(
      `${result(played(PRINCES, resolve('B3')), 'B3')} Bring cake.`,
    );
  });

  test('stays when another battle is resolved, and when the odds change', () => {
    const Result = `Tuesday? ${result(NUMBERS, 'B4')} Bring terrain.`;
    const other = played(edit(NUMBERS, { 'Battles/B4': { Result } }), resolve('B2'));
    expect(result(other, 'B4')).toBe(Result);
    const reinforced = afterOrders(other, ['Lock Seven', 'Ferry Stage', 5]);
    expect(result(reinforced, 'B4')).toBe(Result.replace('all 20', 'all 25'));
  });

  test('does not stop Undo, and outlasts it', () => {
    const resolved = played(NUMBERS, resolve('B2'));
    const undone = after(edit(resolved, { 'Battles/B2': { Result: `Great game! ${result(resolved, 'B2')}` } }), UNDO);
    expect(result(undone, 'B2')).toBe(`Great game! ${result(NUMBERS, 'B2')}`);
  });

  test('that has replaced the ruling is named by Undo, and kept in the Log', () => {
    const { workbook, summary } = done(
      edit(played(NUMBERS, resolve('B2')), { 'Battles/B2': { Result: 'Quelle bataille' } }),
      UNDO,
    );
    expect(summary.join()).toContain('Quelle bataille');
    expect(records(workbook, 'Log')).toContainEqual(
      expect.objectContaining({ Before: 'Quelle bataille', After: result(NUMBERS, 'B2') }),
    );
  });
});

test.each([{ Result: 'Done, I think' }, { Result: '', Turn: 1 }])(
  'a banner whose late order is edited to %j cannot act again',
  (cells) => {
    const late = edit(princes({ 'Red 1': 'West' }), {
      'Orders/O1': { Turn: 2, Banner: 'Red 1', Order: 'Move', Target: 'Cross' },
    });
    const again = ordered(edit(after(late, RUN_ORDERS), { 'Orders/O1': cells }), ['Red 1', 'Move', 'East']);
    expect(refused(again, RUN_ORDERS)[0]).toContain('acts once a turn');
  },
);

describe.each(['Border Princes', 'Special Circumstances'])('in %s, games stay with who played', (ruleset) => {
  const before = played(sample(ruleset), resolve('B3'));
  const battle = row(before, 'Battles', 'B3');
  const [player, heir] = [battle['Attacked By'], battle['Defended By']];

  test('when they retire to an heir and come back', () => {
    expect(games(played(before, { action: 'retire-player', player, heir }, { action: 'add-player', player }))).toEqual(
      games(before),
    );
  });

  test('when their banner is handed over', () => {
    expect(games(edit(before, { [`Banners/${battle.Attacker}`]: { Player: heir } }))).toEqual(games(before));
  });
});

describe('a rename', () => {
  const met = afterOrders(princes({ 'Red 1': 'West', 'Red 2': 'North', 'Blue 1': 'Cross' }), [
    'Red 1',
    'Move',
    'Cross',
  ]);

  test('is followed by the briefing and the arrows, and so is its Undo', () => {
    const renames = [
      rename('Red 1', 'Guard'),
      rename('Red 2', 'Reserve'),
      rename('Red', 'Rose'),
      rename('West', 'Ash'),
    ];
    const renamed = played(met, ...renames);
    expect(result(renamed, 'B1')).toBe(
      'Guard fields 2450 points (2250 size + 200 support from Reserve). Blue 1 fields 2250 points.',
    );
    expect(arrows(renamed)).toEqual(['Rose move: Ash, Cross']);
    const undone = played(renamed, ...renames.map(() => UNDO));
    expect([tables(undone), arrows(undone)]).toEqual([tables(met), ['Red move: West, Cross']]);
  });

  test('is followed by a briefing of points or brigades', () => {
    expect(result(played(NUMBERS, rename('Free Barges', 'Boatmen')), 'B4')).toContain('Boatmen is Standing Firm');
    const armies = afterOrders(empires({ 'Red 1': 'West', 'Blue 1': 'Cross' }), ['Red 1', 'Cross']);
    expect(result(played(armies, rename('Blue 1', 'Corps')), 'B1')).toBe(
      'Red 1 fields 10 brigades. Corps fields 10 brigades.',
    );
  });
});

describe('each leg is drawn in its mover’s colour', () => {
  test('out of a location that is then lost', () => {
    const attacked = afterOrders(numbers(), ['Cross', 'East', 35], ['West', 'Cross', 30]);
    const lost = played(edit(attacked, { 'Battles/B1': { Response: "Coward's Way" } }), resolve('B1'));
    expect(row(lost, 'Territories', 'Cross').Owner).toBe('Red');
    expect(arrows(lost)).toEqual(['Blue move: Cross, East', 'Red move: West, Cross', 'Blue retreat: Cross, East']);
  });

  test('out and back', () => {
    expect(arrows(afterOrders(empires({ 'Red 1': 'West' }), ['Red 1', 'Cross; West']))).toEqual([
      'Red move: West, Cross, West',
    ]);
    const forced = princes({ 'Red 1': 'West' }, { 'Players/Red': { 'Forced March': true } });
    expect(arrows(afterOrders(forced, ['Red 1', 'Move', 'Cross; West']))).toEqual(['Red move: West, Cross, West']);
  });
});

describe('Undo', () => {
  const preview = (workbook) => done(workbook, UNDO).summary.join('\n');

  test('of End Turn writes the turn being left into what waits with none', () => {
    const next = ordered(played(princes({ 'Red 1': 'West', 'Blue 1': 'Cross' }), END_TURN), ['Red 1', 'Fortify']);
    const undone = after(
      edit(next, { 'Battles/': { Territory: 'Cross', Attacker: 'Red 1', Defender: 'Blue 1' } }),
      UNDO,
    );
    expect(row(undone, 'Campaign', 'Turn').Value).toBe(3);
    expect([records(undone, 'Orders')[0].Turn, records(undone, 'Battles')[0].Turn]).toEqual([4, 4]);
    expect(row(played(undone, CANCEL, END_TURN), 'Campaign', 'Turn').Value).toBe(4);
  });

  test('of a cancelled battle names it and its players', () => {
    expect(preview(played(PRINCES, { ...CANCEL, battle: 'B5' }))).toContain(
      'B5 is open again: Wolf Pack v Barrow Guard at Old Beacon (Redtusk v The Pale Court).',
    );
  });

  test('of an action that changed nothing says so', () => {
    expect(preview(played(PRINCES, RUN_ORDERS))).toBe(
      'Undo takes back Run Orders of turn 4 (Log entry 1), which changed nothing.',
    );
  });

  test('of a Rename or a raising names the rows that have been typed since', () => {
    const renamed = ordered(played(princes({ 'Red 1': 'West' }), rename('Red 1', 'Guard')), ['Guard', 'Fortify']);
    expect(preview(renamed)).toMatch(/Orders, cell C2: .*Guard, which will be called Red 1 again/);
    const raised = ordered(played(princes({ 'Red 1': 'West' }), END_TURN), ['Red 1', 'Hold'], ['Red 2', 'Fortify']);
    expect(preview(raised).match(/Orders, cell .*/g)).toEqual([
      expect.stringMatching(/C3: .*Red 2, which will be gone/),
    ]);
  });

  test.each([(n) => `${n}.0`, (n) => ` ${n} `, String])(
    'reads the Log’s numbers however they are spelt (%#)',
    (spell) => {
      const once = played(PRINCES, resolve('B3'), resolve('B4'), UNDO);
      const Log = once.Log.map((cells) => cells.map((cell) => (typeof cell === 'number' ? spell(cell) : cell)));
      const { workbook, summary } = done({ ...once, Log }, UNDO);
      expect(summary[0]).toContain('Resolve Battle of turn 4 (Log entry 1)');
      expect(tables(workbook)).toEqual(tables(PRINCES));
    },
  );

  test('is refused where an Undoes cannot be read', () => {
    const once = played(PRINCES, resolve('B3'), UNDO);
    const at = once.Log[0].indexOf('Undoes');
    const Log = once.Log.map((cells) => (cells[at] === 1 ? cells.with(at, 'one') : cells));
    expect(refused({ ...once, Log }, UNDO)[0]).toMatch(/^Log!M\d+: .*Undoes/);
  });
});

test('an order whose Status is cleared is not run twice in a turn', () => {
  const held = played(ordered(PRINCES, ['Deep Delvers', 'Hold']), RUN_ORDERS);
  const again = edit(held, { 'Orders/O1': { Status: '' } });
  expect(JSON.stringify(refused(again, RUN_ORDERS))).toContain('it has been run this turn');
});

test('a campaign whose Format has been cleared keeps its records and settings', () => {
  const cleared = edit(PRINCES, { 'Campaign/Format': { Value: '' } });
  expect(tables(played(cleared, resolve('B3')))).toEqual(tables(played(PRINCES, resolve('B3'))));
});
