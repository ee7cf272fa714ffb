import { expect, test } from 'vitest';
import { places, war } from '../rules/border-princes/fixtures.js';
import { asked, cellOf, refusal, resolved } from '../rules/resolving.js';
import { done } from '../support/campaign.js';

const land = { Ford: ['Blue', 'Inn; Mine'], Inn: ['Green', 'Ford'], Mine: ['Gold', 'Ford'] };
const allied = (lists) =>
  war({ land, players: ['Red', 'Blue', 'Green', 'Gold'].map((name) => ({ name, allies: lists[name] })) });
const refuge = (lists) => places(resolved(allied(lists)))['Blue 1'];

test('with no alliance, everyone else is an enemy', () => {
  expect(refuge({})).toBe('');
});

test.each([{ Blue: 'Green' }, { Green: 'Blue' }, { Blue: 'Green', Green: 'Blue' }])(
  'an alliance counts when listed as %o',
  (lists) => {
    expect(refuge(lists)).toBe('Inn');
  },
);

test('an ally’s ally is an enemy', () => {
  expect(refuge({ Green: 'Blue; Gold' })).toBe('Inn');
});

test('a player may have several allies', () => {
  expect(asked(allied({ Blue: 'green ; GOLD' })).options).toEqual(['Inn', 'Mine']);
});

test('an alliance listed by one side stops a battle between them', () => {
  expect(refusal(allied({ Blue: 'Red' }))).toContain('allies');
});

test('a one-way alliance is a warning at the row that lists it', () => {
  const before = allied({ Blue: 'Green' });
  const { warnings } = done(before, { action: 'check' });
  expect(warnings.map(({ sheet, cell }) => `${sheet}!${cell}`)).toEqual([cellOf(before, 'Players', 'Blue', 'Allies')]);
});

test('a misspelt ally is refused, not taken for an enemy', () => {
  const before = allied({ Blue: 'Grean' });
  expect(refusal(before)).toContain(cellOf(before, 'Players', 'Blue', 'Allies'));
});
