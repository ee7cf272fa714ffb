import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../src/views/standings.js';
import * as built from '../support/built.js';
import { done, edit, records, refused, row, sample } from '../support/campaign.js';
import { withHeader, withTab } from '../support/skirmish.js';
import {
  bulletin,
  END,
  game,
  league,
  logged,
  mapOf,
  play,
  rename,
  reversed,
  section,
  told,
  typed,
  UNDO,
} from './league.js';
import { opened } from './season.js';

const TURN_2 = play(league(), game('B1', 'Ann', 'Cy', 'Cedar'), END);
const TURN_3 = play(TURN_2, game('B2', 'Dee', 'Ann', 'Ash'), END);
const withoutRow = (workbook, sheet, isGone) => ({
  ...workbook,
  [sheet]: workbook[sheet].filter((cells) => !isGone(cells)),
});

describe('a past turn stays true', () => {
  test('land given by hand in turn 3 is not there earlier, after a correction of turn 1', () => {
    const before = play(TURN_3, { 'Territories/Dale': { Owner: 'Bob' } }, END);
    const after = play(before, reversed('B1'));
    const bobs = records(after, 'Turn History').filter(({ Player }) => Player === 'Bob');
    expect(bobs.map(({ Territories }) => Territories)).toEqual([4, 4, 5]);
    const owners = [1, 2, 3].map((turn) => {
      const { places, players } = mapOf(after, turn);
      return players[places.find(({ name }) => name === 'Dale').owner].name;
    });
    expect(owners).toEqual(['Dee', 'Dee', 'Bob']);
  });

  test('a correction stays, when an Owner that an old order needed is changed', () => {
    const order = { 'Orders/': { Player: 'Bob', Order: 'Challenge', Target: 'Dale' } };
    const corrected = play(TURN_2, order, { action: 'run-orders' }, { action: 'cancel' }, END, reversed('B1'));
    expect(section(corrected, 'Battles', 1)).toContain('Defender wins');
    const edited = play(corrected, { 'Territories/Dale': { Owner: 'Bob' } });
    for (const later of [edited, play(edited, END)])
      for (const turn of [1, 2])
        expect([told(later, turn), mapOf(later, turn)]).toEqual([told(corrected, turn), mapOf(corrected, turn)]);
  });

  test('a postponed game is owed in its own turn, and won in the one in which it was played', () => {
    const postpone = { ...END, postpone: true };
    const owed = play(TURN_3, typed('B3', 'Bob', 'Cy', 'Cork'), postpone, END, END);
    const played = play(owed, { action: 'resolve', battle: 'B3' }, END);
    expect(told(played, 3)).toBe(told(owed, 3));
    expect(section(played, 'Games owed', 3)).toContain('owe B3');
    expect([3, 4, 5].map((turn) => section(played, 'Battles', turn))).toEqual(Array(3).fill(undefined));
    expect(section(played, 'Battles', 6)).toMatch(/^- B3 \(3 turns late\): Attacker wins/);
  });

  test.each([{ recordOnly: true }, { fromToday: true }])(
    'correcting with %j gives it the right score and tallies',
    (how) => {
      const corrected = play(TURN_3, reversed('B1', how));
      for (const workbook of [corrected, play(corrected, END, END)]) {
        expect(section(workbook, 'Battles', 1)).toMatch(/Defender wins \(Ann v Cy\).*40/);
        expect(section(workbook, 'Battles', 1)).not.toContain('80');
        expect(section(workbook, 'Standings', 1)).toMatch(
          /Ann: [^\n]*(spend|territories), lost 1\n.*Cy: \d territories, won 1$/ms,
        );
        expect(section(workbook, 'Standings', 2)).toMatch(/Ann: [^\n]*(spend|territories), lost 2/);
      }
      expect(told(play(corrected, UNDO), 1)).toBe(told(TURN_3, 1));
    },
  );

  test('rises and trends count turn 1', () => {
    const wins = ['Birch', 'Beech', 'Box'].flatMap((land, i) =>
      game(`B${i + 1}`, 'Ann', 'Bob', land, { 'Defender Score': i }),
    );
    const answered = wins.map((step, i) => (i > 1 && step.action ? { ...step, answers: ['A second game'] } : step));
    const over = play(league({ lastTurn: 2 }), answered, END, game('B4', 'Cy', 'Dee', 'Dale'), END);
    expect(told(over)).toContain('Greatest rise: Ann in turn 1, by 3 in Value.');
    expect(standingsOf(opened(over)).find(({ player }) => player === 'Ann').trend).toEqual([3, 6, 6, 6]);
  });

  test('the turn that just ended has only its own games', () => {
    const owing = play(TURN_2, typed('B2', 'Dee', 'Bob', 'Bay'));
    for (const later of [owing, play(owing, { action: 'resolve' })]) expect(told(later, 1)).toBe(told(TURN_2, 1));
    expect(told(owing)).not.toContain('B2');
  });

  test('writing over a Result later changes nothing', () => {
    expect(told(play(TURN_3, { 'Battles/B1': { Result: 'Draw (Bob v Dee).' } }, END), 1)).toBe(told(TURN_2, 1));
  });

  test('turn 0 is the start, and a turn from before the Log is not known', () => {
    const SAMPLE = sample('Border Princes');
    expect(told(TURN_2, 0)).toMatch(
      /: the start\n## The campaign begins\n\n### Table\n- 1st \*\*Bob\*\*: 4 territories\n/,
    );
    expect(told(SAMPLE, 3)).toMatch(/^[^\n]*\n## This turn is not on record$/);
    expect(() => mapOf(SAMPLE, 3)).toThrow('not known');
    expect(told(SAMPLE)).not.toContain('not in the Log');
    expect(mapOf(TURN_2, 0).places).toEqual(mapOf(league(), 1).places);
  });
});

describe('renames', () => {
  const season = (names, ...more) => {
    const [ann, cedar] = [names.Ann ?? 'Ann', names.Cedar ?? 'Cedar'];
    return play(league({}, names), game('B1', ann, names.Cy ?? 'Cy', cedar), ...more);
  };

  test.each([
    ['a player', {}, [rename('Ann', 'Anna')], { Ann: 'Anna' }],
    ['a name that gains words', {}, [rename('Ann', 'Ann the Bold')], { Ann: 'Ann the Bold' }],
    ['part of another name', { Cedar: "Ann's Ford" }, [rename('Ann', 'Anna')], { Ann: 'Anna', Cedar: "Ann's Ford" }],
    ['a name with another in it', { Cedar: "Ann's Ford" }, [rename("Ann's Ford", 'Cedar')], {}],
    ['a co-ordinate', { Cedar: '12/7' }, [rename('12/7', '1/7')], { Cedar: '1/7' }],
    ['a name that is taken over', {}, [rename('Ann', 'Abe'), rename('Cy', 'Ann')], { Ann: 'Abe', Cy: 'Ann' }],
    ['a name that was a common word for a while', {}, [rename('Ann', 'wins'), rename('wins', 'Anna')], { Ann: 'Anna' }],
  ])('of %s leave the report that the new names would have had', (_, names, renames, final) => {
    const news = (workbook) => [
      bulletin(workbook, 1).captures,
      section(workbook, 'Games', 1),
      section(workbook, 'Battles', 1),
      section(workbook, 'Land', 1),
      section(workbook, 'Players and alliances', 1),
      section(workbook, 'Standings', 1).split('\n').sort(),
    ];
    const wanted = news(season(final, END));
    for (const steps of [[renames], [renames, END], [END, renames], [END, renames, END, END]])
      expect(news(season(names, ...steps))).toEqual(wanted);
  });

  test.each([
    ['wins', { Ann: 'wins' }, [], 'player'],
    ['Attacker', { Cedar: 'Attacker' }, [], 'territory'],
    ['80', { Cedar: '80' }, [], 'territory'],
    ['B1', { Cedar: 'B1' }, [], 'territory'],
    ['Ann', { Cedar: 'Ann' }, ['Player'], 'player'],
    ['Ann', { Cedar: 'Ann' }, ['Territory'], 'territory'],
  ])('of %s, which may mean something else, spoil no sentence and are told', (name, names, answers, what) => {
    const before = season(names, END);
    const after = play(before, rename(name, 'Zed', ...answers));
    for (const heading of ['Battles', 'Land']) expect(section(after, heading, 1)).toBe(section(before, heading, 1));
    expect(section(after, 'Players and alliances', 1)).toBe(`- The ${what} ${name} is now called Zed.`);
    expect(JSON.stringify(mapOf(after, 1))).toContain('Zed');
  });

  test('of a player called Draw leave a draw a draw', () => {
    const drawn = play(league({}, { Dee: 'Draw' }), game('B1', 'Ann', 'Cy', 'Cedar', { 'Defender Score': 80 }), END);
    expect(section(play(drawn, rename('Draw', 'Zed')), 'Battles', 1)).toMatch(/^- B1: Draw \(Ann v Cy\)/);
  });

  test('by hand are followed too, and told once', () => {
    const owners = Object.fromEntries(
      ['Birch', 'Beech', 'Box', 'Bay'].map((land) => [`Territories/${land}`, { Owner: 'Rob' }]),
    );
    const after = play(TURN_2, { 'Players/Bob': { Player: 'Rob' } }, owners, END);
    expect(told(after, 1)).toBe(told(TURN_2, 1).replaceAll('Bob', 'Rob'));
    expect(section(after, 'Changes', 2)).toBe('- Bob is now called Rob.');
  });
});

describe('reports tell', () => {
  const pair = { player: 'Bob', other: 'Dee' };
  const ally = { action: 'ally', ...pair };

  test.each([
    ['an alliance', [ally], 'Players and alliances', /^- Bob and Dee make an alliance\.$/],
    [
      'its end, and its return',
      [ally, { action: 'end-alliance', ...pair }, ally],
      'Players and alliances',
      /make.*\n.*end their alliance.*\n.*make/,
    ],
    [
      'a retirement',
      [ally, { action: 'retire-player', player: 'Dee', heir: 'Bob' }],
      'Players and alliances',
      /Dee retires/,
    ],
    ['a piece of news', [{ action: 'ruling', reason: 'Snow falls.' }], 'Changes', /^- Snow falls\.$/],
    [
      'a ruling',
      [{ 'Territories/Dale': { Owner: 'Bob' } }, { action: 'ruling', reason: 'Best painted.' }],
      'Changes',
      /^- Ruling: Best painted\. Dale goes to Bob\.$/,
    ],
    ['an edit by hand', [{ 'Players/Bob': { Purse: 7 } }, ally], 'Changes', /^- Bob’s Purse is now 7\.$/],
  ])('%s', (_, steps, heading, words) => {
    const during = play(TURN_2, steps);
    for (const workbook of [during, play(during, END, END)]) {
      expect(section(workbook, heading, 2)).toMatch(words);
    }
  });
});

test('a game that was typed twice is no battle in the final report', () => {
  const again = [typed('B2', 'Ann', 'Cy', 'Cedar'), { action: 'resolve', battle: 'B2', answers: ['The same game'] }];
  const start = play(league({ lastTurn: 1 }), game('B1', 'Ann', 'Cy', 'Cedar'));
  expect(told(play(start, again, END))).not.toContain('called off');
  expect(
    told(play(start, typed('B2', 'Ann', 'Cy', 'Cedar'), { action: 'cancel', answers: ['The same game'] }, END)),
  ).not.toContain('called off');
  expect(told(play(start, typed('B2', 'Bob', 'Dee', 'Dale'), { action: 'cancel' }, END))).toContain(
    'Bob v Dee at Dale was called off.',
  );
});

test('once the campaign is won a game is refused, with the way to play on', () => {
  const won = play(league({ lastTurn: 1 }), END, typed('B1', 'Dee', 'Bob', 'Bay'));
  expect(refused(won, { action: 'resolve' })).toEqual([expect.stringMatching(/Bob won it\. To play on, clear Winner/)]);
  const resumed = play(
    won,
    { 'Campaign/Winner': { Value: '' }, 'Campaign/Last turn': { Value: 2 } },
    { action: 'resolve' },
    END,
  );
  expect(told(resumed)).toMatch(/The campaign is won by Dee.*1st \*\*Dee/s);
});

describe('what was in use and is missing stops an action, and Check names it', () => {
  const noTurn = (workbook) => withoutRow(workbook, 'Campaign', ([name]) => name === 'Turn');
  const noGrades = (workbook) => withTab(workbook, 'Grades', 'Margins');
  const { 'Turn Records': _, ...unrecorded } = TURN_3;

  test.each([
    ['the Turn row', noTurn(TURN_3), /setting Turn.*"3"/],
    ['the value of Turn', edit(TURN_3, { 'Campaign/Turn': { Value: '' } }), /setting Turn.*"3"/],
    ['another setting', withoutRow(TURN_3, 'Campaign', ([name]) => name === 'Reach'), /setting Reach.*"Anywhere"/],
    ['Grades', noGrades(TURN_3), /no Grades tab/],
    ['a column', withHeader(TURN_3, 'Players', 'Purse', 'Wallet'), /column Purse/],
    ['the Turn row, with no Turn Records', noTurn(unrecorded), /setting Turn.*"3"/],
    ['Grades, with no Turn Records', noGrades(unrecorded), /no Grades tab/],
  ])('%s', (_title, workbook, words) => {
    for (const request of [END, UNDO]) expect(refused(workbook, request).join()).toMatch(words);
    expect(built.refused(workbook, { action: 'check' }).join()).toMatch(words);
  });
});

describe('losing records loses only the past', () => {
  const without = (workbook, tab) => Object.fromEntries(Object.entries(workbook).filter(([name]) => name !== tab));
  const spoil = (workbook, record) =>
    edit(workbook, {
      [`Turn Records/${record}`]: { Data: row(workbook, 'Turn Records', record).Data.replace(/.\|$/, 'x|') },
    });
  const GIFT = { 'Territories/Dale': { Owner: 'Bob' } };

  test.each([
    ['deleted', without(TURN_3, 'Turn Records')],
    ['emptied', { ...TURN_3, 'Turn Records': [] }],
  ])('with Turn Records %s, old turns are not known, and play and Undo go on', (_, lost) => {
    expect(told(lost, 1)).toContain('is not on record');
    expect(() => mapOf(lost, 1)).toThrow('not known');
    const steps = [game('B3', 'Bob', 'Cy', 'Cork'), END, GIFT, END];
    const [after, whole] = [lost, TURN_3].map((start) => play(start, ...steps));
    // Turn 3's headline and its rises and falls need the table that it began with.
    for (const part of ['Games', 'Changes', 'Table', 'Battles', 'Land', 'Standings'])
      expect(section(after, part, 3)).toBe(section(whole, part, 3));
    expect(told(after, 4)).toBe(told(whole, 4));
    expect(row(play(lost, UNDO), 'Campaign', 'Turn').Value).toBe(2);
  });

  test('an edit that cannot be worked out is logged and told as such', () => {
    const after = play(without(TURN_3, 'Turn Records'), GIFT, END);
    expect(section(after, 'Changes', 3)).toContain('changed by hand');
    expect(section(after, 'Standings', 3)).toBe(section(play(TURN_3, GIFT, END), 'Standings', 3));
  });

  test('with its headers changed, End Turn says that it cannot write the turn down, and can be undone', () => {
    const spoilt = withHeader(TURN_3, 'Turn Records', 'Data', 'Stuff');
    const { summary, workbook } = done(spoilt, END);
    expect(summary.join()).toContain('Turn 3 is not written down');
    expect(told(workbook, 3)).toContain('is not on record');
    expect(row(play(workbook, UNDO, UNDO), 'Campaign', 'Turn').Value).toBe(2);
  });

  test.each(records(TURN_3, 'Turn Records').map(({ Record }) => Record))(
    'with %s spoilt, each part is right or says that it is not known',
    (record) => {
      const spoilt = spoil(TURN_3, record);
      for (const turn of [1, 2])
        for (const heading of ['Games', 'Table', 'Battles', 'Land', 'Standings']) {
          const part = section(spoilt, heading, turn);
          if (part) expect(part).toBe(section(TURN_3, heading, turn));
          else expect(section(spoilt, 'Changes', turn)).toMatch(/missing from Turn Records|not on record/);
        }
    },
  );

  test('a turn says so if a later one, which may have corrected it, is lost', () => {
    const corrected = play(TURN_2, reversed('B1', { recordOnly: true }), END);
    const half = spoil(corrected, 'Turn 2 renames and corrections');
    expect(told(half, 1)).toBe(told(corrected, 1));
    expect(section(spoil(half, 'Turn 2 events'), 'Changes', 1)).toContain('a correction');
  });

  test.each([
    [1, league()],
    [3, TURN_3],
  ])('with the Log deleted in turn %i, what was played is not taken for edits by hand', (turn, start) => {
    const after = play(without(play(start, game('B3', 'Bob', 'Cy', 'Cork')), 'Log'), END);
    expect(logged(after, 'Edit by Hand')).toEqual([]);
    expect(section(after, 'Battles', turn)).toContain('B3');
    expect(section(after, 'Changes', turn)).toContain('Some of this turn is not in the Log.');
    for (let earlier = 1; earlier < turn; earlier++)
      expect(told(after, earlier)).toContain(section(start, 'Standings', earlier));
  });

  test.each([
    ['a row', (cells) => cells.includes('Cork') && cells.includes('Owner')],
    ['a whole entry', (cells) => cells[0] === 5],
  ])('with %s of the Log deleted, the turn has a gap', (_, isGone) => {
    const played = play(TURN_3, game('B3', 'Bob', 'Cy', 'Cork'), { action: 'ruling', reason: 'Snow.' });
    const after = play(withoutRow(played, 'Log', isGone), END);
    expect(section(after, 'Land', 3)).toBeUndefined();
    expect(section(after, 'Changes', 3)).toContain('- Some of this turn is not in the Log.');
  });
});
