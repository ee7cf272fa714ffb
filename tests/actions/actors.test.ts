import { describe, expect, test } from 'vitest';
import { submit } from '../../src/actions/submit.js';
import { view } from '../../src/views/view.js';
import { edit, playOut, records, row, sample, tables } from '../support/campaign.js';
import { memoryStore } from '../support/memory-store.js';

const PRINCES = sample('Border Princes');
const B4 = { action: 'resolve', battle: 'B4' };

/** A campaign that several people use. B4 is The Pale Court against Aldmark, who needs its ally Stonehold. */
function shared(workbook = PRINCES) {
  const store = memoryStore(workbook);
  const as = (player, command, more = {}) =>
    submit(store, {
      actor: player ? { player } : 'organiser',
      face: 'Page',
      command,
      answers: [],
      keeping: 'recall',
      ...more,
    });
  const answer = (player, command, option) => {
    const { key } = as(null, command).question;
    return as(player, command, { answers: [{ key, option }] });
  };
  return {
    store,
    as,
    answer,
    unchanged: () => expect(tables(store.grids, ['Answers'])).toEqual(tables(workbook, ['Answers'])),
  };
}
const refusal = (step) => step.problems?.[0].message;

describe('a player is refused', () => {
  test.each([
    { action: 'cancel', battle: 'B4' },
    { action: 'run-orders' },
    { action: 'end-turn' },
    { action: 'undo' },
    { action: 'retire-player', player: 'Aldmark', heir: '' },
    { action: 'add-player', player: 'Newcomer' },
    { action: 'rename', from: 'Aldmark', to: 'Oldmark' },
  ])('$action', (command) => {
    const { as, unchanged } = shared();
    for (const confirmed of [undefined, true])
      expect(refusal(as('Aldmark', command, { confirmed }))).toMatch(/is only for the organiser\.$/);
    unchanged();
  });

  test.each([B4, { action: 'enter-battle', battle: 'B4', fields: { attackerVp: '9' } }])(
    '$action of another’s battle',
    (command) => {
      const { as, unchanged } = shared();
      expect(refusal(as('Redtusk', command, { confirmed: true }))).toContain('those who fight this battle');
      unchanged();
    },
  );

  test('a new battle between others, and a change of sides in their own', () => {
    const { as } = shared();
    const fields = { territory: 'Kingsbridge', attacker: 'Boar Riders', defender: 'Foresters' };
    expect(refusal(as('Stonehold', { action: 'enter-battle', fields }))).toContain('those who fight');
    expect(refusal(as('Aldmark', { action: 'enter-battle', battle: 'B3', fields }))).toContain('Only the organiser');
  });

  test('an answer or a roll that is another’s to give', () => {
    const { answer, as } = shared();
    expect(refusal(answer('The Pale Court', B4, 'Eagle Pass'))).toMatch(/^It is for Aldmark to answer/);
    expect(refusal(as('Aldmark', B4, { answers: ['Eagle Pass', 'Yes'], keeping: undefined }))).toMatch(
      /^It is for Stonehold/,
    );
    const check = { action: 'resolve', battle: 'B3' };
    expect(refusal(shared(sample("The Numbers' Game")).as('Iron Synod', check, { roll: true }))).toMatch(
      /^It is for Greenwarden/,
    );
  });

  test.each([{ player: 'Nobody' }, {}, 'Organiser', null])('as %j, who is no player', (actor) => {
    expect(refusal(shared().as(null, B4, { actor }))).toContain('There is no player');
  });

  test('once they have retired', () => {
    expect(refusal(shared(edit(PRINCES, { 'Players/Aldmark': { Retired: 3 } })).as('Aldmark', B4))).toContain(
      'has retired',
    );
  });
});

test('each player gives their own answers, and one who fought applies the ruling', () => {
  const { as, answer, store } = shared();
  expect(refusal(as('Stonehold', B4))).toContain('those who fight');
  answer('Aldmark', B4, 'Eagle Pass');
  expect(view(store, { player: 'Stonehold' }).questions).toMatchObject([{ command: B4, options: ['Yes', 'No'] }]);
  expect(view(store, { player: 'Aldmark' }).questions).toEqual([]);

  const { fingerprint: confirmed } = answer('Stonehold', B4, 'Yes');
  expect(refusal(as('Stonehold', B4, { confirmed }))).toContain('those who fight');
  expect(as('The Pale Court', B4, { forget: 'all' }).status).toBe('preview');
  expect(as('The Pale Court', B4, { confirmed }).status).toBe('done');
  expect(records(store.grids, 'Log')[0].Who).toBe('The Pale Court (Page)');
});

test('a player sees, and gives orders for, only what is theirs', () => {
  const { as, store } = shared();
  expect(view(store, { player: 'Aldmark' }).battles.map(({ name }) => name)).toEqual(['B3', 'B4']);
  expect(as('Aldmark', { action: 'resolve' }).question).toMatchObject({ player: 'Aldmark', options: ['B3', 'B4'] });
  expect(as('Stonehold', { action: 'give-order' }).question.options).toEqual(['Deep Delvers', 'Pass Wardens']);
  as('Stonehold', { action: 'give-order' }, { answers: ['Deep Delvers', 'Hold'], confirmed: true });
  expect(['Stonehold', 'Aldmark'].map((player) => view(store, { player }).orders.length)).toEqual([1, 0]);
});

test('no one can pass off a number as Marchwarden’s roll', () => {
  const { as, store } = shared(sample("The Numbers' Game"));
  const command = { action: 'resolve', battle: 'B3' };
  as(null, command, { answers: [{ key: as(null, command).question.key, option: '2', rolled: [1, 1] }] });
  expect(records(store.grids, 'Answers')[0]).toMatchObject({ Answer: '2', Rolled: '' });
});

test('a player named Organiser is just a player', () => {
  const { as, answer, store } = shared(
    playOut(PRINCES, { action: 'rename', from: 'Aldmark', to: 'Organiser' }).workbook,
  );
  expect(refusal(as('Organiser', { action: 'undo' }))).toContain('only for the organiser');
  expect(refusal(answer('Organiser', { action: 'retire-player' }, 'Redtusk'))).toContain('only for the organiser');
  expect(answer('Organiser', B4, 'Eagle Pass').question.player).toBe('Stonehold');
  expect(records(store.grids, 'Answers').map(({ Player }) => Player)).toEqual(['', 'Organiser', 'Stonehold']);
  expect(row(store.grids, 'Players', 'Redtusk').Retired).toBe('');
});

test.each([
  { answers: [{ option: 'nonsense' }] },
  { answers: [{ option: 'No' }] },
  { keeping: 'keep', answers: ['Eagle Pass'] },
  { forget: 'all', answers: [{ option: 'No' }] },
])('a player cannot spoil an ally’s answer with %j', (more) => {
  const { as, answer, store } = shared();
  const { key } = answer('Aldmark', B4, 'Eagle Pass').question;
  answer('Stonehold', B4, 'Yes');
  as('Aldmark', B4, { ...more, answers: more.answers.map((given) => (given.option ? { ...given, key } : given)) });
  expect(records(store.grids, 'Answers').find(({ Key }) => Key === key).Answer).toBe('Yes');
});
