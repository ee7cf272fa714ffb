import { describe, expect, test } from 'vitest';
import { called } from '../../src/tables/words.js';
import { done, edit, playOut, records, refused, row } from '../support/campaign.js';
import { club } from '../support/club.js';
import { arrows, memoryStore } from '../support/memory-store.js';
import { entries, withHeader } from '../support/skirmish.js';
import { END, game, league, mapOf, play, section, told } from '../views/league.js';
import { FROZEN, thaw } from './thaw.js';

const old = (name) => thaw(`format-1-${name}.json`).workbook;
const repaired = (workbook) => {
  const host = club(workbook);
  return { said: host.use('Repair Sheets', 'OK').at(-1).text, workbook: host.values() };
};

describe('a club’s own names', () => {
  const before = old('clubs-own-names');
  const { workbook, said } = repaired(before);

  test.each([
    ['Territories', 'Terrain'],
    ['Territories', 'Bonus'],
    ['Players', 'Team'],
    ['Battles', 'verdict'],
    ['Log', 'Moves'],
  ])('the column %s / %s keeps its cells, and the club is told', (sheet, header) => {
    const cells = (book, name) => records(book, sheet).flatMap((record) => record[name] || []);
    expect(cells(workbook, `${header} (ours)`)).toEqual(cells(before, header));
    expect(said).toContain(`"${header} (ours)"`);
  });

  test('so do its settings and tabs, and no setting is added', () => {
    const after = playOut(before, { action: 'cancel', battle: 'B5' }).workbook;
    expect(row(after, 'Campaign', 'Winner (ours)').Value).toBe('Gets the trophy');
    expect(after.Campaign).toHaveLength(before.Campaign.length);
    expect(workbook).toMatchObject({ 'This Turn (ours)': before['This Turn'], 'Answers (ours)': before.Answers });
  });

  test('a name that is taken already gets a number', () => {
    const both = withHeader(before, 'Territories', 'Bonus', 'Terrain (ours)');
    expect(repaired(both).workbook.Territories[0]).toEqual(
      expect.arrayContaining(['Terrain (ours)', 'Terrain (ours 2)']),
    );
  });

  test('once upgraded, Check warns of a name that only another ruleset uses', () => {
    const using = edit(withHeader(workbook, 'Territories', 'Terrain (ours)', 'Income'), {
      'Campaign/Steps a turn': { Value: 2 },
    });
    const { warnings } = done(using, { action: 'check' });
    expect(warnings.map(({ sheet }) => sheet).sort()).toEqual(['Campaign', 'Territories']);
    for (const { message } of warnings) expect(message).toContain('does nothing in this ruleset');
  });
});

describe('answers that were waiting', () => {
  test('those on the Answers sheet are gone on from, even after a rename', () => {
    const host = club(old('answers-waiting'));
    host.use('Rename', 'Foresters', 'Archers', 'OK');
    const [earlier, next] = host.use('Run Orders', 'YES', 'CLOSE');
    expect(earlier.text).toContain('→ Archers');
    expect(next.text).toContain('cannot all enter Anvil Deep');
  });

  test('a question in a row takes its answer', () => {
    const host = club(old('answers-waiting'));
    host.type('Battles', 'B4', { Answer: 'Yes' });
    expect(host.row('Battles', 'B4').Question).toContain('Ford Watch falls back to Eagle Pass');
  });

  test('a preview in a row is shown again, with its answers', () => {
    const host = club(old('answers-waiting'));
    for (let times = 0; times < 2; times++) host.type('Battles', 'B3', { Answer: 'Apply' });
    expect(host.row('Banners', 'Foresters').Territory).toBe('Larkfield');
  });

  test('a busy lock costs a row none of its answers', () => {
    const host = club(old('answers-waiting'), { lock: 'busy' });
    host.type('Battles', 'B4', { Answer: 'Yes' });
    host.options.lock = 'free';
    host.type('Battles', 'B4', { Resolve: true });
    expect(host.row('Battles', 'B4').Question).toContain('Ford Watch falls back to Eagle Pass');
  });
});

