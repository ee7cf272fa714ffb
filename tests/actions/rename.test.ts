import { describe, expect, test } from 'vitest';
import { done, edit, playOut, RULESET_NAMES, records, refused, row, run, sample, tables } from '../support/campaign.js';
import { formulasIn, HOSTILE, READINGS, sampleClub, standings } from '../support/club.js';
import { drawn } from '../support/memory-store.js';

const SAMPLE = sample('Border Princes');
const request = (from, to) => ({ action: 'rename', from, to });
const renamed = (workbook, from, to) => done(workbook, request(from, to)).workbook;
const undone = (workbook) => done(workbook, { action: 'undo' }).workbook;

/** Cells that are the name, or list it. */
const mentions = (workbook, name) =>
  Object.values(tables(workbook, ['Log', 'Map', 'Standings']))
    .flat(2)
    .filter((cell) => String(cell).split('; ').includes(name)).length;

describe.each(RULESET_NAMES)('in %s', (ruleset) => {
  const before = sample(ruleset);
  const { Territory, Attacker } = row(before, 'Battles', 'B3');

  test.each([records(before, 'Players').at(-1).Player, Territory, Attacker])(
    '%s is renamed everywhere, and undone',
    (from) => {
      const after = renamed(before, from, 'Newname');
      expect([mentions(after, from), mentions(after, 'Newname')]).toEqual([0, mentions(before, from)]);
      expect(drawn(after).Map.join()).toContain('Newname');
      expect(records(after, 'Log')).toContainEqual(
        expect.objectContaining({ Action: 'Rename', Before: from, After: 'Newname' }),
      );
      done(after, { action: 'check' });
      expect(tables(undone(after))).toEqual(tables(before));
    },
  );
});

test('older actions can still be undone after it', () => {
  let workbook = playOut(SAMPLE, { action: 'resolve', battle: 'B3' }).workbook;
  for (const from of ['Kingsbridge', 'Bridge Guard', 'Redtusk']) workbook = renamed(workbook, from, `New ${from}`);
  expect(standings(drawn(workbook))['New Redtusk']).toMatchObject({ Won: 1, Lost: 1 });
  for (let i = 0; i < 4; i++) workbook = undone(workbook);
  expect(tables(workbook)).toEqual(tables(SAMPLE));
});

test('orders follow, however the name was typed, and a longer name that holds it is left', () => {
  const ordered = edit(sample('Special Circumstances'), {
    'Territories/12/1': {},
    'Orders/': { Banner: 'home army', Route: '2/1;3/1; 12/1' },
  });
  const after = renamed(renamed(ordered, '2/1', 'Mill'), 'HOME ARMY', 'Militia');
  expect(records(after, 'Orders')).toMatchObject([{ Banner: 'Militia', Route: 'Mill; 3/1; 12/1' }]);
  expect(records(undone(undone(after)), 'Orders')).toEqual(records(ordered, 'Orders'));
});

test('a player keeps their letter, and a name may change in its capitals alone', () => {
  expect(row(renamed(sample('Special Circumstances'), 'Valdoria', 'Tarn'), 'Players', 'Tarn').Letter).toBe('V');
  expect(row(renamed(SAMPLE, 'Aldmark', 'ALDMARK'), 'Territories', 'Larkfield').Owner).toBe('ALDMARK');
});

test.each([
  ['Tarn', 'V'],
  ['12/7', 'V'],
  ['Zembla', ''],
])('a blank Letter follows the new name %s only if that gives one that is free', (to, letter) => {
  const blank = edit(sample('Special Circumstances'), { 'Players/Valdoria': { Letter: '' } });
  const after = renamed(blank, 'Valdoria', to);
  expect(row(after, 'Players', to).Letter).toBe(letter);
  done(after, { action: 'check' });
  expect(tables(undone(after))).toEqual(tables(blank));
});

test('where two things share the name, the organiser says which', () => {
  const shared = renamed(SAMPLE, 'Highgarth', 'Aldmark');
  expect(run(shared, request('Aldmark', 'Capital')).question.options).toEqual(['Player', 'Territory']);
  const { workbook } = done(shared, { ...request('Aldmark', 'Capital'), answers: ['Territory'] });
  expect(row(workbook, 'Players', 'Aldmark').HQ).toBe('Capital');
});

test.each([
  ['Aldmrak', 'New', /Did you mean Aldmark/],
  ['Aldmark', ' ', /blank/],
  ['Aldmark', 'Aldmark', /already/],
  ['Aldmark', 'redtusk', /already/],
  ['Foresters', 'Redtusk', /already/],
  ['Aldmark', 'A; B', /semicolon/],
  ['Aldmark', '#REF!', /error/],
  ['Aldmark', 'x'.repeat(201), /at most 200/],
])('renaming %s to "%s" is refused', (from, to, message) => {
  expect(refused(SAMPLE, request(from, to)).join()).toMatch(message);
});

test.each(READINGS)('hostile names stay text, there and back, where plain text is %o', (plainText) => {
  const host = sampleClub('Border Princes', { plainText });
  const before = host.values();
  for (const [i, name] of HOSTILE.entries()) {
    host.use('Rename', HOSTILE[i - 1] ?? 'Aldmark', name, 'OK');
    expect(mentions(host.values(), name)).toBe(mentions(before, 'Aldmark'));
    expect(formulasIn(host)).toEqual([]);
  }
  for (const _ of HOSTILE) host.use('Undo Last Action', 'OK');
  expect(tables(host.values())).toEqual(tables(before));
});
