import { describe, expect, test } from 'vitest';
import { princes } from '../../rules/turn-fixtures.js';
import { formulasIn, HOSTILE } from '../../support/club.js';
import { pagesClub, withPages } from '../../support/pages.js';
import { attach } from '../../support/spreadsheet.js';

const START = princes({ 'Red 1': 'Cross', 'Blue 1': 'East' });
const ATTACK = { banner: 'Red 1', order: 'Move', target: ['East'] };
const VIEW = JSON.stringify({ ask: 'view' });
const GONE = { gone: true, problems: [{ message: expect.stringContaining('opens nothing') }] };
const opens = (host, key) => JSON.parse(host.call('pageRequest', key, VIEW)).view?.you;
const owners = (host, names = ['Red', 'Blue']) => names.map((name) => opens(host, host.keys.get(name)));

test('keys differ, and none is in a cell, the Log, a script property, an error or another’s page', () => {
  const host = pagesClub(START);
  const sent = [
    host.seal('Red', ATTACK),
    host.organise('run-orders'),
    host.tryAction('Red', 'report', { battle: 'B1', fields: { attackerVp: '1200', defenderVp: '900' } }),
    host.send('Red', { ask: 'nonsense' }),
    host.view(),
  ];
  const keys = [...host.keys.values()];
  const inPage = (who) => {
    const { html } = host.get({ k: host.keys.get(who) });
    return keys.filter((key) => html.includes(key));
  };
  expect([inPage('Blue'), inPage()]).toEqual([[host.keys.get('Blue')], [host.keys.get()]]);
  host.options.fail = { at: 4, buffered: 'applied', mode: 'once' };
  sent.push(host.send('Red', { ask: 'view' }));
  expect(sent.at(-1).problems).toEqual([expect.stringContaining('stopped by an error')]);

  expect(new Set(keys.filter((key) => /^[0-9a-f]{32}$/.test(key))).size).toBe(6);
  const open = JSON.stringify([sent, host.book.sheets, host.book.scriptProperties]);
  expect(keys.filter((key) => open.includes(key))).toEqual([]);
});

describe('a link stops working', () => {
  test('when it is replaced, even if the cache has missed that, and the new one has the sealed orders', () => {
    const host = pagesClub(START);
    host.seal('Red', ATTACK);
    const [old, { cached }] = [host.keys.get('Red'), host.book];
    host.relink({ replace: { player: 'Red' } });
    expect(host.view('Red').orders.own.sealed).toHaveLength(1);
    expect([opens(host, old), ...owners(host)]).toEqual([undefined, 'Red', 'Blue']);
    host.book.cached = cached;
    expect(opens(host, old)).toBeUndefined();
  });

  test('when its player retires, until that is undone', () => {
    const host = pagesClub(START);
    host.use('Retire Player', 'Gold', 'No one (unclaimed)', 'OK');
    expect([
      host.send('Gold', { ask: 'view' }),
      host.send('Gold', host.requestOf('Blue', 'offer', { other: 'Red' })),
    ]).toMatchObject(Array(2).fill({ gone: true, problems: [expect.stringContaining('opens nothing')] }));
    expect(host.get({ k: host.keys.get('Gold') }).kind).toBe('text');
    host.use('Undo Last Action', 'OK');
    expect(owners(host, ['Gold'])).toEqual(['Gold']);
  });

  test('when the adding of its player is undone, and does not pass to the next who is added', () => {
    const host = pagesClub(START);
    const act = (command) =>
      JSON.parse(host.run('serve', 'script', JSON.stringify({ command, answers: [], face: 'Node' }))).result.status;
    expect(act({ action: 'add-player', player: 'Pink', territory: 'South' })).toBe('done');
    host.relink();
    expect(owners(host, ['Pink'])).toEqual(['Pink']);
    expect([act({ action: 'undo' }), act({ action: 'add-player', player: 'Teal', territory: 'South' })]).toEqual([
      'done',
      'done',
    ]);
    host.relink();
    expect(owners(host, ['Pink', 'Teal'])).toEqual([undefined, 'Teal']);
  });
});

