import { describe, expect, test } from 'vitest';
import { places, war } from '../rules/border-princes/fixtures.js';
import { asked, cellOf, refusal, resolved } from '../rules/resolving.js';
import { done, edit, run, sample } from '../support/campaign.js';

const COMPASS = {
  NW: [-1, -1],
  N: [0, -1],
  NE: [1, -1],
  W: [-1, 0],
  E: [1, 0],
  SW: [-1, 1],
  S: [0, 1],
  SE: [1, 1],
  Far: [2, 0],
  Deep: [0, 2],
};

/** Blue's empty land all round Ford, so that the places offered to the beaten Blue 1 are Ford's neighbours. */
function gridAround(grid, x, y) {
  const others = Object.entries(COMPASS).map(([name, [dx, dy]]) => [name, ['Blue', '', { x: x + dx, y: y + dy }]]);
  return war({ settings: { grid }, land: { Ford: ['Blue', '', { x, y }], ...Object.fromEntries(others) } });
}

const neighbours = (workbook) => asked(workbook).options.toSorted().join(' ');

describe('lists', () => {
  const oneWay = war({
    land: { Ford: ['Blue', 'Hill'], Hill: ['Blue'], Keep: ['Blue', 'Ford'], Far: ['Blue', 'Hill'] },
  });

  test('a border counts whichever row lists it', () => {
    expect(neighbours(oneWay)).toBe('Hill Keep');
  });

  test('a one-way border is only a warning', () => {
    const warnings = done(oneWay, { action: 'check' }).warnings.filter(({ sheet }) => sheet === 'Territories');
    expect(warnings.map(({ cell }) => cell)).toEqual(['C2', 'C4', 'C5']);
  });

  test('spaces, case, repeats and the territory’s own name do no harm', () => {
    expect(neighbours(edit(oneWay, { 'Territories/Ford': { Adjacent: ' hill ;;HILL; Ford;' } }))).toBe('Hill Keep');
  });

  test('a misspelt neighbour is refused, since it could hide a refuge', () => {
    const before = edit(oneWay, { 'Territories/Ford': { Adjacent: 'Hilll' } });
    expect(refusal(before)).toContain(cellOf(before, 'Territories', 'Ford', 'Adjacent'));
  });
});

describe('the Grid setting', () => {
  test.each([
    ['Square 4', 3, 3, 'E N S W'],
    ['Square 4', 0, -1, 'E N S W'],
    ['Square 8', 3, 3, 'E N NE NW S SE SW W'],
    ['Square 8', -1, 0, 'E N NE NW S SE SW W'],
    ['Hex', 3, 2, 'E N NW S SW W'],
    ['Hex', 3, 3, 'E N NE S SE W'],
    ['Hex', 0, 0, 'E N NW S SW W'],
    ['Hex', 0, -1, 'E N NE S SE W'],
    ['Hex', -4, -2, 'E N NW S SW W'],
    ['Hex', -1, -3, 'E N NE S SE W'],
    ['Hex columns, even low', 2, 2, 'E N S SE SW W'],
    ['Hex columns, even low', 3, 2, 'E N NE NW S W'],
    ['Hex columns, even low', 0, -1, 'E N S SE SW W'],
    ['Hex columns, even low', -1, 0, 'E N NE NW S W'],
    ['Hex columns, odd low', 2, 2, 'E N NE NW S W'],
    ['hex columns odd low', -3, 3, 'E N S SE SW W'],
  ])('on %s, the neighbours of %i, %i are %s', (grid, x, y, expected) => {
    expect(neighbours(gridAround(grid, x, y))).toBe(expected);
  });

  test.each(['None', ''])('"%s" makes no neighbours', (grid) => {
    expect(places(resolved(gridAround(grid, 3, 3)))['Blue 1']).toBe('');
  });

  test('lists add to the grid, and can reach a territory that is off it', () => {
    const before = edit(gridAround('Square 4', 3, 3), {
      'Territories/Ford': { Adjacent: 'Far; N' },
      'Territories/Isle': { Owner: 'Blue', Adjacent: 'Ford' },
    });
    expect(neighbours(before)).toBe('E Far Isle N S W');
  });

  test.each([
    [2, { W: 'A', Ford: 'b', E: ' C ' }],
    [26, { W: 'Y', Ford: 'Z', E: 'AA' }],
  ])('around column %i, X may be a letter', (x, letters) => {
    const edits = Object.entries(letters).map(([name, X]) => [`Territories/${name}`, { X }]);
    expect(neighbours(edit(gridAround('Hex columns, even low', x, 2), Object.fromEntries(edits)))).toBe(
      'E N S SE SW W',
    );
  });

  test.each(['east', 'C3'])('an X of %s is no column, and is refused at its cell', (X) => {
    const before = edit(gridAround('Hex columns, odd low', 2, 2), { 'Territories/E': { X } });
    expect(refusal(before)).toContain(cellOf(before, 'Territories', 'E', 'X'));
  });

  test('a fractional X beside the battle is refused at its cell', () => {
    const before = edit(gridAround('Hex', 3, 3), { 'Territories/E': { X: 3.5 } });
    expect(refusal(before)).toContain(cellOf(before, 'Territories', 'E', 'X'));
  });

  test('an unknown grid is refused, naming the kinds', () => {
    expect(refusal(gridAround('Triangles', 3, 3))).toMatch(/Square 4, Square 8, Hex, .*even low.* or .*odd low/);
  });
});

test('a map with no borders at all gets a warning, since its column may be under another name', () => {
  const workbook = sample("The Numbers' Game");
  workbook.Territories[0][workbook.Territories[0].indexOf('Adjacent')] = 'Roads';
  expect(run(workbook, { action: 'check' }).warnings[0].message).toMatch(/No territory has a neighbour/);
});
