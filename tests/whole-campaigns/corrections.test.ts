import { describe, expect, test } from 'vitest';
import { chart } from '../../src/views/past-turns.js';
import { done, edit, playOut, RULESET_NAMES, records, row, run } from '../support/campaign.js';
import { memoryStore } from '../support/memory-store.js';
import { CLUB_RULES, RESOLVE, skirmish } from '../support/skirmish.js';
import { bulletin } from '../views/league.js';
import { filled } from './generators/house-rules.js';
import { answersIn, MeddlingClub } from './generators/meddling-club.js';
import { gameOf, playedRight } from './generators/played-right.js';
import { noScore, typeIn } from './generators/random-campaign.js';
import { CAMPAIGNS, fixturesOf, forEach, IS_LONG } from './generators/styles.js';
import { view } from './generators/world.js';

const TURNS = CAMPAIGNS ? 6 : 3;

/** In place of the names that Marchwarden gave to battles, it says what each is. */
function unnamed(workbook, value) {
  const games = new Map(records(workbook, 'Battles').map((battle) => [battle.Battle, gameOf(battle)]));
  return JSON.stringify(value).replace(/\bB\d+\b/g, (name) => `(${games.get(name)})`);
}

/** Whatever the rows' order. An order that a correction has failed is one that the club could not have given. */
function facts(workbook) {
  const rows = (sheet) =>
    (workbook[sheet] ? records(workbook, sheet) : [])
      .filter(({ Result }) => !String(Result).startsWith('It fails.'))
      // A counter that is given up leaves a column of the club's own, which no correction touches.
      .map(({ Fame, ...cells }) => (row(workbook, 'Counters', 'Fame') ? { ...cells, Fame } : cells))
      .map(({ Battle: _, Record: __, Id: ___, ...cells }) =>
        Object.entries(cells)
          .filter(([header, cell]) => cell || (cell === 0 && ['Glory', 'Supply'].includes(header)))
          .sort(),
      );
  return [
    'Campaign',
    'Players',
    'Territories',
    'Banners',
    'Battles',
    'Orders',
    'History',
    'Teams',
    'Counters',
    'Actions',
    'Turns',
  ].map((sheet) =>
    JSON.parse(unnamed(workbook, rows(sheet)))
      .map(String)
      .sort(),
  );
}

/** The turn in which a result is corrected tells of that, as a season that was played right does not. */
function withoutCorrections({ changes, full, ...rest }) {
  return {
    ...rest,
    changes: changes.filter((line) => !/^(Correction to turn|The result of .* corrected)/.test(line)),
    full: full
      // An order that a correction has failed is one that the club could not have given.
      .map(({ heading, lines }) => ({ heading, lines: lines.filter((line) => !line.startsWith('It fails.')) }))
      .filter(({ heading, lines }) => heading !== 'Corrections' && lines.length),
  };
}

function turnIn(workbook, turn) {
  const { latest: _, ...map } = chart(memoryStore(workbook), turn);
  return { report: JSON.stringify(withoutCorrections(bulletin(workbook, turn)), null, 1).split('\n'), map };
}

