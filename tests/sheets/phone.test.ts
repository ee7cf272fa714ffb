import { describe, expect, test } from 'vitest';
import { attack } from '../rules/numbers-game/fixtures.js';
import { state } from '../rules/resolving.js';
import { sample } from '../support/built.js';
import { tables } from '../support/campaign.js';
import { club, formulasIn, HOSTILE, READINGS, sampleClub } from '../support/club.js';
import { wrongScore } from '../support/wrong-score.js';

const SAMPLE = sample('Border Princes');
const NUMBERS = sample("The Numbers' Game");

function phone(host = club(SAMPLE)) {
  return Object.assign(host, {
    tick: (battle) => host.type('Battles', battle, { Resolve: true }),
    answer(battle, ...options) {
      for (const option of options) host.pick('Battles', battle, option);
    },
    battle: (name) => host.row('Battles', name),
    asked: (name) => host.row('Battles', name).Question.split('\n')[0],
  });
}

/** B3, up to its preview. */
function previewed(host = phone()) {
  host.tick('B3');
  host.answer('B3', "Abbot's Mill", 'Larkfield');
  return host;
}

describe('ticking Resolve', () => {
  test('puts the question in the row with a dropdown, unticks it, and changes nothing else', () => {
    const host = phone();
    host.tick('B3');
    expect(host.battle('B3')).toMatchObject({ Resolve: false, Status: 'Open', Answer: '' });
    expect(host.asked('B3')).toMatch(/^Aldmark: Where does Bridge Guard fall back to/);
    expect(host.offered('Battles', 'B3')).toEqual(["Abbot's Mill", 'Thornwood']);
    const asking = ['Battles', 'Answers', 'This Turn'];
    expect(tables(host.values(), asking)).toEqual(tables(SAMPLE, asking));
    expect(host.records('Answers')).toMatchObject([{ Player: 'Aldmark', Answer: '' }]);
    expect([...host.dialogs, ...host.toasts]).toEqual([]);
  });

  test('ends in a preview, and Apply gives what the menu gives', () => {
    const host = previewed();
    expect(host.offered('Battles', 'B3')).toEqual(['Apply', 'Cancel']);
    expect(host.battle('B3').Question).toContain('Redtusk takes control of Kingsbridge');
    host.answer('B3', 'Apply');
    const desk = club(SAMPLE);
    desk.use('Resolve Battle', 'B3', "Abbot's Mill", 'Larkfield', 'OK');
    expect(host.battle('B3').Question).toMatch(/^Done\. Boar Riders beats Bridge Guard/);
    host.put('Battles', 'B3', { Question: '' });
    expect(tables(host.values())).toEqual(tables(desk.values()));
    expect(host.offered('Battles', 'B3')).toEqual([]);
  });

  test('logs none of the exchange, and is undone like any action', () => {
    const host = previewed();
    host.answer('B3', 'Apply');
    expect(host.records('Log').filter(({ Column }) => /^(Resolve|Question|Answer)$/.test(Column))).toEqual([]);
    host.use('Undo Last Action', 'OK');
    expect(state(host.values())).toEqual(state(SAMPLE));
  });

  test('and then Cancel leaves the campaign as it was', () => {
    const host = previewed();
    host.answer('B3', 'Cancel');
    expect(host.battle('B3').Question).toMatch(/^Cancelled: nothing was changed/);
    host.put('Battles', 'B3', { Question: '' });
    expect(tables(host.values(), [])).toEqual(tables(SAMPLE, []));
  });

  test('takes up every ticked row in one run, and tells a problem in its row', () => {
    const host = phone();
    for (const name of ['B2', 'B3', 'B5']) host.put('Battles', name, { Resolve: true });
    host.tick('B4');
    expect(host.records('Battles').filter(({ Resolve }) => Resolve)).toEqual([]);
    expect(host.asked('B3')).toContain('Bridge Guard');
    expect(host.asked('B4')).toContain('Ford Watch');
    expect(host.battle('B5').Question).toMatch(/Attacker VP is blank/);
    expect(host.battle('B2').Question).toMatch(/no open battle/);
  });

  test('works in a row without a name, on a sheet without Question and Answer', () => {
    const workbook = attack({ name: '', apd: 2, aps: 5 });
    workbook.Battles = workbook.Battles.map((cells) => cells.slice(0, workbook.Battles[0].indexOf('Question')));
    const host = phone(club(workbook));
    host.tick(2);
    host.answer(2, 'Apply');
    expect(host.records('Battles')).toMatchObject([{ Battle: 'B1', Status: 'Resolved' }]);
  });
});

