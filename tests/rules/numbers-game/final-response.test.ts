import { expect, test } from 'vitest';
import { played } from '../offers.js';
import { attack } from './fixtures.js';

const key = (kind) => JSON.stringify([kind, { Territories: 'Mill' }]);
const PICK = { key: key('response'), option: 'Fighting Retreat' };
const FINAL = [
  { ...PICK, rolled: [] },
  { key: key('CMD check'), option: '12', rolled: [6, 6] },
];

function ownerAfter(cells, answers) {
  const workbook = attack({ pointsMoved: 40, apd: 5, aps: 8, ...cells });
  return played(workbook, { action: 'resolve' }, answers).campaign.territories.find('Mill').owner.name;
}

test.each(['Standing Firm', "Coward's Way"])('%s cannot be typed over a Response that led to a roll', (response) => {
  expect(() => ownerAfter({ response }, FINAL)).toThrow('The Response Fighting Retreat has led to a roll');
});

test.each(['', 'Fighting Retreat'])('with "%s" in the row, that Response and its roll stand', (response) => {
  expect(ownerAfter({ response }, FINAL)).toBe('Red');
});

test('a Response that led to no roll can be typed over', () => {
  expect(ownerAfter({ response: 'Standing Firm' }, [PICK])).toBe('Blue');
});

test('a defender who is no longer outnumbered stands firm', () => {
  expect(ownerAfter({ pointsMoved: 30, response: 'Standing Firm' }, FINAL)).toBe('Blue');
});