const isGame = (name) => /^\(\d+,/.test(name);

/** The same, whatever the battles' names and order, and so wherever the report is cut into parts. */
function unnamedTurnIn(workbook, turn) {
  const { report: lines, map } = JSON.parse(unnamed(workbook, turnIn(workbook, turn)), (_, part) =>
    Array.isArray(part) && part.every(isGame) ? part.toSorted() : part,
  );
  for (const marks of Object.values(map).filter((part) => part?.[0]?.sides))
    marks.sort((a, b) => a.name.localeCompare(b.name));
  return { report: lines.map((line) => line.replace(/,$/, '')).sort(), map };
}

const turnsFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** A meddling club that corrects results of any age as it goes, and checks each correction and each past turn. */
class CheckedClub extends MeddlingClub {
  /** By turn: its report and map as it ended or was last corrected, and how many renames there had been by then. */
  printed = new Map();

  constructor(style, seed, seen) {
    super(style, seed);
    this.tally = (what) => seen.set(what, (seen.get(what) ?? 0) + 1);
    this.ended = (turn) => this.print(turn);
    this.meanwhile = () => this.chance.percent(50) && this.correctAny();
  }

  print(turn) {
    this.printed.set(turn, { ...turnIn(this.workbook, turn), renames: this.renames.length });
  }

  /** Gives back the old names one at a time, and reads each turn under the names that it was printed with. */
  checkPastTurns() {
    let { workbook } = this;
    for (let renames = this.renames.length; renames >= 0; renames--) {
      for (const [turn, { renames: then, ...was }] of this.printed)
        if (then === renames) expect(turnIn(workbook, turn), `Turn ${turn}`).toEqual(was);
      const { sheet, from, to } = this.renames[renames - 1] ?? {};
      if (![...this.printed.values()].some((turn) => turn.renames < renames)) return;
      if (sheet === 'Players')
        for (const turn of this.printed.keys())
          expect(turnIn(workbook, turn).report.join('\n')).not.toMatch(new RegExp(`\\b${from}\\b(?! \\d)`));
      // A banner may never have been raised after all, or a new one may have taken its old name.
      if (!row(workbook, sheet, to) || row(workbook, sheet, from)) return;
      workbook = done(workbook, { action: 'rename', from: to, to: from }).workbook;
    }
  }

  /** A score under today's names. */
  renamed(score, step) {
    const later = this.script.slice(this.script.indexOf(step)).map(({ command }) => command);
    const today = (cell) => later.reduce((name, { from, to }) => (from && name === from ? to : name), cell);
    return Object.fromEntries(Object.entries(score).map(([header, cell]) => [header, today(cell)]));
  }

  correctAny() {
    const { chance, generator } = this;
    const step = chance.pick(this.script.filter(({ sides }) => sides));
    if (!step) return;
    const battle = this.names.get(step.id);
    const then = row(step.before, 'Battles', step.here ?? battle);
    const score = { ...noScore(then), ...generator.score(view(step.before), then, chance) };
    const typed = this.renamed(score, step);
    const retyped = typeIn(this.workbook, `Battles/${battle}`, typed);
    if (!run(retyped, { action: 'check' }).warnings.some(({ message }) => message.includes('has been retyped'))) return;

    const command = { action: 'correct', battle };
    const fromToday = this.undoable(retyped, { ...command, fromToday: true });
    expect(fromToday.problems).toBeUndefined();
    expect(fromToday.summary.join()).toContain('the ruling would have been');
    const replayed = this.undoable(retyped, command);
    const doubts = [];
    const right = this.playedWith(step, score, doubts);
    const refusal = doubts.length ? /^replayed$|could not have happened/ : /could not have happened/;
    expect(replayed.problems?.[0].message ?? 'replayed').toMatch(right ? /^replayed$/ : refusal);
    const age = step.turn < this.seen.turn - 1 ? 'old' : 'recent';
    this.tally(`${age}, ${right ? 'played again' : 'from today'}`);
    if (right) this.compare(replayed.workbook, right.workbook, step);

    const ended = turnsFrom(step.turn, this.seen.turn - 1);
    if (right && chance.percent(65)) this.takeReplay(replayed.workbook, right, step);
    else if (chance.percent(80))
      this.takeAmendment(retyped, fromToday, { ...command, fromToday: true }, step, typed, ended);
    else {
      const recordOnly = { ...command, recordOnly: true };
      this.takeAmendment(retyped, this.undoable(retyped, recordOnly), recordOnly, step, typed, ended);
    }
    for (const turn of ended) this.print(turn);
  }

  /** Takes the first option of each question. One Undo must put back every table and every past turn. */
  undoable(retyped, command) {
    const reply = playOut(retyped, command);
    if (reply.problems) return reply;
    const undone = done(reply.workbook, { action: 'undo' }).workbook;
    expect(filled(undone)).toEqual(filled(retyped));
    const turns = (workbook) =>
      records(workbook, 'Turn Records').filter((record) => /^Turn/.test(Object.values(record)[0]));
    expect(turns(undone)).toEqual(turns(retyped));
    return reply;
  }

  /** The season with another score for one step, and without that battle's corrections from today. */
  playedWith(step, score, doubts) {
    const later = this.script.slice(this.script.indexOf(step) + 1);
    const own = later.filter(({ corrects }) => corrects === step.id);
    const answers = [...own.toReversed().flatMap((correction) => correction.answers), ...step.answers];
    const stuck = this.seen.open.filter((open) => !this.generator.canBeFought(this.seen, open)).map(gameOf);
    const script = [
      { ...step, score, answers },
      ...later.map((other) => (own.includes(other) ? { ...other, isDropped: true, answers: [] } : other)),
      { id: ++this.ids, typed: this.typed, command: {}, isDropped: true },
    ];
    for (;;) {
      const right = playedRight(script, this.generator, doubts);
      const seen = right && view(right.workbook);
      const game = seen?.open.find((open) => !this.generator.canBeFought(seen, open) && !stuck.includes(gameOf(open)));
      if (!game) return right;
      script.push({ id: ++this.ids, typed: [], answers: [], command: { action: 'cancel' }, game, ifStuck: true });
    }
  }

  compare(corrected, right, step) {
    expect(facts(corrected)).toEqual(facts(right));
    for (const turn of turnsFrom(step.turn, this.seen.turn))
      expect(unnamedTurnIn(corrected, turn), `Turn ${turn}`).toEqual(unnamedTurnIn(right, turn));
    if (step.turn < this.seen.turn && String(facts(right).slice(1, 4)) !== String(facts(this.workbook).slice(1, 4)))
      this.tally('changed today');
  }

  takeReplay(workbook, right, step) {
    this.script = [...this.script.slice(0, this.script.indexOf(step)), ...right.script];
    [this.workbook, this.typed] = [workbook, []];
  }

  takeAmendment(before, { workbook, problems }, command, step, score, ended) {
    expect(problems).toBeUndefined();
    for (const turn of ended) expect(turnIn(workbook, turn).map).toEqual(turnIn(before, turn).map);
    const places = (book) => records(book, 'Banners').map(({ Territory }) => Territory);
    expect(places(workbook)).toEqual(places(before));
    this.note({ before, command, corrects: step.id, score, answers: answersIn(workbook) });
    this.workbook = workbook;
  }
}

describe.each(RULESET_NAMES)(
  'in random seasons of %s, with edits by hand, rulings, renames and late games',
  (ruleset) => {
    test('past turns stay as they ended, a correction gives the season played right, and one from today is never refused', () => {
      const seen = new Map();
      forEach(fixturesOf(ruleset, 'second'), ({ style, seed }) => {
        const club = new CheckedClub(style, seed, seen);
        club.playSeason(TURNS);
        club.correctAny();
        club.checkPastTurns();
      });
      if (CAMPAIGNS)
        console.info(
          `${ruleset}: ${[...seen]
            .sort()
            .map(([what, times]) => `${what} ${times}`)
            .join('; ')}`,
        );
      // A few short seasons may miss a kind of correction by chance.
      const kinds = IS_LONG ? ['changed today', 'old, played again', 'old, from today'] : [];
      expect(kinds.filter((kind) => !seen.has(kind))).toEqual([]);
      expect([...seen.keys()].join()).toContain('played again');
    });
  },
);

test('games with no stake keep their names and scores, when a correction changes the order in which they open', () => {
  const ended = done(done(skirmish(CLUB_RULES), RESOLVE).workbook, { action: 'end-turn' }).workbook;
  const challenge = (Player) => ({ 'Orders/': { Player, Order: 'Challenge', Opponent: 'Red' } });
  const opened = done(edit(edit(ended, challenge('Blue')), challenge('Green')), { action: 'run-orders' }).workbook;
  // With a draw Blue has more land than Green, so Green goes first.
  const retyped = edit(opened, { 'Battles/B1': { 'Attacker Score': 900 }, 'Battles/B2': { 'Attacker Score': 55 } });
  const { workbook } = done(retyped, { action: 'correct', battle: 'B1' });
  expect(row(workbook, 'Battles', 'B2')).toMatchObject({ Attacker: 'Blue', 'Attacker Score': 55 });
  expect(row(workbook, 'Battles', 'B3')).toMatchObject({ Attacker: 'Green', 'Attacker Score': '' });
  expect(records(workbook, 'Orders').at(-1).Result).toMatch(/^Green challenges Red. In B3, /);
});