describe('the records', () => {
  const before = old('late-orders-and-an-heir');
  const after = playOut(before, { action: 'rename', from: 'Northern League', to: 'The League' }).workbook;

  test('have each verdict and score, and who played', () => {
    expect(row(after, 'Battles', 'B3')).toMatchObject({
      Verdict: 'Draw',
      'Attacked By': 'Iron Synod',
      'Defended By': 'Greenwarden',
    });
    expect(JSON.parse(row(after, 'Battles', 'B3')['Resolved With'])).toEqual({ APD: 17, APS: 9, 'CMD Roll': 2 });
  });

  test('have the turn in which a late order ran, and whose it was, though its land has been lost', () => {
    expect(row(after, 'Orders', 'O1')).toMatchObject({
      Turn: 2,
      From: 'Sawmill',
      'Run In': 3,
      'Run For': 'Iron Synod',
    });
  });

  test('let an old briefing follow a rename', () => {
    expect(row(after, 'Battles', 'B4').Result).toMatch(/^The League fields 15 points\./);
  });

  test('give the arrows of older actions, before the upgrade and after it', () => {
    for (const workbook of [before, after]) expect(arrows(workbook)).toContain('Iron Synod move: Sawmill, Chapel Row');
    expect(arrows(after)).toContain('The League move: Frostgate, Fir Camp');
  });

  test('give those arrows after the place that they concern is renamed', () => {
    const renamed = playOut(before, { action: 'rename', from: 'Chapel Row', to: 'Church Row' }).workbook;
    expect(arrows(renamed)).toEqual(arrows(before).map((arrow) => arrow.replace('Chapel Row', 'Church Row')));
  });

  test('take no remark on an open battle for a ruling', () => {
    const remarked = edit(before, { 'Battles/B4': { Result: 'No game is played this week' } });
    expect(row(playOut(remarked, { action: 'cancel', battle: 'B4' }).workbook, 'Territories', 'Coal Cut').Points).toBe(
      30,
    );
  });

  test('still know a battle that was opened again by hand', () => {
    expect(
      refused(edit(before, { 'Battles/B2': { Status: 'Open' } }), { action: 'resolve', battle: 'B2' })[0],
    ).toContain('settled before');
  });

  test('are not made from a Result column that cannot be found', () => {
    expect(
      refused(withHeader(before, 'Battles', 'Result', 'Reslut'), { action: 'rename', from: 'Quarry', to: 'Pit' })[0],
    ).toContain('Did you mean Result?');
  });
});

test.each(['', undefined])('a Format of %j is format 1', (Value) => {
  const start = old('border-princes');
  const Campaign = start.Campaign.flatMap((cells) =>
    cells[0] !== 'Format' ? [cells] : Value === '' ? [['Format', '']] : [],
  );
  const { workbook } = playOut({ ...start, Campaign }, { action: 'resolve', battle: 'B4' });
  expect(row(workbook, 'Campaign', 'Format').Value).toBe(3);
  expect(entries(workbook).slice(-2)).toEqual(['Upgrade: Done', 'Resolve Battle: Done']);
});

test('whatever only reads, asks or is refused writes no upgrade', () => {
  const before = old('border-princes');
  const host = club(before);
  for (const item of ['Check Campaign', 'Show Map', 'End Turn']) host.use(item);
  host.use('Undo Last Action', 'CANCEL');
  host.use('Resolve Battle', 'CLOSE');
  expect(host.values()).toEqual(before);
});

