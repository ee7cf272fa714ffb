import { edit, playOut, records, row, run } from '../../support/campaign.js';
import { borderPrinces } from './border-princes.js';
import { chanceFrom } from './chance.js';
import { clubRules } from './club-rules.js';
import { withHouseRules } from './house-rules.js';
import { numbersGame } from './numbers-game.js';
import { specialCircumstances } from './special-circumstances.js';
import { namesIn, view } from './world.js';

export const GENERATORS = {
  'Border Princes': borderPrinces,
  "The Numbers' Game": numbersGame,
  'Special Circumstances': specialCircumstances,
  'Club Rules': clubRules,
};

const MOST_BATTLES_A_TURN = 60;
const SCORES = [
  'Attacker VP',
  'Defender VP',
  'Sound Defeat',
  'Ruling',
  'Response',
  'APD',
  'APS',
  'CMD Roll',
  'Winner',
  'Attacker Losses',
  'Defender Losses',
  'Attacker Score',
  'Defender Score',
];

export const scoreIn = (battle) =>
  Object.fromEntries(SCORES.filter((header) => header in battle).map((header) => [header, battle[header]]));
export const noScore = (battle) => Object.fromEntries(Object.keys(scoreIn(battle)).map((header) => [header, '']));

/** `edit` for one row, which copies no other sheet. */
export function typeIn(workbook, path, values) {
  const [sheet] = path.split('/');
  return { ...workbook, ...edit({ [sheet]: workbook[sheet] }, { [path]: values }) };
}

/** A club that gives only legal orders and scores, so that a refusal means that its campaign is stuck. */
export class Club {
  steps = [];

  constructor(style, seed) {
    this.generator = GENERATORS[style.ruleset];
    this.chance = chanceFrom(seed);
    const plain = this.generator.start(this.chance, style);
    const start = style.hasHouseRules ? withHouseRules(plain, style.ruleset, this.chance) : plain;
    // Undo leaves the heading of a column that an action added, so this one is there from the start.
    this.workbook = { ...start, Orders: start.Orders.with(0, [...start.Orders[0], 'Failed']) };
  }

  get seen() {
    return view(this.workbook);
  }

  type(path, values) {
    this.workbook = typeIn(this.workbook, path, values);
  }

  /** Gives the problems, if it is refused. */
  attempt(request, remark = '') {
    const before = this.workbook;
    const questions = [];
    const reply = playOut(before, request, (question) => {
      questions.push(question);
      return this.chance.pick(question.options);
    });
    if (reply.status !== 'done') return reply.problems;
    const { workbook: after, answers, summary } = reply;
    this.steps.push({ before, after, request: { ...request, answers }, questions, summary, remark });
    this.workbook = after;
  }

  act(request, remark = '') {
    const problems = this.attempt(request, remark);
    if (problems) throw new Error(`Stuck in turn ${this.seen.turn} at ${JSON.stringify([request, problems])}`);
  }

  /** Without those that Club Rules' house rules forbid, such as a Claim on Safe land or an order too many. */
  accepted(orders) {
    const { Log: _, ...sheets } = this.workbook;
    const typed = orders.reduce((workbook, order) => typeIn(workbook, 'Orders/', order), sheets);
    const { problems = [] } = playOut(typed, { action: 'run-orders' });
    const first = records(sheets, 'Orders').length + 2;
    const refused = problems.map(({ sheet, cell = '' }) => sheet === 'Orders' && Number(cell.replace(/\D/g, '')));
    const left = orders.filter((_, i) => !refused.includes(first + i));
    return left.length < orders.length ? this.accepted(left) : orders;
  }

  /** One of the club's own actions, if the player may take it there. */
  takeAction() {
    const { chance, seen, workbook } = this;
    const { Action: name, Target } = chance.pick(
      records(workbook, 'Actions').filter(({ Given }) => Given !== 'With orders'),
    );
    const player = chance.pick(seen.active).Player;
    const owner = Target === 'Own land' ? seen.holderFor(player) : '';
    const territory = chance.pick(seen.territories.filter(({ Owner }) => Owner === owner))?.Territory;
    if (Target !== 'None' && !territory) return;
    const request = { action: 'take', player, name, ...(Target !== 'None' && { territory }) };
    const [refusal] = run(workbook, request).problems ?? [];
    if (!refusal || !/costs|Limit|non-player|is no target/.test(refusal.message)) this.act(request);
  }

  runOrders(share, remark = '') {
    const wanted = this.generator.orders(this.seen, this.chance, share);
    const orders = this.seen.hasHouseRules && this.generator.typedGame ? this.accepted(wanted) : wanted;
    for (const order of orders) this.type('Orders/', order);
    this.act({ action: 'run-orders' }, orders.length ? remark : '');
  }