describe('a waiting question', () => {
  test('follows its row when the sheet is sorted', () => {
    const host = phone();
    host.tick('B4');
    host.answer('B4', 'Eagle Pass');
    expect(host.asked('B4')).toMatch(/^Stonehold: Will you move/);
    host.reverse('Battles');
    host.answer('B4', 'Yes');
    host.reverse('Battles');
    host.reverse('Banners');
    host.answer('B4', 'Apply');
    expect(host.row('Banners', 'Ford Watch').Territory).toBe('Eagle Pass');
    expect(host.battle('B3').Status).toBe('Open');
  });

  test('is answered in its own row, though the sheet is sorted while the ruling is written', () => {
    const host = phone();
    host.tick('B4');
    host.put('Battles', 'B2', { Question: 'A remark' });
    host.options.onCall = (_, label) => {
      if (!host.options.onCall || !/ Standings!/.test(label)) return;
      host.options.onCall = undefined;
      host.reverse('Battles');
    };
    host.answer('B4', 'Eagle Pass', 'Yes', 'Apply');
    expect(host.options.onCall).toBeUndefined();
    expect(host.battle('B4')).toMatchObject({
      Status: 'Resolved',
      Question: expect.stringMatching(/^Done/),
      Answer: '',
    });
    expect(host.battle('B2').Question).toBe('A remark');
  });

  test('survives in a copy that has only the values', () => {
    const host = phone(club(previewed().values()));
    host.type('Battles', 'B3', { Answer: 'apply' });
    expect(host.row('Banners', 'Abbey Knights').Territory).toBe('Larkfield');
  });

  test('keeps its earlier answers when something else changes, or goes wrong and is mended', () => {
    const host = phone();
    host.tick('B3');
    host.type('Battles', 'B3', { 'Attacker VP': 'lots' });
    host.answer('B3', "Abbot's Mill");
    expect(host.battle('B3').Question).toContain('lots');
    host.type('Battles', 'B3', { 'Attacker VP': 1500, Resolve: true });
    expect(host.asked('B3')).toContain('Abbey Knights must leave');
  });

  test('is asked again if its options change, and the answers before it stand', () => {
    const host = previewed();
    host.type('Territories', 'Westmere', { Owner: 'Redtusk' });
    host.answer('B3', 'Apply');
    expect(host.battle('B3').Status).toBe('Open');
    expect(host.asked('B3')).toContain('Abbey Knights must leave');
    expect(host.offered('Battles', 'B3')).toEqual(['Highgarth', 'Larkfield']);
  });

  test('says so when what was typed is no option', () => {
    const host = phone();
    host.tick('B3');
    host.type('Battles', 'B3', { Answer: 'Narnia' });
    expect(host.battle('B3').Question).toMatch(/^Aldmark: Where does.*"Narnia" is not one of the options/s);
    expect(host.battle('B3').Answer).toBe('Narnia');
    host.answer('B3', "Abbot's Mill");
    expect(host.battle('B3').Question).not.toContain('Narnia');
  });

  test('takes nothing for an answer that was typed under a problem', () => {
    const host = phone();
    host.tick('B5');
    host.type('Battles', 'B5', { Answer: 'sorry' });
    expect(host.battle('B5').Question).not.toContain('sorry');
  });
});

test('a preview that has gone stale writes nothing, and shows the ruling as it is now', () => {
  const host = previewed();
  host.type('Battles', 'B3', { 'Attacker VP': 1500 });
  host.answer('B3', 'Apply');
  expect(host.battle('B3')).toMatchObject({ Status: 'Open', Question: expect.stringMatching(/changed.*1500 to/s) });
  host.answer('B3', 'Apply');
  expect(host.battle('B3').Result).toContain('1500 to 1050');
});

test('"Roll for me" rolls once, logs it, and Cancel gives no second roll', () => {
  const host = phone(club(NUMBERS, { random: () => 0.99 }));
  host.tick('B3');
  host.answer('B3', 'Roll for me');
  expect(host.battle('B3')).toMatchObject({ Question: expect.stringContaining('6 + 6') });
  expect(host.records('Answers')[0]).toMatchObject({ Answer: '12', Note: expect.stringContaining('6 + 6') });
  host.answer('B3', 'Orchards', 'Cancel');
  host.options.random = () => 0;
  host.tick('B3');
  host.answer('B3', 'Orchards', 'Apply');
  expect(host.row('Territories', 'Deer Park').Owner).toBe('Iron Synod');
  expect(host.records('Log')).toContainEqual(expect.objectContaining({ Column: 'CMD Roll', After: 12 }));
  expect(host.records('Log')[0].Answers).toContain('"rolled":[6,6]');
});

test('a roll made at the table is picked from the dropdown', () => {
  const host = phone(club(NUMBERS));
  host.tick('B3');
  host.answer('B3', '7', 'Orchards', 'Apply');
  expect(host.battle('B3')).toMatchObject({ Status: 'Resolved', 'CMD Roll': 7 });
});

