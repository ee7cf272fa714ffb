import { edit, playOut, run } from '../../support/campaign.js';
import { borderPrinces } from './border-princes.js';
import { chanceFrom } from './chance.js';
import { numbersGame } from './numbers-game.js';
import { specialCircumstances } from './special-circumstances.js';
import { namesIn, view } from './world.js';

export const GENERATORS = {
  'Border Princes': borderPrinces,
  "The Numbers' Game": numbersGame,
  'Special Circumstances': specialCircumstances,
};

const MOST_BATTLES_A_TURN = 60;

/** Whether a request goes through, however its questions are answered. */
function everyEnding(workbook, request, answers = []) {
  const { status, question } = run(workbook, { ...request, answers });
  return question
    ? question.options.every((option) => everyEnding(workbook, request, [...answers, option]))
    : status === 'done';
}

/** A club that gives only legal orders and scores, so that a refusal means that its campaign is stuck. */
class Club {
  steps = [];

  constructor(rulesetName, seed, corrections) {
    this.corrections = corrections;
    this.generator = GENERATORS[rulesetName];
    this.chance = chanceFrom(seed);
    this.workbook = this.generator.start(this.chance);
  }

  get seen() {
    return view(this.workbook);
  }

  type(path, values) {
    this.workbook = edit(this.workbook, { [path]: values });
  }

  act(request, remark = '') {
    const before = this.workbook;
    const questions = [];
    const reply = playOut(before, request, (question) => {
      questions.push(question);
      return this.chance.pick(question.options);
    });
    if (reply.status !== 'done')
      throw new Error(`Stuck in turn ${this.seen.turn} at ${JSON.stringify([request, reply.problems])}`);
    const { workbook: after, answers, summary } = reply;
    this.steps.push({ before, after, request: { ...request, answers }, questions, summary, remark });
    this.workbook = after;
  }

  runOrders(share, remark = '') {
    const orders = this.generator.orders(this.seen, this.chance, share);
    for (const order of orders) this.type('Orders/', order);
    this.act({ action: 'run-orders' }, orders.length ? remark : '');
  }

  /** By hand, a new alliance is written on one row only, and a broken one is struck from both. */
  changeAlliance() {
    const { active, friendly } = this.seen;
    const [a, b] = this.chance.shuffle(active);
    if (this.chance.percent(40)) {
      this.act({ action: friendly(a.Player, b.Player) ? 'end-alliance' : 'ally', player: a.Player, other: b.Player });
      return;
    }
    const without = (player, other) => namesIn(player.Allies).filter((name) => name !== other.Player);
    const added = friendly(a.Player, b.Player) ? [] : [b.Player];
    this.type(`Players/${a.Player}`, { Allies: [...without(a, b), ...added].join('; ') });
    this.type(`Players/${b.Player}`, { Allies: without(b, a).join('; ') });
  }

  addPlayer() {
    const { retired, territories, banners, open, turn } = this.seen;
    const standing = banners.filter(({ Brigades }) => Brigades !== 0);
    const busy = [...standing, ...open].map(({ Territory }) => Territory);
    if (territories.every(({ Territory }) => busy.includes(Territory))) return;
    const returning = this.chance.percent(40) && this.chance.pick(retired)?.Player;
    this.act({ action: 'add-player', player: returning || `Joiner ${turn}-${this.steps.length}` });
  }

  /** What happens to a club between games. */
  upheavals() {
    const { chance } = this;
    if (chance.percent(20)) this.changeAlliance();
    if (chance.percent(6) && this.seen.active.length > 3) this.act({ action: 'retire-player' });
    if (chance.percent(6) && this.seen.active.length < 6) this.addPlayer();
  }

  settle(battle) {
    const { generator, chance, seen } = this;
    const possible = generator.canBeFought(seen, battle);
    if (possible && chance.percent(85)) {
      this.type(`Battles/${battle.Battle}`, generator.score(seen, battle, chance));
      this.act({ action: 'resolve', battle: battle.Battle });
      this.mistyped = { battle, seen };
    } else this.act({ action: 'cancel', battle: battle.Battle }, possible ? '' : 'impossible battle');
  }

  /** Retypes the latest score. If too much rests on it, only the record is corrected. */
  correct() {
    const { battle, seen } = this.mistyped;
    const name = battle.Battle;
    const blank = Object.fromEntries(
      ['Sound Defeat', 'Ruling', 'Response', 'APD', 'APS']
        .filter((header) => header in battle)
        .map((header) => [header, '']),
    );
    const retyped = edit(this.workbook, {
      [`Battles/${name}`]: { ...blank, ...this.generator.score(seen, battle, this.chance) },
    });
    const request = [false, true]
      .map((recordOnly) => ({ action: 'correct', battle: name, recordOnly }))
      .find((tried) => everyEnding(retyped, tried));
    this.mistyped = undefined;
    if (!request) return;
    this.workbook = retyped;
    this.act(request);
  }

  playTurn(last) {
    this.upheavals();
    this.runOrders(70);
    this.upheavals();
    let late = this.chance.percent(50);
    for (let fought = 0; fought < MOST_BATTLES_A_TURN; fought++) {
      const { seen } = this;
      if (late && (!seen.open.length || this.chance.percent(50))) {
        late = false;
        this.runOrders(100, 'late orders');
      } else if (this.corrections && this.mistyped && this.chance.percent(12)) this.correct();
      else if (!last && seen.open.length && this.mayPostpone() && this.chance.percent(12)) break;
      else if (seen.open.length) this.settle(this.chance.pick(seen.open));
      else if (this.generator.owesBattle(seen)) this.runOrders(0);
      else break;
    }
    if (last) this.type('Campaign/Last turn', { Value: this.seen.turn });
    const postpone = this.seen.open.length > 0;
    this.act({ action: 'end-turn', postpone }, postpone ? 'postponed' : '');
  }

  mayPostpone() {
    const { seen, generator } = this;
    return seen.open.every((battle) => generator.canBeFought(seen, battle)) && !generator.owesBattle(seen);
  }
}

/**
 * Plays a random legal campaign through the Node interface, and throws if it gets stuck. The same seed gives the same
 * campaign. Each step is one action; what differs between one step's `after` and the next's `before` was typed by hand.
 */
export function randomCampaign(rulesetName, seed, turns = 20, { corrections = true } = {}) {
  const club = new Club(rulesetName, seed, corrections);
  const first = club.workbook;
  for (let turn = 1; turn <= turns; turn++) club.playTurn(turn === turns);
  return { first, last: club.workbook, steps: club.steps };
}
