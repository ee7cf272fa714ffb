import { describe, expect, test } from 'vitest';
import { done, edit, playOut, records, refused, row } from '../support/campaign.js';
import { club } from '../support/club.js';
import { arrows } from '../support/memory-store.js';
import { entries, withHeader } from '../support/skirmish.js';
import { thaw } from './thaw.js';

const old = (name) => thaw(`format-1-${name}.json`).workbook;
const repaired = (workbook) => {
  const host = club(workbook);
  return { said: host.use('Repair Sheets', 'OK').at(-1).text, workbook: host.values() };
};

describe('a club’s own names', () => {
  const before = old('clubs-own-names');
  const { workbook, said } = repaired(before);

  test.each([
    ['Territories', 'Terrain'],
    ['Territories', 'Bonus'],
    ['Players', 'Team'],
    ['Battles', 'verdict'],
    ['Log', 'Moves'],
  ])('the column %s / %s keeps its cells, and the club is told', (sheet, header) => {
    const cells = (book, name) => records(book, sheet).flatMap((record) => record[name] || []);
    expect(cells(workbook, `${header} (ours)`)).toEqual(cells(before, header));
    expect(said).toContain(`"${header} (ours)"`);
  });

  test('so do its settings and tabs, and no setting is added', () => {
    const after = playOut(before, { action: 'cancel', battle: 'B5' }).workbook;
    expect(row(after, 'Campaign', 'Winner (ours)').Value).toBe('Gets the trophy');
    expect(after.Campaign).toHaveLength(before.Campaign.length);
    expect(workbook).toMatchObject({ 'This Turn (ours)': before['This Turn'], 'Answers (ours)': before.Answers });
  });

  test('a name that is taken already gets a number', () => {
    const both = withHeader(before, 'Territories', 'Bonus', 'Terrain (ours)');
    expect(repaired(both).workbook.Territories[0]).toEqual(
      expect.arrayContaining(['Terrain (ours)', 'Terrain (ours 2)']),
    );
  });

  test('in format 2, Check warns of a name that only another ruleset uses', () => {
    const using = edit(withHeader(workbook, 'Territories', 'Terrain (ours)', 'Income'), {
      'Campaign/Steps a turn': { Value: 2 },
    });
    const { warnings } = done(using, { action: 'check' });
    expect(warnings.map(({ sheet }) => sheet).sort()).toEqual(['Campaign', 'Territories']);
    for (const { message } of warnings) expect(message).toContain('does nothing in this ruleset');
  });
});

describe('answers that were waiting', () => {
  test('those on the Answers sheet are gone on from, even after a rename', () => {
    const host = club(old('answers-waiting'));
    host.use('Rename', 'Foresters', 'Archers', 'OK');
    const [earlier, next] = host.use('Run Orders', 'YES', 'CLOSE');
    expect(earlier.text).toContain('→ Archers');
    expect(next.text).toContain('cannot all enter Anvil Deep');
  });

  test('a question in a row takes its answer', () => {
    const host = club(old('answers-waiting'));
    host.type('Battles', 'B4', { Answer: 'Yes' });
    expect(host.row('Battles', 'B4').Question).toContain('Ford Watch falls back to Eagle Pass');
  });

  test('a preview in a row is shown again, with its answers', () => {
    const host = club(old('answers-waiting'));
    for (let times = 0; times < 2; times++) host.type('Battles', 'B3', { Answer: 'Apply' });
    expect(host.row('Banners', 'Foresters').Territory).toBe('Larkfield');
  });

  test('a busy lock costs a row none of its answers', () => {
    const host = club(old('answers-waiting'), { lock: 'busy' });
    host.type('Battles', 'B4', { Answer: 'Yes' });
    host.options.lock = 'free';
    host.type('Battles', 'B4', { Resolve: true });
    expect(host.row('Battles', 'B4').Question).toContain('Ford Watch falls back to Eagle Pass');
  });
});

describe('the records', () => {
  const before = old('late-orders-and-an-heir');
  const after = playOut(before, { action: 'rename', from: 'Northern League', to: 'The League' }).workbook;

  test('have each verdict and score, and who played', () => {
    expect(row(after, 'Battles', 'B3')).toMatchObject({
      Verdict: 'Draw',
      'Attacked By': 'Iron Synod',
      'Defended By': 'Greenwarden',
    });
    expect(JSON.parse(row(after, 'Battles', 'B3')['Resolved With'])).toEqual({ APD: 17, APS: 9, 'CMD Roll': 2 });
  });

  test('have the turn in which a late order ran, and whose it was, though its land has been lost', () => {
    expect(row(after, 'Orders', 'O1')).toMatchObject({
      Turn: 2,
      From: 'Sawmill',
      'Run In': 3,
      'Run For': 'Iron Synod',
    });
  });

  test('let an old briefing follow a rename', () => {
    expect(row(after, 'Battles', 'B4').Result).toMatch(/^The League fields 15 points\./);
  });

  test('give the arrows of older actions, before the upgrade and after it', () => {
    for (const workbook of [before, after]) expect(arrows(workbook)).toContain('Iron Synod move: Sawmill, Chapel Row');
    expect(arrows(after)).toContain('The League move: Frostgate, Fir Camp');
  });

  test('take no remark on an open battle for a ruling', () => {
    const remarked = edit(before, { 'Battles/B4': { Result: 'No game is played this week' } });
    expect(row(playOut(remarked, { action: 'cancel', battle: 'B4' }).workbook, 'Territories', 'Coal Cut').Points).toBe(
      30,
    );
  });

  test('still know a battle that was opened again by hand', () => {
    expect(
      refused(edit(before, { 'Battles/B2': { Status: 'Open' } }), { action: 'resolve', battle: 'B2' })[0],
    ).toContain('settled before');
  });

  test('are not made from a Result column that cannot be found', () => {
    expect(
      refused(withHeader(before, 'Battles', 'Result', 'Reslut'), { action: 'rename', from: 'Quarry', to: 'Pit' })[0],
    ).toContain('Did you mean Result?');
  });
});

test.each(['', undefined])('a Format of %j is format 1', (Value) => {
  const start = old('border-princes');
  const Campaign = start.Campaign.flatMap((cells) =>
    cells[0] !== 'Format' ? [cells] : Value === '' ? [['Format', '']] : [],
  );
  const { workbook } = playOut({ ...start, Campaign }, { action: 'resolve', battle: 'B4' });
  expect(row(workbook, 'Campaign', 'Format').Value).toBe(2);
  expect(entries(workbook).slice(-2)).toEqual(['Upgrade: Done', 'Resolve Battle: Done']);
});

test('whatever only reads, asks or is refused writes no upgrade', () => {
  const before = old('border-princes');
  const host = club(before);
  for (const item of ['Check Campaign', 'Show Map', 'End Turn']) host.use(item);
  host.use('Undo Last Action', 'CANCEL');
  host.use('Resolve Battle', 'CLOSE');
  expect(host.values()).toEqual(before);
});
