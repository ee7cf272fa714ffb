import { expect, test } from 'vitest';
import { newCampaign, report } from '../../dist/node/index.js';
import { messagesOf } from '../../src/views/markdown.js';
import { done, playOut, sample } from '../support/built.js';
import { edit } from '../support/campaign.js';
import { club, HOSTILE, reportShown } from '../support/club.js';

const SAMPLE = sample('Border Princes');
const play = (workbook, ...requests) => requests.reduce((now, request) => playOut(now, request).workbook, workbook);
const FOUGHT = play(SAMPLE, { action: 'resolve', battle: 'B3' });
const ENDED = play(
  FOUGHT,
  { action: 'resolve', battle: 'B4' },
  { action: 'cancel', battle: 'B5' },
  { action: 'end-turn' },
);

function section(workbook, heading, turn) {
  return (
    report(workbook, turn, { full: true })
      .join('\n')
      .split('### ')
      .find((text) => text.startsWith(heading)) ?? ''
  );
}

test('the report has battles, land changing hands, standings and games owed', () => {
  expect(section(FOUGHT, 'Games')).toMatch(/Redtusk beat Aldmark \d+–\d+ at Kingsbridge and took it/);
  expect(section(FOUGHT, 'In full: Battles')).toMatch(/B2: .*\n- B3: .*Boar Riders beats Bridge Guard/);
  expect(section(FOUGHT, 'In full: Battles')).not.toContain('B1');
  expect(section(FOUGHT, 'In full: Land')).toContain('Redtusk takes control of Kingsbridge from Aldmark');
  expect(section(FOUGHT, 'Table')).toMatch(/- 1st \*\*Redtusk\*\*: .*9 territories/);
  expect(section(FOUGHT, 'In full: Games owed').match(/owe B\d/g)).toEqual(['owe B4', 'owe B5']);
});

test('just after End Turn, it is of the turn that ended, with the banners raised and lost', () => {
  expect(report(ENDED)[0]).toMatch(/^# The War of the Two Fords: turn 4\n/);
  expect(section(ENDED, 'In full: Banners')).toMatch(/is Disbanded/);
  expect(section(ENDED, 'In full: Banners')).toMatch(/is raised at Wanhallow/);
});

test('an earlier turn can be asked for, and a later one is refused', () => {
  const later = play(ENDED, { action: 'end-turn' });
  expect(section(later, 'In full: Battles', 4)).toContain('B3');
  expect(report(later, 4)).toEqual(report(ENDED, 4));
  expect(() => report(ENDED, 6)).toThrow(/only turn 5/);
});

test('what was undone is no news, and nor is a new name', () => {
  expect(report(done(FOUGHT, { action: 'undo' }).workbook)).toEqual(report(SAMPLE));
  expect(section(play(SAMPLE, { action: 'rename', from: 'Aldmark', to: 'Newmark' }), 'Elsewhere')).not.toContain(
    'Newmark',
  );
});

test('names stay plain text, and mention no one', () => {
  const names = ['Aldmark', 'Redtusk', 'Kingsbridge', 'Boar Riders', 'Bridge Guard', 'Stonehold', 'The Pale Court'];
  const hostile = [...HOSTILE, '[a](http://b.example)', '<@1> `c` __d__ ||e||'];
  const renamed = play(SAMPLE, ...names.map((from, i) => ({ action: 'rename', from, to: hostile[i] })));
  const text = report(play(renamed, { action: 'resolve', battle: 'B3' }), undefined, { full: true }).join('\n');
  const unescaped = text
    .replace(/\\./g, '')
    .replace(/^> /gm, '')
    .replace(/^(- =?\d+\w\w )\*\*(.*)\*\*:/gm, '$1$2');
  expect(unescaped).not.toMatch(/[*_`|[\]<>]|@\w/);
  for (const name of hostile) expect(text.replace(/\\(.)/g, '$1').replaceAll('\u200b', '')).toContain(name);
});

test('a long report comes in parts under 2,000 characters, and loses nothing', () => {
  const players = Array.from({ length: 30 }, (_, i) => `${'*'.repeat(150)}${i}x`);
  const parts = report(newCampaign({ ruleset: "The Numbers' Game", players, name: '_'.repeat(200), seed: 1 }));
  expect(parts.length).toBeGreaterThan(3);
  for (const part of parts) expect(part.length).toBeLessThan(2000);
  expect(parts.join().match(/\dx\*\*/g)).toHaveLength(30);
});

test.each([
  ['Result', { 'Battles/B2': { Result: `${'*'.repeat(3000)} ${'🐉@ '.repeat(1000)}` } }],
  ['name', { [`Players/${'*'.repeat(200)}`]: {} }],
])('a very long %s typed into a cell makes no part too long', (_, edits) => {
  for (const part of report(edit(SAMPLE, edits), undefined, { full: true })) expect(part.length).toBeLessThan(2000);
});

test('the plain report says the same with no Markdown, and the rulings come only when asked for', () => {
  const [text] = report(ENDED, 4, { plain: true });
  expect(text).toMatch(/^The War of the Two Fords: turn 4\n.*\nGAMES\n• .*\nTABLE\n=1st Redtusk: /s);
  expect(text).not.toMatch(/[#*\\]|Boar Riders beats/);
  expect(report(ENDED, 4, { plain: true, full: true }).join()).toContain('Boar Riders beats');
});

test('the menu’s dialog comes with the news, and writes nothing', () => {
  const host = club(ENDED);
  expect(messagesOf(reportShown(host))).toEqual(report(ENDED));
  expect(host.calls.writes).toBe(0);
});
