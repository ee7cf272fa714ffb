import { describe, expect, test } from 'vitest';
import { submit } from '../../src/actions/submit.js';
import {
  after,
  battles,
  blamed,
  END_TURN,
  ordered,
  RESOLVE,
  RUN_ORDERS,
  setting,
  UNDO,
} from '../rules/turn-fixtures.js';
import { edit, records, refused, row } from '../support/campaign.js';
import { memoryStore } from '../support/memory-store.js';
import { actions, asFactions, changed, fought, marches, question, rules } from './marches.js';

const take = (name, territory, player = 'Red') => ({ action: 'take', player, name, territory });
const send = (store, command, more) => submit(store, { actor: 'organiser', face: 'Panel', command, ...more });

describe('Take Action', () => {
  const works = (limit = '', ...more) =>
    marches({
      ...actions(`Wall|Own land|not Wall|${limit}`, 'Raid|Enemy land', 'Forage', 'Dig'),
      ...rules(
        'Wall|Player||Grain|-2',
        'Wall|||Add tag|Wall',
        'Raid|Owner||Grain|-9',
        'Forage|Player||Grain|D6',
        'Dig|Player||Ore|-1',
        ...more,
      ),
    });

  test('offers only the targets that fit, and may be paid for', () => {
    expect(question(works(), take('Wall')).options).toEqual(['Keep', 'Mill']);
    expect(changed(works('', 'Wall|Player|Village|Grain|-4'), take('Wall'))).toEqual({
      'Red Grain': 3,
      'Keep Tags': 'Wall',
    });
  });

  test('may cost the target’s owner more than they have', () => {
    expect(changed(works(), take('Raid'))).toEqual({ 'Blue Grain': 0 });
    expect(refused(works(), take('Raid', 'Vale'))[0]).toContain('enemy land in reach');
  });

  test('is priced by its rows with no dice, between them', () => {
    expect(refused(works('', 'Wall|Player||Grain|D6', 'Wall|Player||Grain|-4'), take('Wall', 'Keep'))[0]).toContain(
      'costs 6 Grain, and Red has 5',
    );
    expect(changed(works('', 'Wall|Player||Grain|2', 'Wall|Player||Grain|-5'), take('Wall', 'Keep'))['Red Grain']).toBe(
      0,
    );
    expect(refused(asFactions(works()), take('Dig'))[0]).toContain('West has 0');
    expect(refused(works(), take('Dig'))[0]).toContain('Red has none');
  });

  test.each([
    ['1 a turn', true],
    ['once in all', false],
  ])('keeps to a Limit of %s, which Undo gives back', (limit, renews) => {
    const built = after(works(limit), take('Wall', 'Keep'));
    expect(refused(built, take('Wall', 'Mill'))[0]).toContain('Limit');
    expect(changed(built, take('Wall', 'Vale', 'Blue'))).toHaveProperty('Vale Tags');
    expect(changed(after(built, UNDO), take('Wall', 'Mill'))).toHaveProperty('Mill Tags');
    const renamed = after(after(built, END_TURN), { action: 'rename', from: 'Red', to: 'Rust' });
    expect(send(memoryStore(renamed), take('Wall', 'Mill', 'Rust')).status).toBe(renews ? 'preview' : 'refused');
  });

  test('meets the same roll after Undo, and a fresh one the next time', () => {
    const forage = (workbook, random) => {
      const store = memoryStore(workbook, () => random);
      send(store, take('Forage'), { confirmed: send(store, take('Forage')).fingerprint });
      return store.grids;
    };
    const first = forage(edit(works(), setting('Dice', 'Marchwarden rolls')), 0);
    expect(row(forage(after(first, UNDO), 0.99), 'Players', 'Red').Grain).toBe(6);
    expect(row(forage(first, 0.99), 'Players', 'Red').Grain).toBe(12);
  });
});

describe('an action that is given with orders', () => {
  const exploring = (...orders) =>
    ordered(
      marches({
        ...actions('Scout|Unclaimed land|||With orders', 'Feast'),
        ...rules('Scout|Player||Land|1||D6 4+', 'Land is taken|Winner||Fame|1'),
      }),
      ...orders,
    );

  test('is refused by Take Action, as another is as an order', () => {
    expect(refused(exploring(), take('Scout', 'Heath'))[0]).toContain('given with orders');
    expect(blamed(exploring(['Red', 'Feast']), RUN_ORDERS)).toEqual(['Orders!Order']);
    expect(refused(exploring(['Red', 'Scuot', 'Heath']), RUN_ORDERS)[0]).toContain('Did you mean Scout');
  });

  test('fails if only a roll has made it impossible, and is refused if no roll would do', () => {
    const onward = exploring(['Red', 'Scout', 'Heath'], ['Red', 'Scout', 'Barrow']);
    expect(changed(onward, RUN_ORDERS, '4', '6')).toEqual({
      'Heath Owner': 'Red',
      'Barrow Owner': 'Red',
      'Red Fame': 2,
    });
    expect(records(after(onward, RUN_ORDERS, '1'), 'Orders').map(({ Failed }) => !!Failed)).toEqual([false, true]);
    expect(blamed(exploring(['Red', 'Scout', 'Heath'], ['Red', 'Scout', 'Vale']), RUN_ORDERS)).toEqual([
      'Orders!Target',
    ]);
  });

  test('comes before the Challenges, and Orders a turn counts those that have run', () => {
    const limited = edit(
      exploring(['Red', 'Challenge', 'Barrow', 'Green'], ['Red', 'Scout', 'Heath']),
      setting('Orders a turn', 2),
    );
    const run = after(limited, RUN_ORDERS, '6');
    expect(battles(run)).toMatchObject([{ Territory: 'Barrow' }]);
    expect(refused(ordered(run, ['Red', 'Challenge', 'Quarry']), RUN_ORDERS)[0]).toContain('only 2 orders');
  });
});