describe('a link stays its player’s', () => {
  test('through a rename and its Undo, as do the sealed orders', () => {
    const host = pagesClub(START);
    host.seal('Red', ATTACK);
    host.use('Rename', 'East', 'Orient', 'OK');
    host.use('Rename', 'Red', 'Ruby', 'OK');
    expect(owners(host)).toEqual(['Ruby', 'Blue']);
    for (let i = 0; i < 2; i++) host.use('Undo Last Action', 'OK');
    expect(owners(host)).toEqual(['Red', 'Blue']);
    expect(host.view('Red').orders.own.sealed).toEqual([
      { fields: ATTACK, text: 'Red 1 · Move · East', places: ['Cross', 'East'] },
    ]);
  });

  test('through a sort, even one that leaves the hidden column behind', () => {
    const host = pagesClub(START);
    const ids = host.records('Players').map((player) => player['Page Id']);
    host.reverse('Players');
    expect(owners(host)).toEqual(['Red', 'Blue']);
    for (const [i, id] of ids.entries()) host.put('Players', i + 2, { 'Page Id': id });
    expect(owners(host)).toEqual(['Red', 'Blue']);
  });

  test('when their row is copied for a new player, who gets a link of their own', () => {
    const host = pagesClub(START);
    const [{ values }, before] = [host.sheet('Players'), host.keys.get('Red')];
    values.splice(1, 0, values[1].with(0, 'Amber'));
    host.put('Players', 'Amber', { HQ: '' });
    expect(owners(host)).toEqual(['Red', 'Blue']);
    host.relink();
    expect([host.keys.get('Red'), ...owners(host, ['Red', 'Amber'])]).toEqual([before, 'Red', 'Amber']);
  });
});

describe('a copy of the file that has taken the properties along', () => {
  function copied(options = {}) {
    const host = pagesClub(START);
    host.seal('Red', ATTACK);
    return [host, withPages(attach({ ...structuredClone(host.book), id: 'copy' }, options))];
  }

  test.each([{}, { web: { active: 'null' }, allSpreadsheets: true }])('is opened by no key, given %j', (options) => {
    const [host, copy] = copied(options);
    expect(JSON.parse(copy.call('pageRequest', host.keys.get('Red'), VIEW))).toEqual(GONE);
    expect(copy.get({ k: host.keys.get() }).kind).toBe('text');
  });

  test('is not opened even if its script has the same id', () => {
    const [host, copy] = copied();
    const { userProperties } = copy.book;
    userProperties.pages = JSON.stringify({ ...JSON.parse(userProperties.pages), script: 'script-of-copy' });
    expect(JSON.parse(copy.call('pageRequest', host.keys.get('Red'), VIEW))).toEqual(GONE);
  });

  test('says whose orders are missing, and has new keys and no orders once its own pages are on', () => {
    const [host, copy] = copied();
    expect(copy.use('Run Orders', 'CANCEL')[0].text).toMatch(/Red are missing here/);
    copy.relink({ on: true });
    expect([opens(copy, host.keys.get('Red')), copy.view('Red').orders.own.sealed]).toEqual([undefined, []]);
  });
});

test('every wrong key gets one answer, whatever it asks, and uses no property or cell while the cache holds', () => {
  const host = pagesClub(START);
  const key = host.keys.get('Red');
  const id = JSON.parse(host.row('Players', 'Red')['Page Id']).id;
  const near = key.slice(0, -1) + (key.endsWith('0') ? '1' : '0');
  host.view('Red');
  for (const wrong of [near, key.slice(1), `${key}0`, `${key}\n`, id, 'keys', '', null, 7, [key], { key }])
    for (const json of [VIEW, '{', 'x'.repeat(30_000)])
      expect([JSON.parse(host.call('pageRequest', wrong, json)), host.trace]).toEqual([GONE, []]);
});

test('what people type on a page stays text, in the cells and in a page', () => {
  const host = pagesClub(START);
  for (const due of HOSTILE) expect(host.act(undefined, 'set-due', { due }).view.due.text).toBe(due);
  host.act(undefined, 'set-due', { due: '</script><img src=x>' });
  expect(host.get({ k: host.keys.get('Red') }).html).not.toContain('<img src=x>');
  host.seal('Red', ATTACK);
  host.organise('run-orders');
  const report = (attackerVp) =>
    host.tryAction('Red', 'report', { battle: 'B1', fields: { attackerVp, defenderVp: '9' } });
  expect(report('=1+1').problems).toHaveLength(1);
  report('12');
  expect(host.act('Blue', 'dispute', { battle: 'B1', note: '=SUM(1)' }).view.games[0].note).toBe('=SUM(1)');
  expect(formulasIn(host)).toEqual([]);
});

test('a link’s message mentions no one, whatever the player is called', () => {
  const { links } = pagesClub(princes({}, { 'Players/@everyone': {} })).relink();
  expect(links.find(({ player }) => player === '@everyone').message).toMatch(/^@\u200beveryone, this is/);
});