test('a busy lock is told in the row, and loses no answer', () => {
  const host = phone();
  host.tick('B3');
  host.options.lock = 'busy';
  host.answer('B3', "Abbot's Mill");
  expect(host.battle('B3')).toMatchObject({ Status: 'Open', Question: expect.stringContaining('Try again') });
  host.options.lock = 'free';
  host.tick('B3');
  expect(host.asked('B3')).toContain('Abbey Knights must leave');
});

test('a redraw that fails is told in the row, and the battle is still resolved', () => {
  const host = previewed();
  host.sheet('Map').protections.push({ warningOnly: false, description: '' });
  host.options.owner = false;
  host.answer('B3', 'Apply');
  expect(host.battle('B3')).toMatchObject({ Status: 'Resolved', Question: expect.stringContaining('Map') });
});

test.each([
  ['Banners', 'Foresters', { Points: 2000 }],
  ['Battles', 'B5', { 'Attacker VP': 900 }],
  ['Battles', 'B5', { Resolve: false }],
])('an unrelated edit on %s costs three calls at most, and writes nothing', (tab, name, cells) => {
  const host = previewed();
  host.type(tab, name, cells);
  expect(host.calls.reads).toBeLessThanOrEqual(3);
  expect(host.calls.writes).toBe(0);
});

describe.each(READINGS)('where plain text is %o', (plainText) => {
  test('any name can be asked about, and picked as an answer', () => {
    const host = phone(sampleClub('Border Princes', { plainText }));
    host.use('Rename', 'Aldmark', '=SUM(2)', 'OK');
    let was = "Abbot's Mill";
    for (const name of HOSTILE) {
      host.use('Rename', was, name, 'OK');
      was = name;
      host.type('Battles', 'B3', { Answer: 'Cancel', Resolve: true });
      expect(host.asked('B3')).toMatch(/^=SUM\(2\): Where does Bridge Guard/);
      host.answer('B3', name);
      expect(host.asked('B3')).toContain(`must leave ${name}`);
    }
    host.answer('B3', 'Larkfield', 'Apply');
    expect(host.row('Banners', 'Bridge Guard').Territory).toBe(was);
    expect(formulasIn(host)).toEqual([]);
  });
});

describe('one store of answers', () => {
  const fromTheMenu = (host, ...replies) => host.use('Resolve Battle', 'B4', ...replies);
  function askingTheAlly() {
    const host = phone();
    host.tick('B4');
    host.answer('B4', 'Eagle Pass');
    host.select('Players', 1);
    return host;
  }

  test.each(['type', 'put'])('an ally’s refusal on a phone stands in the menu (%s)', (how) => {
    const host = askingTheAlly();
    host[how]('Battles', 'B4', { Answer: 'No' });
    host.select('Players', 1);
    const shown = fromTheMenu(host, 'YES', 'NO', 'OK');
    expect(shown[1].text).toMatch(/Will you move Pass Wardens.*→ No/);
    expect(host.battle('B4').Result).toContain('will not move Pass Wardens');
    expect(host.battle('B4')).toMatchObject({ Status: 'Resolved', Question: '', Answer: '', Asked: '' });
    expect(host.records('Answers')).toEqual([]);
  });

  test('an answer given in the menu is there on a phone', () => {
    const host = phone();
    fromTheMenu(host, 'Eagle Pass', 'CLOSE');
    host.tick('B4');
    expect(host.asked('B4')).toMatch(/^Stonehold: Will you move Pass Wardens/);
  });

  test('a row that is asking follows what the menu answers, so that no answer goes to the wrong question', () => {
    const host = askingTheAlly();
    fromTheMenu(host, 'YES', 'NO', 'CLOSE');
    expect(host.asked('B4')).toMatch(/^Stonehold: Will you move Deep Delvers/);
  });

  test('the question may be answered on the Answers sheet instead, and the row goes on', () => {
    const host = askingTheAlly();
    host.pick('Answers', 3, 'Yes');
    host.answer('B4', 'Apply');
    expect(host.row('Banners', 'Ford Watch').Territory).toBe('Eagle Pass');
  });

  test('renames leave the answers standing, and the row asks in the new names', () => {
    const host = askingTheAlly();
    for (const name of ['Eagle Pass', 'Pass Wardens', 'Stonehold']) host.use('Rename', name, `New ${name}`, 'OK');
    expect(host.asked('B4')).toMatch(/^New Stonehold: Will you move New Pass Wardens from New Eagle Pass/);
    host.answer('B4', 'Yes', 'Apply');
    expect(host.row('Banners', 'Ford Watch').Territory).toBe('New Eagle Pass');
  });

  test('Question may be written over, and answers may be numbers', () => {
    const host = askingTheAlly();
    for (const Question of ['', 'Quelle question ?']) host.type('Battles', 'B4', { Question, Answer: 1 });
    expect(host.battle('B4').Status).toBe('Resolved');
    expect(host.row('Banners', 'Ford Watch').Territory).toBe('Eagle Pass');
  });

  test('retyping a roll that Marchwarden made changes nothing', () => {
    const host = phone(club(NUMBERS, { random: () => 0.99 }));
    host.tick('B3');
    host.type('Battles', 'B3', { Answer: 'roll' });
    host.type('Answers', 2, { Answer: 3 });
    host.answer('B3', 'Orchards', 'Apply');
    expect(host.battle('B3')['CMD Roll']).toBe(12);
  });
});

