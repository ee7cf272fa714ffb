import { describe, expect, test } from 'vitest';
import { sample } from '../support/built.js';
import { campaign, edit, RULESET_NAMES, records } from '../support/campaign.js';
import { club, sampleClub } from '../support/club.js';

const firstOption = () => ({ button: 'OK', text: '1' });

function redrawn(workbook) {
  const host = club({ ...workbook, Map: [], Standings: [] });
  expect(host.use('Redraw Map and Standings')).toEqual([]);
  return host;
}

function tile(host, name) {
  const { values, styles } = host.sheet('Map');
  const isTitle = (cell) => String(cell).replace(/^[⚔★ ]+/, '') === name;
  const r = values.findIndex((cells) => cells?.some(isTitle));
  const c = values[r].findIndex(isTitle);
  const lines = values.slice(r, r + (host.sheet('Banners') ? 4 : 3)).map((cells) => cells[c]);
  return { r, c, text: lines.join('\n'), colour: styles[r][c].background };
}

/** What a reader sees of each cell that shows anything. */
function look(host, tab) {
  const { values, styles } = host.sheet(tab);
  const cells = styles.flatMap((row, r) =>
    (row ?? []).flatMap(({ background = '#ffffff', colour, bold, borders } = {}, c) => {
      const value = values[r]?.[c] ?? '';
      if (value === '' && background === '#ffffff') return [];
      return [JSON.stringify([r, c, value, background, colour, !!bold, Object.keys(borders ?? {}).sort()])];
    }),
  );
  return { values: host.values()[tab], cells };
}

function expectFresh(host) {
  const fresh = redrawn(host.values());
  for (const tab of ['Map', 'Standings']) expect(look(host, tab), tab).toEqual(look(fresh, tab));
}

test.each(RULESET_NAMES)('in %s, every territory shows its holder by colour and by name', (ruleset) => {
  const host = sampleClub(ruleset);
  const colours = Object.fromEntries(host.records('Players').map(({ Player, Colour }) => [Player, Colour]));
  for (const { Territory, Owner, Terrain, 'Captured By': captor } of host.records('Territories')) {
    const { text, colour } = tile(host, Territory);
    expect(text).toContain(captor || Owner || (Terrain === 'Impassable' ? 'no one’s' : 'unclaimed'));
    if (Owner) expect(colour).toBe(colours[captor || Owner]);
    else expect(Object.values(colours)).not.toContain(colour);
  }
});

test('banners, razed land, HQs and open battles are marked, and the legend explains them', () => {
  const host = sampleClub();
  expect(tile(host, 'Kingsbridge').text).toMatch(/^⚔.*Boar Riders/s);
  expect(tile(host, 'Kingsbridge').text).toContain('Bridge Guard');
  expect(tile(host, 'Cinder Vale').text).not.toContain('⚔');
  expect(tile(host, 'Burnt Acre').text).toContain('razed');
  expect(tile(host, 'Highgarth').text).toContain('★');
  expect(host.values().Map.slice(0, 6).join()).toMatch(/Aldmark.*⚔ open battle.*⚑ banner.*★ HQ.*✖ razed/);
});

test("The Numbers' Game shows points, and Special Circumstances capital and lower-case letters", () => {
  expect(tile(sampleClub("The Numbers' Game"), 'Foundry').text).toContain('55 points');
  const host = sampleClub('Special Circumstances');
  expect(tile(host, '1/1').text).toMatch(/^V\b/m);
  expect(tile(host, '4/2').text).toMatch(/^t\b/m);
});

test('a map without X and Y is laid out from its borders, and players without a Colour get different ones', () => {
  const chain = [...'QWERTYUI'].map((letter) => `${letter}ton`);
  const territories = chain.map((name, i) => ({ name, owner: i % 2 ? 'Red' : 'Blue', adjacent: chain[i + 1] ?? '' }));
  const host = redrawn(campaign('Border Princes', { players: 'name\nRed\nBlue', territories }));
  const tiles = chain.map((name) => tile(host, name));
  const apart = (a, b) => Math.hypot((a.r - b.r) / 4, a.c - b.c);
  expect(apart(tiles[0], tiles[1])).toBeLessThan(apart(tiles[0], tiles[7]));
  expect(tiles[0].colour).not.toBe(tiles[1].colour);
});

test.each([
  ['Border Princes', 'even', 1],
  ['Club Rules', 'odd', -1],
])('in %s, %s hex columns sit half a tile lower', (ruleset, low, way) => {
  const territories = ['A1', 'A2', 'B1', 'C1'].map((name) => ({ name, x: name[0], y: Number(name[1]) }));
  const settings = { grid: `Hex columns, ${low} low` };
  const host = redrawn(campaign(ruleset, { settings, players: 'name\nRed\nBlue', territories }));
  const [a1, a2, b1, c1] = territories.map(({ name }) => tile(host, name));
  expect([b1.r - a1.r, c1.r - a1.r]).toEqual([(way * (a2.r - a1.r)) / 2, 0]);
  expect([a1.c, a2.c, b1.c, c1.c]).toEqual([0, 0, 1, 2]);
});

test('a crowded tile keeps its count of the rest in view, and no line can run into the next tile', () => {
  const territories = ['Ford', 'Hill'].map((name, x) => ({ name, owner: 'Red', x, y: 0 }));
  const banners = [1, 2, 3].map((n) => ({
    name: `Wardens of the Western March ${n}`,
    player: 'Red',
    territory: 'Ford',
  }));
  const host = redrawn(campaign('Border Princes', { players: 'name\nRed\nBlue', territories, banners }));
  expect(tile(host, 'Ford').text.split('\n')[3]).toBe('⚑ Wardens of the West… +1 more');
  expect(tile(host, 'Hill').text.split('\n')).not.toContain('');
});

