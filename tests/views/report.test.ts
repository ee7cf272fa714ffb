import { expect, test } from 'vitest';
import { newCampaign, report } from '../../dist/node/index.js';
import { done, playOut, sample } from '../support/built.js';
import { edit } from '../support/campaign.js';
import { club, HOSTILE } from '../support/club.js';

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
    report(workbook, turn)
      .join('\n')
      .split('## ')
      .find((text) => text.startsWith(heading)) ?? ''
  );
}

test('the report has battles, land changing hands, standings and games owed', () => {
  expect(section(FOUGHT, 'Battles')).toMatch(/B2: .*\n- B3: .*Boar Riders beats Bridge Guard/);
  expect(section(FOUGHT, 'Battles')).not.toContain('B1');
  expect(section(FOUGHT, 'Land')).toContain('Redtusk takes control of Kingsbridge from Aldmark');
  expect(section(FOUGHT, 'Standings')).toMatch(/- 1st \*\*Redtusk\*\*: 9 territories/);
  expect(section(FOUGHT, 'Games owed').match(/owe B\d/g)).toEqual(['owe B4', 'owe B5']);
});

test('just after End Turn, it is of the turn that ended, with the banners raised and lost', () => {
  expect(report(ENDED)[0]).toMatch(/^# The War of the Two Fords: turn 4\n/);
  expect(section(ENDED, 'Banners')).toMatch(/is Disbanded/);
  expect(section(ENDED, 'Banners')).toMatch(/is raised at Wanhallow/);
});

test('an earlier turn can be asked for, and a later one is refused', () => {
  const later = play(ENDED, { action: 'end-turn' });
  expect(section(later, 'Battles', 4)).toContain('B3');
  expect(report(later, 4)).toEqual(report(ENDED, 4));
  expect(() => report(ENDED, 6)).toThrow(/only turn 5/);
});

test('what was undone is no news, and nor is a new name', () => {
  expect(report(done(FOUGHT, { action: 'undo' }).workbook)).toEqual(report(SAMPLE));
  expect(section(play(SAMPLE, { action: 'rename', from: 'Aldmark', to: 'Newmark' }), 'Land')).not.toContain('Newmark');
});

test('names stay plain text, and mention no one', () => {
  const names = ['Aldmark', 'Redtusk', 'Kingsbridge', 'Boar Riders', 'Bridge Guard', 'Stonehold', 'The Pale Court'];
  const hostile = [...HOSTILE, '[a](http://b.example)', '<@1> `c` __d__ ||e||'];
  const renamed = play(SAMPLE, ...names.map((from, i) => ({ action: 'rename', from, to: hostile[i] })));
  const text = report(play(renamed, { action: 'resolve', battle: 'B3' })).join('\n');
  const unescaped = text.replace(/\\./g, '').replace(/^(- (?:Joint )?\d+\w\w )\*\*(.*)\*\*:/gm, '$1$2');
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
  for (const part of report(edit(SAMPLE, edits))) expect(part.length).toBeLessThan(2000);
});

test('the menu shows each part in turn, and writes nothing', () => {
  const [host, parts] = [club(ENDED), report(ENDED)];
  const shown = host.use('Turn Report', ...parts.slice(1).map(() => 'OK'));
  for (const [i, part] of parts.entries()) expect(shown[i].text).toContain(part);
  expect(host.calls.writes).toBe(0);
});