describe('a finished row whose score is retyped', () => {
  const retyped = (cells) => {
    const host = previewed();
    host.answer('B3', 'Apply');
    host.type('Battles', 'B3', cells);
    return host;
  };

  test('is corrected by ticking Resolve', () => {
    const host = retyped({ 'Attacker VP': 2200 });
    host.tick('B3');
    expect(host.battle('B3').Question).toMatch(/^Apply this ruling.*crushing victory/s);
    host.answer('B3', 'Apply');
    expect(host.row('Banners', 'Bridge Guard').Status).toBe('Scattered');
    expect(host.records('Log').at(-1)).toMatchObject({ Action: 'Correct Result', Who: 'Phone' });
  });

  test('has its record alone corrected, where the Log cannot play it again', () => {
    const host = phone();
    host.type('Battles', 'B1', { 'Attacker VP': 5 });
    host.tick('B1');
    expect(host.battle('B1').Question).not.toContain('not one of the options');
    host.type('Battles', 'B1', { Answer: 'Perhaps' });
    expect(host.battle('B1').Question).toContain('"Perhaps" is not one of the options.');
    expect(host.offered('Battles', 'B1')).toEqual([...WAYS, 'Cancel']);
    host.answer('B1', 'Correct the record alone', 'Apply');
    expect(host.battle('B1').Verdict).toBe('Defender wins');
  });

  const WAYS = ['Put it right from today', 'Correct the record alone'];
  const waiting = (host) => host.records('Answers').flatMap(({ For }) => For || []);
  const corrected = (host) => host.records('Log').findLast(({ Request }) => Request).Request;
  function asking() {
    const host = phone(club(wrongScore()));
    host.tick('B1');
    expect(host.offered('Battles', 'B1')).toEqual(['Dale', 'Moor', ...WAYS]);
    return host;
  }

  test('is put right from today at a question, and the row then asks that way’s own', () => {
    const host = asking();
    host.answer('B1', WAYS[0]);
    expect(host.asked('B1')).toContain('Where does Blue 1 fall back');
    expect(host.battle('B1').Question).not.toContain('not one of the options');
    expect(waiting(host)).toEqual([expect.stringContaining('fromToday')]);
    host.tick('B1');
    host.answer('B1', 'Moor', 'Apply');
    expect(corrected(host)).toContain('fromToday');
    expect([host.battle('B1').Verdict, waiting(host)]).toEqual(['Attacker wins', []]);
  });

  test('has its record alone corrected at a question, which then waits no more', () => {
    const host = asking();
    host.answer('B1', WAYS[1]);
    expect(waiting(host)).toEqual([]);
    host.answer('B1', 'Apply');
    expect([host.battle('B1').Verdict, host.row('Territories', 'Cross').Owner]).toEqual(['Attacker wins', 'Blue']);
  });

  test('starts again with every way open, after Cancel', () => {
    const host = asking();
    host.answer('B1', WAYS[0]);
    host.type('Battles', 'B1', { Answer: 'Cancel' });
    expect(waiting(host)).toEqual([]);
    host.tick('B1');
    expect(host.offered('Battles', 'B1')).toEqual(['Dale', 'Moor', ...WAYS]);
  });

  test('keeps a roll that was made before another way was taken', () => {
    const host = asking();
    const { values } = host.sheet('Answers');
    const rolled = { Key: '["a roll"]', Rolled: '[3,4]', Answer: '7', For: waiting(host)[0] };
    values[2] = values[0].map((header, c) => rolled[header] ?? (c === values[0].indexOf('Id') ? 'A9' : ''));
    host.answer('B1', WAYS[0]);
    expect(host.records('Answers').filter(({ Rolled }) => Rolled)).toMatchObject([rolled]);
  });
});

test('This Turn follows orders as they are typed, and answers as they are given', () => {
  const host = phone();
  const shown = () => host.values()['This Turn'].join('\n');
  const before = shown();
  host.type('Orders', 2, { Banner: 'Deep Delvers', Order: 'Hold' });
  expect(shown()).not.toBe(before);
  host.use('Resolve Battle', 'B4', 'CANCEL');
  expect(shown()).toContain('Where does Ford Watch fall back');
  host.type('Answers', 2, { Answer: 'Eagle Pass' });
  expect(shown()).toMatch(/Will you move Pass Wardens/);
});