test('a location with no points says so', () => {
  const host = redrawn(edit(sample("The Numbers' Game"), { 'Territories/Foundry': { Points: 0 } }));
  expect(tile(host, 'Foundry').text).toMatch(/^0 points/m);
});

test('a cell that cannot be read spoils only its own tile', () => {
  const host = redrawn(edit(sample('Border Princes'), { 'Territories/Larkfield': { Owner: 'Nobody' } }));
  expect(tile(host, 'Larkfield').text).toContain('?');
  expect(tile(host, 'Cold Tarn').text).toContain('Aldmark');
});

test('terrain and special territories have a symbol and a colour, and the key has only those in use', () => {
  const host = sampleClub('Club Rules');
  const below = (name) => {
    const { r, c } = tile(host, name);
    return host.sheet('Map').styles[r + 2][c].background;
  };
  expect(tile(host, 'North Gap').text).toContain('▲ Mountain');
  expect(tile(host, 'Old Forge').text).toContain('◆ One unit gains heavy armour');
  expect(new Set(['North Gap', 'West Weald', 'Beacon Hill', 'Skerries'].map(below)).size).toBe(4);
  expect(host.values().Map.join()).toMatch(
    /♣ Forest.*⚔ For no territory: B4: .*◆ Beacon Hill: Choose who takes the first turn/,
  );

  const wooded = redrawn(edit(sample('Border Princes'), { 'Territories/Larkfield': { Terrain: 'woods' } }));
  expect(
    wooded
      .values()
      .Map.join()
      .match(/♣ Forest|Mountain|Special/g),
  ).toEqual(['♣ Forest', '♣ Forest']);
});

test('Impassable land is no one’s whatever its Owner, and a bad Terrain spoils only its own tile', () => {
  const edits = { 'Territories/Cinder Hold': { Terrain: 'Impassable' }, 'Territories/Ash Flats': { Terrain: 'Lava' } };
  const host = redrawn(edit(sample('Club Rules'), edits));
  expect(tile(host, 'Cinder Hold').text).toBe('Cinder Hold\nno one’s\n⊘ Impassable');
  expect(tile(host, 'Ash Flats').text).toContain('? see Check Campaign');
  expect(tile(host, 'Kiln Row').text).toContain('Ember Guard');
});

test('a board is redrawn like a fresh one as land changes hands', () => {
  const territories = [...'ABCDEFGHI'].map((name, i) => ({ name, owner: i < 4 ? 'Red' : '' }));
  const host = redrawn(campaign('Club Rules', { players: 'name\nRed\nBlue', territories }));
  for (const [name, Owner] of [
    ['E', 'Red'],
    ['A', 'Blue'],
    ['A', ''],
  ]) {
    host.type('Territories', name, { Owner });
    host.use('Redraw Map and Standings');
    expectFresh(host);
  }
});

test('the map follows an action, and its Undo', () => {
  const host = sampleClub();
  const before = ['Map', 'Standings'].map((tab) => look(host, tab));
  host.use('Resolve Battle', 'B3', "Abbot's Mill", 'Larkfield', 'OK');
  expect(tile(host, 'Kingsbridge')).toMatchObject({
    colour: '#009e73',
    text: expect.stringMatching(/^Kingsbridge\nRedtusk/),
  });
  host.use('Undo Last Action', 'OK');
  expect(['Map', 'Standings'].map((tab) => look(host, tab))).toEqual(before);
});

describe.each(RULESET_NAMES)('in %s, a redrawn sheet is the same as a fresh one', (ruleset) => {
  test('after actions, and after the map changes shape', () => {
    const host = sampleClub(ruleset);
    host.options.onDialog = firstOption;
    host.click('Cancel Battle');
    expect(host.records('Log')).not.toEqual([]);
    expectFresh(host);
    host.click('Add Player');
    expect(host.records('Players')).toHaveLength(5);
    expectFresh(host);
    host.use('Undo Last Action', 'OK');
    expectFresh(host);
    const last = host.records('Territories').at(-1).Territory;
    for (const cells of [
      { X: 7, Y: 7 },
      { X: 2, Y: 6 },
      { X: '', Y: '' },
    ]) {
      host.type('Territories', last, cells);
      host.use('Redraw Map and Standings');
      expectFresh(host);
    }
  });
});

test('a failed redraw is reported, never fails the action, and is made good by the next', () => {
  const host = sampleClub('Border Princes', { owner: false });
  host.sheet('Map').protections.push({ warningOnly: false, description: '' });
  expect(host.use('Resolve Battle', 'B3', '1', '1', 'OK').at(-1).text).toContain('Map sheet could not be redrawn');
  expect(host.row('Battles', 'B3').Status).toBe('Resolved');
  host.sheet('Map').protections.length = 0;
  host.use('Rename', 'Foresters', 'Archers', 'OK');
  expectFresh(host);
});

test("a club's own Map and Standings are left alone with a note, and missing ones are not made", () => {
  const { Map: _map, Standings: _standings, ...bare } = sample('Border Princes');
  const own = { Map: [['Our drawing']], Standings: [['Our league']] };
  const [host, without] = [club({ ...bare, ...own }), club(bare)];
  for (const each of [host, without]) each.use('Resolve Battle', 'B3', '1', '1', 'OK');
  expect(host.values()).toMatchObject(own);
  expect(host.toasts.at(-1).text).toMatch(/Map sheet is the club's own.*Standings sheet is the club's own/);
  expect(records(without.values(), 'Log')).not.toEqual([]);
  expect(without.sheet('Map') ?? without.sheet('Standings')).toBeUndefined();
});
