import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { replay } from '../../src/actions/replay.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { done, RULESET_NAMES, records, row, run, tables } from '../support/campaign.js';
import { arrows, drawn, memoryStore } from '../support/memory-store.js';
import { chanceFrom } from './generators/chance.js';
import { randomCampaign } from './generators/random-campaign.js';
import { view } from './generators/world.js';

// CI plays many. For a longer hunt: CAMPAIGNS=50 SEED=7 npx vitest run tests/whole-campaigns/random-campaigns.test.ts
const SAMPLING = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.CAMPAIGNS ?? 1) };
const SEEDS = fc.noShrink(fc.noBias(fc.nat()));
const TURNS = 20;
const SORTABLE = ['Players', 'Territories', 'Banners'];

/** What the campaigns must reach, and how often, for the properties to mean something. */
const EVERYWHERE = {
  resolve: 15,
  cancel: 2,
  'late orders': 2,
  'retire-player': 1,
  'add-player': 1,
  question: 5,
  postponed: 1,
  correct: 1,
};
const TOLD = {
  'Border Princes': {
    'falls back to': 5,
    'is displaced': 1,
    'is Scattered': 3,
    'is Regrouping': 1,
    reforms: 1,
    'is raised': 3,
    'is Disbanded': 3,
    'does not reach': 3,
    'support from': 3,
    razes: 1,
    recovers: 1,
    'is Fortified': 1,
  },
  "The Numbers' Game": {
    reinforce: 3,
    settles: 1,
    withdraws: 1,
    'CMD check is': 1,
    'cut down': 1,
    'The Response is': 1,
  },
  'Special Circumstances': { ' captures': 10, recaptures: 3, annexes: 3, 'cannot leave': 3, 'no Owner': 1 },
};

// The Log is most of a long campaign, and only Undo and Correct Result need it.
const withoutLog = ({ Log: _, ...sheets }) => sheets;

const needed = (workbook, { action }) => (action === 'correct' ? workbook : withoutLog(workbook));

function rearranged(workbook, arrange) {
  return Object.fromEntries(
    Object.entries(workbook).map(([sheet, rows]) => [
      sheet,
      SORTABLE.includes(sheet) ? [rows[0], ...arrange(rows.slice(1))] : rows,
    ]),
  );
}

const inNameOrder = (workbook) => rearranged(tables(workbook), (rows) => rows.sort((a, b) => (a[0] < b[0] ? -1 : 1)));
const SENTENCES = ['Result', 'Why', 'Question', 'Note'];
const SCRIBBLES = [
  () => '',
  (text) => `Great game! ${text}`,
  (text) => `${text} Bring dice.`,
  (text) => text.toUpperCase(),
  () => 'No game is played this week',
  () => 'Defender wins (Amber v Birch).',
  () => 'Run in turn 1.',
];

function retyped(workbook, retype) {
  const sheet = ([header, ...rows]) => {
    const named = (cells) =>
      !cells.some(Boolean) ? cells : cells.map((cell, i) => (SENTENCES.includes(header[i]) ? retype(cell) : cell));
    return [header, ...rows.map(named)];
  };
  return Object.fromEntries(Object.entries(workbook).map(([name, rows]) => [name, sheet(rows)]));
}

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

function pointsInPlay(workbook) {
  const { territories, open } = view(workbook);
  const marching = open.filter(({ Marched }) => Marched).map((battle) => battle['Points Moved']);
  return total([...territories.map(({ Points }) => Number(Points)), ...marching]);
}

/** The gains less the losses that a step's Log rows name: in the Result of a battle, else in their reasons. */
function pointsNamed({ before, after, request }) {
  const logged = records(after, 'Log').slice(records(before, 'Log').length);
  const texts = request.battle
    ? logged.filter(({ Row, Column }) => Row === request.battle && Column === 'Result').map(({ After }) => After)
    : [...new Set(logged.map(({ Why }) => Why))];
  const mentions = [...texts.join(' ').matchAll(/(loses|is given) (\d+) point/g)];
  return total(mentions.map(([, verb, amount]) => (verb === 'loses' ? -amount : Number(amount))));
}