describe('Club Rules', () => {
  const TWO_TRIES = { 'Grades/Win': { Lead: 1, Territories: 2 } };

  test('a person may decline a pick, which ends their tries, and a program is not offered that', () => {
    const start = fought({}, { Territory: '' }, TWO_TRIES);
    const store = memoryStore(start);
    const { key, options } = send(store, RESOLVE).question;
    expect([options, question(start, RESOLVE).options]).toEqual([
      ['Heath', 'Quarry', 'Take nothing'],
      ['Heath', 'Quarry'],
    ]);
    const { fingerprint } = send(store, RESOLVE, { answers: [{ key, option: 'Take nothing' }] });
    send(store, RESOLVE, { confirmed: fingerprint });
    expect(store.grids.Territories).toEqual(start.Territories);
    expect(changed(edit(store.grids, { 'Battles/B1': { 'Attacker Score': 10 } }), { action: 'correct' })).toEqual({});
  });

  test('a partner with nothing to pick loses only their own try', () => {
    const doubles = fought(
      {},
      { Territory: '', Attacker: 'Green; Red' },
      { ...TWO_TRIES, 'Territories/Barrow': { Owner: 'Green' }, 'Territories/Heath': { Owner: 'Green' } },
    );
    expect(changed(doubles, RESOLVE)).toEqual({ 'Quarry Owner': 'Red' });
  });

  test('under Both sides, From must be the attacker’s, and is locked to other games', () => {
    const staked = (From) => fought({}, { Winner: 'Blue', From }, setting('Stakes', 'Both sides'));
    expect(changed(staked('Mill'), RESOLVE)).toEqual({ 'Mill Owner': 'Blue' });
    expect(changed(staked('Keep'), RESOLVE)).toEqual({});
    expect(refused(staked('Heath'), RESOLVE)[0]).toContain("not the attacker's");
    expect(refused(ordered(staked('Mill'), ['Blue', 'Challenge', 'Mill']), RUN_ORDERS)[0]).toContain('at stake');
  });

  test('Safe land can be challenged for, but not claimed or picked', () => {
    const safe = { 'Territories/Heath': { Tags: 'safe' }, ...setting('Price of unclaimed land', 0) };
    expect(battles(after(ordered(marches({}, safe), ['Red', 'Challenge', 'Heath', 'Blue']), RUN_ORDERS))).toHaveLength(
      1,
    );
    expect(refused(ordered(marches({}, safe), ['Red', 'Claim', 'Heath']), RUN_ORDERS)[0]).toContain('Safe');
    expect(changed(fought({}, { Territory: '' }, safe), RESOLVE)).toEqual({ 'Quarry Owner': 'Red' });
  });

  test('allies may meet in a free-for-all, whose Winner must be a player', () => {
    const brawl = (Winner) =>
      fought(
        {},
        { Territory: '', Defender: 'Blue; Green', 'Free for All': true, Winner },
        { 'Players/Red': { Allies: 'Green' } },
      );
    expect(row(after(brawl('Blue'), RESOLVE), 'Battles', 'B1')).toMatchObject({
      'Attacked By': 'Red; Green',
      'Defended By': 'Blue',
    });
    for (const winner of ['', 'Defender']) expect(blamed(brawl(winner), RESOLVE)).toEqual(['Battles!Winner']);
  });

  test('Next Game goes into the first typed game only', () => {
    const two = fought(
      {},
      {},
      { 'Players/Red': { 'Next Game': 100 }, 'Battles/B2': { Attacker: 'Red', Defender: 'Green', Winner: 'Draw' } },
    );
    expect(changed(two, { ...RESOLVE, battle: 'B2' })).toEqual({});
    expect(changed(two, { ...RESOLVE, battle: 'B1' })).toMatchObject({ 'Red Next Game': '' });
  });

  test('where teams hold the land, a challenger picks the opponent, and every player needs a Team', () => {
    const challenge = ordered(asFactions(marches()), ['Rose', 'Challenge', 'Quarry']);
    expect(question(challenge, RUN_ORDERS)).toMatchObject({ to: 'Rose', options: ['Blue', 'Navy'] });
    expect(blamed(edit(challenge, { 'Players/Rose': { Team: '' } }), RUN_ORDERS)).toEqual(['Players!Team']);
    expect(refused(edit(challenge, { 'Territories/Quarry': { Owner: 'Esat' } }), RUN_ORDERS).join()).toContain(
      'Did you mean East',
    );
  });
});