  /** By hand, a new alliance is written on one row only, and a broken one is struck from both. */
  changeAlliance() {
    const { active, friendly, teamMates } = this.seen;
    const [a, b] = this.chance.shuffle(active);
    if (teamMates(a.Player, b.Player)) return;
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
    const { active, retired, territories, banners, open, turn } = this.seen;
    const standing = banners.filter(({ Brigades }) => Brigades !== 0);
    const busy = [...[...standing, ...open].map(({ Territory }) => Territory), ...active.map(({ Home }) => Home)];
    if (territories.every(({ Territory }) => busy.includes(Territory))) return;
    const returning = this.chance.percent(40) && this.chance.pick(retired)?.Player;
    const team = this.seen.setting('Land is held by') === 'Teams' && this.chance.pick(['West', 'East', 'North']);
    this.act({
      action: 'add-player',
      player: returning || `Joiner ${turn}-${this.steps.length}`,
      ...(team && { team }),
    });
  }

  /** What happens to a club between games. */
  upheavals() {
    const { chance } = this;
    if (chance.percent(20)) this.changeAlliance();
    if (this.seen.hasHouseRules && chance.percent(60)) this.takeAction();
    if (this.generator.typedGame && chance.percent(35)) this.typeGame();
    const { Player, 'Next Game': owed } = chance.pick(this.seen.active);
    if (owed === '' && chance.percent(15)) this.type(`Players/${Player}`, { 'Next Game': chance.pick([150, -100]) });
    if (chance.percent(6) && this.seen.active.length > 3)
      this.act({ action: 'retire-player', ...(chance.percent(30) && { heir: '' }) });
    if (chance.percent(6) && this.seen.active.length < 6) this.addPlayer();
  }

  resolve(battle, remark = '') {
    const { seen } = this;
    this.type(`Battles/${battle.Battle}`, this.generator.score(seen, battle, this.chance));
    this.act({ action: 'resolve', battle: battle.Battle }, remark);
    this.mistyped = { battle, seen };
  }

  settle(battle) {
    const possible = this.generator.canBeFought(this.seen, battle);
    if (possible && this.chance.percent(85)) this.resolve(battle);
    else this.act({ action: 'cancel', battle: battle.Battle }, possible ? '' : 'impossible battle');
  }

  /** Retypes the latest score. If a played game is in the way, it is put right from today. */
  correct() {
    const { battle, seen } = this.mistyped;
    const name = battle.Battle;
    const before = this.workbook;
    this.mistyped = undefined;
    this.type(`Battles/${name}`, { ...noScore(battle), ...this.generator.score(seen, battle, this.chance) });
    if ([false, true].every((fromToday) => this.attempt({ action: 'correct', battle: name, fromToday })))
      this.workbook = before;
  }

  /** A game that no order opened is typed in with its score, and resolved there and then. */
  typeGame() {
    const game = this.generator.typedGame(this.seen, this.chance);
    if (!game) return;
    const name = `Game ${this.steps.length}`;
    this.type(`Battles/${name}`, game);
    this.resolve(
      row(this.workbook, 'Battles', name),
      game['Free for All'] ? 'free-for-all' : game.Attacker.includes(';') ? 'doubles' : 'typed game',
    );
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
      } else if (this.mistyped && this.chance.percent(12)) this.correct();
      else if (!last && seen.open.length && this.chance.percent(12) && this.mayPostpone()) break;
      else if (seen.open.length) this.settle(this.chance.pick(seen.open));
      else if (this.generator.owesBattle(seen)) this.runOrders(0);
      else break;
    }
    if (last) this.type('Campaign/Last turn', { Value: this.seen.turn });
    const postpone = this.seen.open.length > 0;
    this.act({ action: 'end-turn', postpone }, postpone ? 'postponed' : '');
  }

  playSeason(turns) {
    while (this.seen.turn <= turns && !this.seen.setting('Winner')) this.playTurn(this.seen.turn === turns);
  }

  mayPostpone() {
    const { seen, generator } = this;
    if (!seen.open.every((battle) => generator.canBeFought(seen, battle)) || generator.owesBattle(seen)) return false;
    if (seen.turn >= (seen.setting('Last turn') || Infinity)) return false;
    if (!seen.setting('Value to win')) return true;
    const { problems = [] } = playOut(this.workbook, { action: 'end-turn', postpone: true });
    return !problems.some(({ message }) => message.includes('The campaign would end now'));
  }
}

/**
 * Plays a random legal campaign to its end, or for `turns` at most, and throws if it gets stuck. The same seed gives the
 * same campaign. Each step is one action; what differs between one step's `after` and the next's `before` was typed by hand.
 */
export function randomCampaign(style, seed, turns) {
  const club = new Club(style, seed);
  const first = club.workbook;
  club.playSeason(turns);
  return { first, last: club.workbook, steps: club.steps };
}
