import { describe, expect, test } from 'vitest';
import {
  after,
  afterOrders,
  allied,
  asked,
  banner,
  CANCEL,
  column,
  END_TURN,
  empires,
  land,
  numbers,
  ordered,
  places,
  princes,
  UNDO,
} from '../rules/turn-fixtures.js';
import { done, records, refused, row, tables } from '../support/campaign.js';
import { open } from '../support/spreadsheet.js';

const retire = (player, heir) => ({ action: 'retire-player', player, heir });
const join = (player, territory) => ({ action: 'add-player', player, territory });
const ARMIES = { 'Red 1': 'West', 'Blue 1': 'East' };

describe.each([
  ['Border Princes', princes(ARMIES, allied('Green', 'Red'))],
  ["The Numbers' Game", numbers(allied('Green', 'Red'))],
  ['Special Circumstances', empires(ARMIES, allied('Green', 'Red'))],
])('in %s', (_, start) => {
  test.each(['Blue', ''])('a retiring player’s land goes to "%s", and their alliances end', (heir) => {
    const workbook = after(start, retire('Red', heir));
    expect(column(workbook, 'Territories', 'Owner')).toMatchObject({ NW: heir, West: heir, SW: heir });
    expect(records(workbook, 'Players')).toMatchObject([{ Retired: 3 }, {}, { Allies: '' }, {}]);
  });

  test('a joiner picks from the unclaimed land, and gets it', () => {
    expect(asked(start, join('Teal')).options).toEqual(expect.arrayContaining(['North', 'South']));
    expect(asked(start, join('Teal')).options).not.toContain('NW');
    expect(land(after(start, join('Teal'), 'South'), 'South').Owner).toBe('Teal');
  });

  test.each([retire('Red', 'Blue'), retire('Red', ''), join('Rose', 'South')])(
    '%o is logged, passes Check Campaign and can be undone',
    (request) => {
      const workbook = after(start, request);
      expect(records(workbook, 'Log').at(-1).Action).toMatch(/^(Retire|Add) Player$/);
      done(workbook, { action: 'check' });
      expect(tables(after(workbook, UNDO))).toEqual(tables(start));
    },
  );

  test('a retired player can come back, on the same row', () => {
    const workbook = after(after(start, retire('Red', '')), join('Red', 'SW'));
    expect(column(workbook, 'Players', 'Retired')).toEqual(column(start, 'Players', 'Retired'));
  });
});

test('the organiser is asked who leaves, and then who takes over', () => {
  expect(asked(princes(ARMIES), retire())).toEqual({ to: 'Organiser', options: ['Blue', 'Gold', 'Green', 'Red'] });
  expect(asked(princes(ARMIES), retire(), 'Red').options).toEqual([
    'Blue',
    'Gold',
    'Green',
    'Leave it as a non-player',
    'No one (unclaimed)',
  ]);
});

test.each([
  [retire('Redd', ''), /Did you mean Red/],
  [retire('Red', 'Red'), /another heir/],
  [join('red', 'South'), /already/],
  [join(' ', 'South'), /blank/],
  [join('A; B', 'South'), /semicolon/],
  [join('Teal', 'West'), /occupied or fought over/],
])('%o is refused', (request, reason) => {
  expect(refused(princes(ARMIES), request)[0]).toMatch(reason);
});

test('banners pass to the heir; with none they are disbanded, their orders are dropped, and none is raised again', () => {
  const start = ordered(princes(ARMIES), ['Red 1', 'Move', 'Cross']);
  expect(banner(after(start, retire('Red', 'Green')), 'Red 1')).toMatchObject({ Player: 'Green', Territory: 'West' });
  const nextTurn = after(after(start, retire('Red', '')), END_TURN);
  expect(records(nextTurn, 'Banners').filter(({ Player }) => Player === 'Red')).toMatchObject([
    { Status: 'Disbanded' },
  ]);
});

test('a retirement that makes a battle impossible says so', () => {
  const attacked = afterOrders(princes({ 'Red 1': 'Cross', 'Blue 1': 'East' }), ['Red 1', 'Move', 'East']);
  expect(done(attacked, retire('Red', 'Blue')).summary.join(' ')).toMatch(/B1 can no longer be fought/);
});

test('an heir takes over points on the march', () => {
  const handedOver = after(afterOrders(numbers(), ['West', 'Cross', 25]), retire('Red', 'Green'));
  expect(land(after(handedOver, CANCEL), 'West')).toMatchObject({ Owner: 'Green', Points: 40 });
});

test('the heir of a defender is named in the open battle’s row', () => {
  const handedOver = after(afterOrders(numbers(), ['West', 'Cross', 25]), retire('Blue', 'Green'));
  expect(refused(handedOver, END_TURN)[0]).not.toMatch(/Blue/);
});

test('an heir takes over captures, and a capture of the heir’s own land ends', () => {
  const byRed = { 'Captured By': 'Red', 'Captured In': 2 };
  const start = empires({}, { 'Territories/East': byRed, 'Territories/Cross': { Owner: 'Green', ...byRed } });
  const captors = column(after(start, retire('Red', 'Green')), 'Territories', 'Captured By');
  expect(captors).toMatchObject({ East: 'Green', Cross: '' });
});

test('a joiner gets an HQ and a banner, points, or an army and a letter of their own', () => {
  const request = join('Rose', 'South');
  const prince = after(princes(ARMIES), request);
  expect([row(prince, 'Players', 'Rose').HQ, places(prince)['Rose 1']]).toEqual(['South', 'South']);
  expect(land(after(numbers(), request), 'South').Points).toBe(50);
  const emperor = after(empires(ARMIES), request);
  expect([row(emperor, 'Players', 'Rose').Letter, banner(emperor, 'Rose 1').Brigades]).toEqual(['S', 10]);
});

test('points that a joiner takes over with a location are named', () => {
  expect(done(numbers(), join('Teal', 'SW')).summary.join(' ')).toMatch(/40 points/);
});

test('both actions work from the menu', () => {
  const sheet = open(princes(ARMIES));
  sheet.use('Add Player', 'Teal', 'South', 'OK');
  sheet.use('Retire Player', 'Red', 'Teal', 'OK');
  expect(column(sheet.values(), 'Territories', 'Owner')).toMatchObject({ South: 'Teal', West: 'Teal' });
});
