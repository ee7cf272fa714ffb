import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { createHost } from '../../src/stand-in/host.js';
import { fromWorkbook, toWorkbook } from '../../src/stand-in/workbook.js';
import { playOut, sample } from '../support/built.js';
import { edit } from '../support/campaign.js';
import { club, formulasIn, sampleClub } from '../support/club.js';

const SAMPLE = sample('Border Princes');
const REDRAW = 'Redraw Map and Standings';
const shown = (workbook) => workbook['This Turn'].join('\n');
const drawn = ({ Standings, 'This Turn': thisTurn }) => ({ Standings, thisTurn });

function redrawn(workbook) {
  const host = club(workbook);
  host.use(REDRAW);
  return host.values();
}

test('a sample has it near the front, and Check does not warn of its name', () => {
  expect(Object.keys(sampleClub().values()).slice(0, 2)).toEqual(['Start Here', 'This Turn']);
  expect(sampleClub().use('Check Campaign')[0].text).not.toContain('This Turn');
});

test.each([[[REDRAW]], [['Repair Sheets', 'OK']]])("%s adds it, and leaves a club's own alone", (clicks) => {
  const { 'This Turn': _, ...bare } = SAMPLE;
  const [lacking, own] = [club(bare), club({ ...bare, 'This Turn': [['Pizza at eight']] })];
  lacking.use(...clicks);
  expect(shown(lacking.values())).toBe(shown(SAMPLE));
  expect(own.use(...clicks).at(-1).text).toContain("The This Turn sheet is the club's own");
  expect(shown(own.values())).toBe('Pizza at eight');
});

test('every action leaves it and Standings as Redraw would', () => {
  let workbook = SAMPLE;
  for (const request of [
    { action: 'resolve', battle: 'B3' },
    { action: 'rename', from: 'Aldmark', to: '=SUM(1)' },
    { action: 'cancel', battle: 'B4' },
    { action: 'undo' },
    { action: 'end-turn', postpone: true },
    { action: 'cancel', battle: 'B5' },
  ]) {
    const before = shown(workbook);
    workbook = playOut(workbook, request).workbook;
    expect(shown(workbook), request.action).not.toBe(before);
    expect(drawn(workbook), request.action).toEqual(drawn(redrawn(workbook)));
  }
});

test('Run Orders reads Turn History again', () => {
  const changed = edit(SAMPLE, {
    'History/H1': { Territories: 77 },
    'Orders/O99': { Banner: 'Bridge Guard', Order: 'Hold' },
  });
  const { workbook } = playOut(changed, { action: 'run-orders' });
  expect(workbook.Standings.join()).toContain('77 · ');
});

test('a question is shown to its player until the battle is resolved', () => {
  const host = sampleClub();
  host.type('Battles', 'B3', { Resolve: true });
  host.use(REDRAW);
  expect(shown(host.values())).toMatch(
    /Aldmark\nGames:(?:\n• .*)+\nQuestions, on the Answers sheet:\n• .*Bridge Guard/,
  );
  while (host.offered('Battles', 'B3').length) host.type('Battles', 'B3', { Answer: host.offered('Battles', 'B3')[0] });
  expect(shown(host.values())).not.toMatch(/B3|Answers sheet/);
});

test('names stay text', () => {
  const host = club(edit(SAMPLE, { 'Players/=SUM(1)': {}, 'Players/12/7': {} }));
  host.use(REDRAW);
  expect(host.values()['This Turn'].flat()).toEqual(expect.arrayContaining(['=SUM(1)', '12/7']));
  expect(formulasIn(host)).toEqual([]);
});

test('it can be redrawn alone, with or without reading Orders', () => {
  const contents = `
    import { RULESETS } from './src/rules/rulesets.js';
    import { redrawThisTurn } from './src/sheets/cells/draw.js';
    import { Workbook } from './src/sheets/cells/workbook.js';
    import { withLock } from './src/sheets/run/lock.js';
    export const run = (unchanged) => withLock(() => redrawThisTurn(new Workbook(), RULESETS, [], unchanged));`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    globalName: 'alone',
    write: false,
  }).outputFiles;
  const book = fromWorkbook(edit(SAMPLE, { 'Orders/O99': { Banner: 'Bridge Guard', Order: 'Hold' } }));
  const host = createHost(book, bareContext(`${text}\nfunction main(unchanged) { alone.run(unchanged); }`));
  host.run('main', true);
  expect(host.trace.join()).not.toContain('Orders!');
  expect(shown(toWorkbook(book))).toBe(shown(SAMPLE));
  host.run('main', false);
  expect(shown(toWorkbook(book))).toContain('Orders: in (1 waiting to be run)');
  expect(host.trace.join()).not.toMatch(/(Map|Standings)!/);
});
