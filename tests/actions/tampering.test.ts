import { expect, test } from 'vitest';
import { done, edit, playOut, records, refused, row, sample, tables } from '../support/campaign.js';

const RIVER = sample("The Numbers' Game");
const MARCHES = sample('Border Princes');
const UNDO = { action: 'undo' };
const play = (workbook, ...requests) => requests.reduce((now, request) => playOut(now, request).workbook, workbook);
const cancelled = (workbook, ...battles) => play(workbook, ...battles.map((battle) => ({ action: 'cancel', battle })));

function withHeader(workbook, sheet, from, to) {
  const copy = structuredClone(workbook);
  copy[sheet][0][copy[sheet][0].indexOf(from)] = to;
  return copy;
}

test.each([
  ['resolve', 'Resolved'],
  ['cancel', 'Cancelled'],
])('a row reopened by hand after %s is not applied again, and Cancel Battle only closes it', (action, status) => {
  const settled = play(RIVER, { action, battle: 'B2' });
  const reopened = edit(settled, { 'Battles/B2': { Status: 'Open' } });
  expect(refused(reopened, { action: 'resolve', battle: 'B2' })[0]).toMatch(/settled before.*Undo/);
  expect(done(reopened, { action: 'check' }).warnings[0].message).toMatch(/settled before/);
  const closed = cancelled(reopened, 'B2');
  expect(row(closed, 'Battles', 'B2').Status).toBe(status);
  expect(closed.Territories).toEqual(settled.Territories);
});

test('done orders do not run again when their Status column loses its name', () => {
  const ran = play(edit(RIVER, { 'Orders/': { From: 'Foundry', To: 'Chapel Row', Points: 5 } }), {
    action: 'run-orders',
  });
  expect(refused(withHeader(ran, 'Orders', 'Status', 'Progress'), { action: 'run-orders' })[0]).toMatch(
    /no Status column/,
  );
});

test('marched points are not lost to a misspelt header', () => {
  expect(refused(withHeader(RIVER, 'Battles', 'Marched', 'Marchd'), { action: 'cancel', battle: 'B4' })[0]).toMatch(
    /Did you mean Marched/,
  );
});

test('deleting History does not stop Undo', () => {
  const { History: _deleted, ...ended } = play(cancelled(RIVER, 'B2', 'B3', 'B4'), { action: 'end-turn' });
  const { workbook, summary } = done(ended, UNDO);
  expect(row(workbook, 'Campaign', 'Turn').Value).toBe(3);
  expect(summary.join()).toMatch(/have been removed since/);
});

test('Undo does not skip an entry that has been deleted from the Log', () => {
  const workbook = cancelled(RIVER, 'B2', 'B3', 'B4');
  workbook.Log = workbook.Log.filter(([entry]) => entry !== 2);
  expect(refused(done(workbook, UNDO).workbook, UNDO)[0]).toMatch(/entry 2 is gone/);
});

test('Undo says that the club’s own cells stay beside a row that it clears', () => {
  const joined = play(MARCHES, { action: 'add-player', player: 'Late' });
  joined.Players = joined.Players.map((cells, i) => [...cells, i ? 'ours' : 'Notes']);
  const { workbook, summary } = done(joined, UNDO);
  expect(summary.join()).toMatch(/own cells beside Late stay/);
  expect(records(workbook, 'Players').at(-1)).toMatchObject({ Player: '', Notes: 'ours' });
});

test('a Winner that is both a name and the other side is refused', () => {
  const renamed = play(sample('Special Circumstances'), { action: 'rename', from: 'Tarnovia', to: 'Attacker' });
  expect(refused(renamed, { action: 'resolve', battle: 'B2' })[0]).toMatch(/both a name and a result/);
});

test('a club’s own Log is asked to be renamed, and is left as it was', () => {
  const workbook = {
    ...RIVER,
    Log: [
      ['Date', 'What happened'],
      ['May', 'Rain'],
    ],
  };
  expect(refused(workbook, { action: 'cancel', battle: 'B4' })[0]).toMatch(/club’s own, rename it/);
  expect(tables(play(workbook, { action: 'cancel', battle: 'B4' }), []).Log).toEqual(workbook.Log);
});

test('no banner is disbanded for want of land whose Owner cannot be read', () => {
  const quiet = edit(cancelled(MARCHES, 'B3', 'B4', 'B5'), { 'Territories/Westmere': { Owner: 'Nobody we know' } });
  expect(refused(quiet, { action: 'end-turn' })[0]).toMatch(/^Territories!B7: Owner of Westmere/);
});
