// The build that is published as an Editor add-on, in two clubs' spreadsheets at once.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromWorkbook } from '../../src/stand-in/workbook.js';
import { done } from '../support/built.js';
import { sampleClub } from '../support/club.js';
import { ADDRESS, pagesClub, withPages } from '../support/pages.js';
import { BORDER_PRINCES, entries, expectSameTables, RESOLVE, skirmish, spot } from '../support/skirmish.js';
import { attach } from '../support/spreadsheet.js';
import { warmContext } from '../support/warm-context.js';
import { HOOK, webhookOf } from '../support/webhook.js';

execFileSync(process.execPath, ['scripts/add-on.mjs']);
const ADD_ON = warmContext(readFileSync('dist/add-on/Code.js', 'utf8'));
const START = skirmish(BORDER_PRINCES);
const FOUGHT = done(START, RESOLVE).workbook;

/** Two spreadsheets, used from one account. */
function twoClubs(make = () => fromWorkbook(START)) {
  const addOn = { id: 'add-on' };
  const [north, south] = ['north', 'south'].map((id) => withPages(attach({ ...make(), id }, { addOn }, ADD_ON)));
  return { addOn, north, south };
}

/** Runs `other` once, at the host's first call that matches. */
function atCall(host, pattern, other) {
  let found = false;
  host.options.onCall = (_, call) => {
    if (found || !pattern.test(call)) return;
    found = true;
    other();
  };
}

test('its manifest asks for the two narrow permissions, and has no web app', () => {
  const { oauthScopes, webapp } = JSON.parse(readFileSync('dist/add-on/appsscript.json', 'utf8'));
  expect(oauthScopes.map((scope) => scope.split('/').pop())).toEqual([
    'spreadsheets.currentonly',
    'script.container.ui',
  ]);
  expect(webapp).toBeUndefined();
});

test('its menu is under Extensions, even before permission is given', () => {
  const { north } = twoClubs();
  north.open('NONE');
  expect(north.menus.map(({ label }) => label)).toEqual(['Extensions']);
});

describe('in the middle of one club’s action', () => {
  test('another club resolves a battle without waiting', () => {
    const { north, south } = twoClubs();
    atCall(north, /setValues? Log/, () => south.use('Resolve Battle', 'OK'));
    north.use('Resolve Battle', 'OK');
    for (const club of [north, south]) expectSameTables(club.values(), FOUGHT);
  });

  test('someone in the same club is asked to wait', () => {
    const { addOn, north, south } = twoClubs();
    const told = [];
    const second = attach(north.book, { addOn, account: 'second organiser' }, ADD_ON);
    atCall(north, /setValues? Log/, () => told.push(second.use('Resolve Battle').at(-1).text));
    north.use('Resolve Battle', 'OK');
    expect([told, entries(north.values())]).toEqual([
      [expect.stringContaining('still running')],
      ['Resolve Battle: Done'],
    ]);
    expect(south.values()).toEqual(START);
  });

  test('another club’s self-test passes, and does not spoil the first one’s', () => {
    const { north, south } = twoClubs();
    const reports = [];
    atCall(north, /Properties.getProperty/, () => reports.push(south.use('Run Self-Test').at(-1).text));
    reports.push(north.use('Run Self-Test').at(-1).text);
    expect(reports).toEqual(Array(2).fill(expect.stringMatching(/^All \d+ checks passed/)));
  });
});

test('replies that one club’s click left unfinished are offered again there, and never in another club', () => {
  const { north, south } = twoClubs();
  let now = 0;
  north.options.now = () => now;
  north.use('Rename', () => {
    now += 310_000;
    return 'Elm';
  });
  expect(south.use('Rename', 'CANCEL')[0].text).not.toContain('You had got this far');
  north.use('Rename', 'YES', 'Oak', 'OK');
  expect(entries(north.values())).toEqual(['Rename: Done']);
});

test('opening the file and playing use none of the properties and caches that all clubs share', () => {
  const { addOn, north } = twoClubs();
  north.use('Resolve Battle', 'OK');
  north.use('End Turn', 'OK');
  north.use('Undo Last Action', 'OK');
  expect(entries(north.values())).toHaveLength(3);
  expect(addOn).toEqual({ id: 'add-on' });
});

test('Player Pages says that it needs the pasted script, and nothing is stored or served', () => {
  const { addOn, north } = twoClubs();
  north.use('Player Pages');
  expect(north.pages.at(-1).html).toContain('need the pasted script');
  expect(north.setUp({ on: true, address: ADDRESS }).problems[0].message).toContain('need the pasted script');
  expect([north.values(), addOn]).toEqual([START, { id: 'add-on' }]);
  expect(north.get({ k: '0'.repeat(32) }).kind).toBe('text');
});

describe('in a spreadsheet whose pasted script has pages on', () => {
  function both(workbook = START) {
    const pasted = pagesClub(workbook);
    return { pasted, added: attach(pasted.book, { addOn: { id: 'add-on' } }, ADD_ON) };
  }

  test.each([['Resolve Battle'], ['Run Orders'], ['End Turn'], ['Repair Sheets', 'OK']])(
    'the add-on’s %s changes nothing, and says which menu to use',
    (label, ...replies) => {
      const { pasted, added } = both();
      const before = structuredClone(pasted.book);
      const { cell } = spot(pasted.values(), 'Campaign', 'Player pages', 'Value');
      expect(added.use(label, ...replies).at(-1).text).toMatch(new RegExp(`${cell}.*Use the Marchwarden menu`, 's'));
      expect(pasted.book).toEqual(before);
    },
  );

  test('the add-on leaves a phone’s tick to the pasted script', () => {
    const { pasted, added } = both(sampleClub().values());
    const { row, column } = spot(pasted.values(), 'Battles', 'B3', 'Resolve');
    added.edit('Battles', row, column, true);
    expect(added.calls.writes).toBe(0);
    pasted.edit('Battles', row, column, true);
    expect(pasted.row('Battles', 'B3').Question).toContain('fall back');
  });

  test('the add-on works again once the cell says Off', () => {
    const { pasted, added } = both();
    pasted.put('Campaign', 'Player pages', { Value: 'Off' });
    added.use('Resolve Battle', 'OK');
    expect(pasted.row('Battles', 'B1').Status).toBe('Resolved');
  });
});

test('a phone resolves a battle through the add-on', () => {
  const { north } = twoClubs(() => sampleClub().book);
  const at = (header) => spot(north.values(), 'Battles', 'B3', header);
  north.edit('Battles', at('Resolve').row, at('Resolve').column, true);
  for (const answer of ["Abbot's Mill", 'Larkfield', 'Apply'])
    north.edit('Battles', at('Answer').row, at('Answer').column, answer);
  expect(entries(north.values()).at(-1)).toBe('Resolve Battle: Done');
});

test('each club has its own webhook, though one account uses both', () => {
  const { north, south } = twoClubs();
  webhookOf(north, HOOK);
  expect(webhookOf(south).webhook).toBe('');
  webhookOf(south, `${HOOK}2`);
  webhookOf(north, '');
  expect([north, south].map((club) => webhookOf(club).webhook)).toEqual(['', `${HOOK}2`]);
});