describe.each(RULESET_NAMES)('random campaigns of %s', (ruleset) => {
  const played = new Map();
  const campaignOf = (seed) => played.get(seed) ?? played.set(seed, randomCampaign(ruleset, seed, TURNS)).get(seed);
  const always = (holds) =>
    fc.assert(
      fc.property(SEEDS, (seed) => holds(campaignOf(seed), chanceFrom(seed))),
      SAMPLING,
    );
  afterAll(() => played.clear());

  test('never get stuck, and end with a winner', () => {
    always(({ last }) => {
      expect(view(last).turn).toBe(TURNS + 1);
      expect(row(last, 'Campaign', 'Winner').Value).not.toBe('');
    });
  });

  test('pass Check Campaign after every action', () => {
    always(({ steps, last }) => {
      for (const { after } of steps) done(withoutLog(after), { action: 'check' });
      done(last, { action: 'check' });
    });
  });

  test('ask someone in the campaign, and offer two or more options, each of which is accepted', () => {
    always(({ steps }) => {
      for (const { before, request, questions } of steps) {
        const deciders = ['Organiser', ...view(before).active.map(({ Player }) => Player)];
        questions.forEach(({ to, options }, i) => {
          expect(deciders).toContain(to);
          expect(options.length).toBeGreaterThanOrEqual(2);
          expect(new Set(options).size).toBe(options.length);
          for (const option of options.filter((other) => other !== request.answers[i])) {
            const answers = [...request.answers.slice(0, i), option];
            expect(run(needed(before, request), { ...request, answers }).problems).toBeUndefined();
          }
        });
      }
    });
  });

  test('come out the same however Players, Territories and Banners are sorted', () => {
    always(({ steps }, chance) => {
      for (const { before, after, request, summary } of steps) {
        const reply = done(rearranged(needed(before, request), chance.shuffle), request);
        expect(reply.summary).toEqual(summary);
        expect(inNameOrder(reply.workbook)).toEqual(inNameOrder(after));
      }
    });
  });

  test('give back the first workbook when every action is undone, and what was typed is rubbed out', () => {
    always(({ first, last, steps }) => {
      let workbook = last;
      [...steps].reverse().forEach(({ before }, i) => {
        workbook = done(workbook, { action: 'undo' }).workbook;
        expect(tables(workbook)).toEqual(tables(before));
        workbook = { ...(steps.at(-i - 2)?.after ?? first), Log: workbook.Log };
      });
      expect(run(workbook, { action: 'undo' }).problems[0].message).toMatch(/nothing to undo/);
    });
  });

  test('rule and rank the same, whenever every sentence that the add-on wrote is retyped', () => {
    always(({ steps }, chance) => {
      const facts = (workbook) => [tables(retyped(workbook, () => '')), drawn(workbook), arrows(workbook)];
      for (const { before, after, request, summary } of steps.filter(() => chance.percent(25))) {
        const scribbled = retyped(before, (text) => chance.pick(SCRIBBLES)(text));
        expect(facts(scribbled)).toEqual(facts(before));
        const reply = done(scribbled, request);
        expect([reply.summary, facts(reply.workbook)]).toEqual([summary, facts(after)]);
        const undone = done(
          retyped(after, (text) => chance.pick(SCRIBBLES)(text)),
          { action: 'undo' },
        ).workbook;
        expect(facts(undone)).toEqual(facts(before));
      }
    });
  });

  test('give the same changes when each Log entry is played again, with all that was typed for it rubbed out', () => {
    const said = ({ changes }) =>
      changes
        .map(({ sheet, row, column, before, after }) => JSON.stringify([sheet, row, column, before, after]))
        .sort();
    always(({ first, steps }) => {
      steps.forEach(({ after, request }, i) => {
        if (request.action === 'correct') return;
        const { book, log } = memoryStore(steps[i - 1]?.after ?? first).read();
        const entry = memoryStore(after).read().log().lastAction();
        const { plan } = replay({ book, rulesets: RULESETS, lastAction: () => log().lastAction() }, entry);
        expect([said(plan), plan.recording.moves]).toEqual([said(entry), entry.recording.moves]);
      });
    });
  });

  if (ruleset === "The Numbers' Game") {
    test('conserve points, apart from what the Log names', () => {
      always(({ steps }) => {
        for (const step of steps.filter(({ request }) => request.action !== 'correct'))
          expect(pointsInPlay(step.after)).toBe(pointsInPlay(step.before) + pointsNamed(step));
      });
    });
  }

  // A few campaigns may miss a mechanic by chance, so this is for CI's many.
  test.runIf(SAMPLING.numRuns >= 10)('reach every mechanic', () => {
    const steps = fc.sample(SEEDS, SAMPLING).flatMap((seed) => campaignOf(seed).steps);
    const events = steps.flatMap(({ request, remark, questions }) => [
      request.action,
      remark,
      ...questions.map(() => 'question'),
    ]);
    const story = steps.flatMap(({ summary }) => summary);
    for (const [event, least] of Object.entries(EVERYWHERE))
      expect.soft(events.filter((other) => other === event).length, event).toBeGreaterThanOrEqual(least);
    for (const [words, least] of Object.entries(TOLD[ruleset]))
      expect.soft(story.filter((line) => line.includes(words)).length, words).toBeGreaterThanOrEqual(least);
    const alliances = steps.map(({ before }) => view(before).active.flatMap(({ Allies }) => Allies || []));
    expect(new Set(alliances.map(String)).size).toBeGreaterThanOrEqual(3);
  });
});