describe('a club’s own things under format 3’s names', () => {
  const TABS = ['Counters', 'Rules', 'Actions', 'Turns', 'Teams', 'Turn Records', 'Map Picture'];
  const COLUMNS = {
    Players: ['Army', 'Non-player', 'Away'],
    Territories: ['Tags', 'Influence', 'Outline'],
    Battles: ['Tags', 'Story', 'Free for All', 'From', 'Opened For', 'House Notes'],
    Log: ['Events'],
  };
  const SETTINGS = [
    'Score',
    'Land is held by',
    'Stakes',
    'Orders a turn',
    'Games that count',
    'Lead to control',
    'Razed land scores',
    'Starting position',
  ];

  test.each(['format-1-border-princes', 'format-2-club-rules-season', 'format-2-numbers-game'])(
    'gain " (ours)" in %s',
    (file) => {
      const before = thaw(`${file}.json`).workbook;
      const own = Object.entries(COLUMNS).map(([tab, names]) => [
        tab,
        names.filter((name) => !before[tab][0].includes(name)),
      ]);
      for (const tab of TABS)
        before[tab] = [
          ['Record', 'Data'],
          ['Turn 1 events', tab],
        ];
      for (const [tab, names] of own)
        before[tab] = before[tab].map((cells, r) => [
          ...cells,
          ...names.map((name) => (r === 0 ? name : r === 1 ? 'x' : '')),
        ]);
      before.Campaign.push(...SETTINGS.map((name) => before.Campaign[0].map((_, c) => [name, 'x'][c] ?? '')));
      const { workbook, summary } = done(before, { action: 'ruling', reason: 'News.' });
      for (const tab of TABS) expect(workbook[`${tab} (ours)`]).toEqual(before[tab]);
      for (const [tab, names] of own)
        for (const name of names) expect(records(workbook, tab)[0][`${name} (ours)`], name).toBe('x');
      for (const name of SETTINGS) expect(row(workbook, 'Campaign', `${name} (ours)`).Value).toBe('x');
      expect(summary.join().match(/\(ours\)/g)).toHaveLength(
        [TABS, SETTINGS, ...own.map(([, names]) => names)].flat().length,
      );
      expect(workbook.Battles[0].includes('From')).toBe(file.includes('numbers'));
      expect(done(workbook, { action: 'check' }).warnings).toEqual([]);
    },
  );
});

describe.each(FROZEN)('the old turns of %s', (file) => {
  const before = thaw(file).workbook;
  const after = done(before, { action: 'ruling', reason: 'News.' }).workbook;
  const turns = Array.from({ length: row(before, 'Campaign', 'Turn').Value - 1 }, (_, i) => i + 1);
  const standing = [...memoryStore(before).read().log().actions()];
  const ended = standing.filter(({ action }) => action === 'End Turn').map(({ turn }) => turn);

  test('read the same before the upgrade is written and after it', () => {
    expect(turns.map((turn) => told(after, turn))).toEqual(turns.map((turn) => told(before, turn)));
  });

  test('have the totals of Turn History if the Log has their end, and otherwise are not known', () => {
    const history = records(before, before['Turn History'] ? 'Turn History' : 'History');
    for (const turn of turns) {
      if (!ended.includes(turn)) expect(told(after, turn)).toContain('This turn is not on record');
      else
        for (const { Player, Territories } of history.filter(({ Turn }) => Turn === turn))
          expect(section(after, 'Standings', turn)).toContain(
            `${called(Player)}: ${Territories ? `${Territories} territor` : 'no land'}`,
          );
    }
  });
});

test('an old turn whose position was changed by hand has its games, and no standings or map', () => {
  const before = thaw('format-2-club-rules-season.json').workbook;
  const turn = row(before, 'Campaign', 'Turn').Value - 1;
  const untouched = ({ Territory, Owner }) => Owner && !records(before, 'Log').some(({ Row }) => Row === Territory);
  const edited = edit(before, {
    [`Territories/${records(before, 'Territories').find(untouched).Territory}`]: { Owner: '' },
  });
  expect(section(edited, 'Battles', turn)).toBe(section(before, 'Battles', turn));
  expect(section(edited, 'Table', turn)).toBeUndefined();
  expect(section(edited, 'Changes', turn)).toContain('The table of this turn is not on record.');
  expect(() => mapOf(edited, turn)).toThrow('not known');
});

test('a campaign that has lost its Turn row is not upgraded as if it were turn 1', () => {
  const before = thaw('format-2-club-rules-season.json').workbook;
  const Campaign = before.Campaign.filter(([name]) => name !== 'Turn');
  expect(refused({ ...before, Campaign }, { action: 'ruling', reason: 'News.' }).join()).toContain('setting Turn');
});

test('turns that are filled in from the Log are what End Turn would have written, back to the start', () => {
  const played = play(league(), game('B1', 'Ann', 'Cy', 'Cedar'), END, game('B2', 'Dee', 'Ann', 'Ash'), END);
  const { 'Turn Records': _, ...rest } = edit(played, { 'Campaign/Format': { Value: 2 } });
  const past = (workbook) => [0, 1, 2].map((turn) => [told(workbook, turn), mapOf(workbook, turn)]);
  expect(past(rest)).toEqual(past(played));
  expect(() => mapOf(edit(rest, { 'Territories/Dale': { Value: 3 } }), 0)).toThrow('not known');
});
