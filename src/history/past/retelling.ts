import { isScore } from '../../campaign/battle-records.js';
import { battleName, battleTitle, openBattles } from '../../campaign/battles.js';
import { type OpenCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import { describeOrder, waitingOrders } from '../../campaign/orders.js';
import { obstacles } from '../../campaign/procedure/games.js';
import { type Answer, isAbout, type PendingAction } from '../../campaign/referee/question.js';
import type { Asked } from '../../campaign/referee/referee.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import type { Battle, Order } from '../../campaign/schema/tables.js';
import { type Book, type Cell, isBlank, sameCell, textOf } from '../../tables/cell.js';
import { type Change, type Edits, withWrites, writesOf } from '../../tables/change.js';
import { attempt, type Problem, Refusal, refuseOutright } from '../../tables/problem.js';
import type { Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import { answersOf, erase, retype, setAsThen, typedIn } from '../log/as-typed.js';
import { type Command, type Entry, isByHand, isCorrection, type Recording } from '../log/entry.js';
import { locate, tableNamed } from '../log/logged-cells.js';
import { typedKeys } from '../log/recording.js';
import type { TurnSoFar } from '../record/events.js';
import { applyChanges } from '../record/position.js';
import { battleIn, resolves } from './entries.js';
import { type HandEdit, InTheWay, rewind } from './rewind.js';
import { RowNames } from './row-names.js';

/** A run of one action, as far as it got. */
export interface Played {
  campaign: OpenCampaign;
  pending?: PendingAction;
  unanswered: { asked: Asked; rejected?: Answer }[];
  plan?: { summary: string[]; recording?: Recording };
}

/** What an action that is played again is told of its surroundings. */
export interface Scene {
  /** By row number, what the battles that open are to be called. */
  battleNames?: ReadonlyMap<number, string>;
  /** What has happened in its turn. */
  turnSoFar?: TurnSoFar;
}

export interface Stage {
  rulesets: readonly Ruleset[];
  play(book: Book, command: Command, answers: readonly Answer[], scene?: Scene): Played;
  /** Gives the answer to a question that the entry was not asked, or ends the run. */
  ask(entry: Entry, asked: Asked, pending: PendingAction | undefined): Answer;
}

/** What is needed to go back, beyond today's tables. */
export type Past = Omit<Stage, 'ask'> & { standing(): Iterable<Entry> };

/** An action as it goes in the corrected campaign. */
export interface Retold {
  entry: Entry;
  summary: string[];
  /** The campaign after it. */
  book: Book;
}

/** What stands before the key of an answer that a correction was given for one of the entries that it played again. */
export const IN_ENTRY = 'in entry';

/** The records that say whose game or order it was. */
const WHOSE = ['Attacked By', 'Defended By', 'Run For'];

/** Words that people have put round the add-on's own stay round its new words. */
function withRemark({ cell, was }: HandEdit, now: Cell): Cell {
  const [typed, old, fresh] = [cell, was, now].map(textOf) as [string, string, string];
  if (old === fresh) return cell;
  return old && typed.includes(old) ? typed.replace(old, () => fresh) : `${fresh} ${typed}`.trim();
}

/** Takes the campaign back to before some entries, and plays them again, with the scores that corrections have given. */
export class Retelling {
  book: Book;
  private edits: HandEdit[];
  /** By the number of the entry that resolved the battle; each by header. */
  private readonly scores = new Map<number, Record<string, Cell>>();
  /** By battle, the scores that were retyped for earlier corrections and then written over by them. */
  private readonly retypedBefore = new Map<string, Record<string, Cell>>();
  private readonly stage: Stage;
  private readonly entries: readonly Entry[];
  private readonly names: RowNames;
  /** The entry that is being corrected now. */
  private correcting: number | undefined;
  /** What has happened in the turn that it has reached. */
  turnSoFar: TurnSoFar;
  /** The later orders and games that no longer fit, in sentences. */
  readonly casualties: string[] = [];

  constructor(
    stage: Stage,
    today: Book,
    entries: readonly Entry[],
    before: TurnSoFar = { happenings: [], isFirst: false },
  ) {
    this.turnSoFar = before;
    const { book, edits, added } = rewind(today, stage.rulesets, entries);
    [this.stage, this.entries, this.book, this.edits] = [stage, entries, book, edits];
    this.names = new RowNames(openUnchecked(today, stage.rulesets), added);
    for (const entry of entries) {
      const corrects = entry.recording?.request.corrects;
      if (corrects === undefined) continue;
      this.scores.set(corrects, entry.recording?.inputs[0]?.cells ?? {});
      const battle = battleIn(entry) ?? '';
      this.retypedBefore.set(battle, {
        ...this.retypedBefore.get(battle),
        ...this.takeScoreEdits(battle, (due) => due === entry.number),
      });
    }
    // Those that still wait are no part of the past.
    this.change(({ orders }) => erase(orders, waitingOrders(orders, Infinity)));
  }

  /** Has `entry` resolve its battle with the scores as they have been retyped since, and gives them by header. */
  correct(entry: Entry): Record<string, Cell> {
    const { battles } = openUnchecked(this.book, this.stage.rulesets);
    const input = entry.recording && typedIn(entry.recording, battles)[0]?.cells;
    const edits = this.takeScoreEdits(battleIn(entry) ?? '', (due) => due > entry.number);
    const cells = { ...input, ...this.retypedBefore.get(battleIn(entry) ?? ''), ...edits };
    const headers = battles.keys.filter((key) => isScore(battles, key)).map((key) => battles.column(key).header);
    const scores = Object.fromEntries(
      Object.entries(cells).filter(([header, cell]) => headers.includes(header) && !isBlank(cell)),
    );
    this.correcting = entry.number;
    this.scores.set(entry.number, scores);
    return scores;
  }

  /** A score that was retyped for a correction is typed before the ruling, and not again after it. */
  private takeScoreEdits(battle: string, isDue: (due: number) => boolean): Record<string, Cell> {
    const { battles } = openUnchecked(this.book, this.stage.rulesets);
    const taken = this.edits.filter(
      ({ sheet, row, key, due }) =>
        sheet === battles.spec.sheet && row === battle && isScore(battles, key) && isDue(due),
    );
    this.edits = this.edits.filter((edit) => !taken.includes(edit));
    return Object.fromEntries(taken.map(({ key, cell }) => [battles.column(key).header, cell]));
  }

  /** Once all are played, `book` is today's campaign as it would have been. */
  *play(): Generator<Retold> {
    for (const entry of this.entries) {
      this.makeEdits(({ due }) => due <= entry.number);
      if (isByHand(entry)) yield this.copyEntry(entry);
      else if (!isCorrection(entry)) yield* this.hasNothingToClose(entry) ? [] : this.playEntry(entry);
      else if (entry.recording?.request.corrects === undefined && this.latestFor(battleIn(entry)) <= entry.number)
        yield this.copyEntry(entry);
    }
    this.makeEdits(() => true);
  }

  /** Cancels the open battles that can no longer be fought, unless they could not be today either. */
  *cancelWhatIsStuck(today: OpenCampaign, last: Entry): Generator<Retold> {
    const stuckIn = (campaign: OpenCampaign): string[] =>
      openBattles(campaign.battles)
        .filter((battle) => obstacles(campaign, battle).length)
        .map((battle) => battleName(campaign.battles, battle));
    const already = stuckIn(today);
    for (const name of stuckIn(openUnchecked(this.book, this.stage.rulesets)).filter(
      (other) => !already.includes(other),
    ))
      yield this.cancel({ ...last, turn: today.turn }, name, 'can no longer be fought', this.book);
  }

  /** A battle that had no game needs no closing, if it is now closed already or never opened. */
  private hasNothingToClose(entry: Entry): boolean {
    const name = battleIn(entry);
    if (name === undefined || !entry.changes.some(({ column, after }) => column === 'Verdict' && after === 'No game'))
      return false;
    const { battles } = openUnchecked(this.book, this.stage.rulesets);
    const battle = battles.find(name);
    return !battle || battles.peek(battle, 'status') === 'Cancelled';
  }

  private tell(retold: Retold): Retold {
    const { happenings, isFirst } = this.turnSoFar;
    const isEnd = retold.entry.recording?.request.command.action === 'end-turn';
    this.turnSoFar = isEnd
      ? { happenings: [], isFirst: false }
      : { happenings: [...happenings, retold.entry], isFirst };
    return retold;
  }

  /** Edits by hand, rulings, and corrections that left later actions alone, give their cells the same values again. */
  private copyEntry(entry: Entry): Retold {
    this.change((campaign) => {
      applyChanges(campaign, entry.changes);
      const changes = entry.changes.filter(({ sheet }) => isCorrection(entry) && sheet === campaign.battles.spec.sheet);
      for (const { table, row, changes: own } of locate(campaign.draft, { ...entry, changes }))
        for (const { key, after } of row ? own : []) table.setCell(row as Named, key, after);
    });
    return this.tell({ entry, summary: [], book: this.book });
  }

  private change(work: (campaign: OpenCampaign) => void, book = this.book): Edits {
    const campaign = openUnchecked(book, this.stage.rulesets);
    campaign.draft.because('Played again', () => work(campaign));
    const edits = campaign.draft.edits();
    if (book === this.book) this.book = withWrites(book, writesOf(edits));
    return edits;
  }

  /** An edit whose row does not exist yet waits for it. */
  private makeEdits(isDue: (edit: HandEdit) => boolean): void {
    const due = this.edits.filter(isDue);
    if (!due.length) return;
    this.change(({ draft }) => {
      for (const edit of due) {
        const table = tableNamed(draft, edit.sheet);
        const row = table?.find(edit.row);
        if (!table || !row) continue;
        const isProse = table.column(edit.key).holds === 'prose';
        table.setCell(row, edit.key, isProse ? withRemark(edit, table.cell(row, edit.key)) : edit.cell);
        this.edits = this.edits.filter((other) => other !== edit);
      }
    });
  }

  /** When a battle was last corrected in full. Infinity, if that is being done now. */
  private latestFor(battle: string | undefined): number {
    const same = this.entries.filter((entry) => battleIn(entry) === battle);
    if (same.some(({ number }) => number === this.correcting)) return Infinity;
    return Math.max(
      0,
      ...same.map(({ number, recording }) => (recording?.request.corrects === undefined ? 0 : number)),
    );
  }

  private *playEntry(entry: Entry): Generator<Retold> {
    const { recording } = entry;
    if (!recording)
      throw new InTheWay(entry, [
        { message: 'It is from before format 2, so the Log does not say how to play it again.' },
      ]);
    this.typeInputs(entry, recording);
    const name = battleIn(entry);
    const command: Command = { ...recording.request.command, ...(name !== undefined && { battle: name }) };
    const failing: Record<string, string> = {};
    // Until format 3 the Log did not say just when a piece was moved by hand, and it may have been for this action.
    let mayHaveBeenEdited = !recording.request.digests;
    for (;;) {
      const scene = this.change((campaign) => this.setTheScene(campaign, entry, recording), withWrites(this.book, []));
      const book = withWrites(this.book, writesOf(scene));
      try {
        if (name !== undefined && !openUnchecked(book, this.stage.rulesets).battles.find(name))
          refuseOutright(`${name} would never have opened.`);
        const retold = this.playCommand(entry, { ...command, failing: failingIn(entry, failing) }, book, scene);
        for (const [id, why] of Object.entries(failing)) {
          const { orders } = openUnchecked(book, this.stage.rulesets);
          this.casualties.push(
            `In turn ${entry.turn}: the order ${describeOrder(orders, orders.find(id) as Order)} fails. ${why}`,
          );
        }
        yield retold;
        return;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { orders, battles } = openUnchecked(book, this.stage.rulesets);
        const unfit =
          command.action === 'run-orders'
            ? rowsAt(orders, error.problems).filter(([order]) => !(order in failing))
            : [];
        const [unplayed] = command.action === 'end-turn' ? rowsAt(battles, error.problems) : [];
        if (mayHaveBeenEdited && this.edits.some(({ after }) => after < entry.number))
          this.makeEdits(({ after, sheet }) => after < entry.number && sheet !== 'Battles');
        else if (unfit.length) for (const [order, why] of unfit) failing[order] = why;
        else if (unplayed && !this.isPlayedLater(unplayed[0], entry))
          yield this.cancel(entry, unplayed[0], 'would have been left unplayed', book, scene);
        else throw new InTheWay(entry, error.problems);
        mayHaveBeenEdited = false;
      }
    }
  }

  private isPlayedLater(battle: string, { number }: Entry): boolean {
    return this.entries.some((entry) => entry.number > number && resolves(entry, battle));
  }

  /** Cancels a battle just before `entry`, whose number its questions are asked under. */
  private cancel(entry: Entry, battle: string, why: string, book: Book, scene?: Edits): Retold {
    const { battles } = openUnchecked(book, this.stage.rulesets);
    const title = battleTitle(battles, battles.find(battle) as Battle);
    this.casualties.push(`In turn ${entry.turn}: ${battle} (${title}) ${why}, so it is cancelled.`);
    try {
      return this.playCommand(
        { ...entry, action: 'Cancel Battle', changes: [] },
        { action: 'cancel', battle },
        book,
        scene,
      );
    } catch (error) {
      throw error instanceof Refusal ? new InTheWay(entry, error.problems) : error;
    }
  }

  private typeInputs(entry: Entry, recording: Recording): void {
    const scores = this.scores.get(entry.number);
    this.change(({ battles, orders }) => {
      for (const { row, cells } of typedIn(recording, orders))
        retype(orders, orders.add({}), typedKeys(orders), { ...cells, [orders.column('name').header]: row });
      const battle = battles.find(battleIn(entry) ?? '');
      if (battle && scores)
        retype(
          battles,
          battle,
          battles.keys.filter((key) => isScore(battles, key)),
          scores,
        );
    });
  }

  /** Those that corrections were given for the entry come first, and the latest first. */
  private answersFor(entry: Entry): Answer[] {
    const later = this.entries
      .filter(isCorrection)
      .flatMap(({ recording }) => recording?.answers ?? [])
      .reverse();
    const own = later.flatMap(({ key: [mark, number, ...key], ...answer }) =>
      mark === IN_ENTRY && number === String(entry.number) ? [{ ...answer, key }] : [],
    );
    return answersOf([...own, ...(entry.recording?.answers ?? [])]);
  }

  /** `book` has the cells of `scene`, which were so only while the action ran and are left out of the result. */
  private playCommand(entry: Entry, command: Command, book: Book, scene?: Edits): Retold {
    const { turnSoFar } = this;
    let answers = this.answersFor(entry);
    for (;;) {
      const played = this.stage.play(book, command, answers, { turnSoFar });
      const {
        campaign,
        pending,
        unanswered: [waiting],
        plan,
      } = played.plan
        ? this.named(played, entry, (battleNames) =>
            this.stage.play(book, command, answers, { turnSoFar, battleNames }),
          )
        : played;
      if (plan) {
        const edits = campaign.draft.edits();
        if (entry.number !== this.correcting) requireSamePlayers(campaign, entry, edits.changes);
        this.book = withWrites(this.book, [...(scene?.headers ?? []), ...writesOf(edits)]);
        const changes = edits.changes.filter(({ logged }) => logged);
        return this.tell({
          entry: { ...entry, changes, recording: plan.recording },
          summary: plan.summary,
          book: this.book,
        });
      }
      const { asked, rejected } = waiting as Played['unanswered'][number];
      const others = answers.filter((answer) => answer !== rejected);
      const hasAnother = rejected && others.some((answer) => isAbout(answer, asked.question));
      answers = hasAnother ? others : [this.stage.ask(entry, asked, pending), ...others];
    }
  }

  /** What a run tells may mention the battles that it opens, so it is played `again` if they get other names. */
  private named(played: Played, entry: Entry, again: (names: ReadonlyMap<number, string>) => Played): Played {
    const { battles } = played.campaign;
    const names = (): Map<number, string> =>
      new Map(battles.listed.map((battle) => [battles.rowNumber(battle), battles.label(battle)]));
    const first = names();
    this.names.give(played.campaign, entry.number);
    const due = names();
    const isRenamed = (battle: Battle): boolean => first.get(battles.rowNumber(battle)) !== battles.label(battle);
    return battles.listed.some((battle) => battles.isAdded(battle) && isRenamed(battle)) ? again(due) : played;
  }

  private setTheScene(campaign: OpenCampaign, entry: Entry, recording: Recording): void {
    const { battles } = campaign;
    setAsThen(campaign, recording);
    if (attempt(() => campaign.turn) !== entry.turn) campaign.settings.turn = entry.turn;
    const typedSince = openBattles(battles).filter(
      (battle) =>
        !this.names.wasGiven(battles.label(battle)) &&
        ![battleName(battles, battle), battleTitle(battles, battle)].some((name) =>
          recording.request.open.includes(name),
        ) &&
        battles.label(battle) !== battleIn(entry),
    );
    for (const battle of typedSince) battles.setCell(battle, 'status', 'Cancelled');
  }
}

/** The orders that fail in a run that is played again, each with the reason and the player who gave it. */
export type Failing = { order: string; why: string; player: string }[];

function failingIn({ changes }: Entry, reasons: Record<string, string>): Failing | undefined {
  const giver = (order: string): Cell =>
    changes.find(({ row, column }) => row === order && column === 'Run For')?.after ?? '';
  const failing = Object.entries(reasons).map(([order, why]) => ({ order, why, player: textOf(giver(order)) }));
  return failing.length ? failing : undefined;
}

/** The names of the rows that problems point at, each with its problem's cause. */
function rowsAt<R extends Named>(table: Table<R>, problems: readonly Problem[]): [name: string, why: string][] {
  return problems.flatMap(({ sheet, cell = '', message, cause }): [string, string][] => {
    const row =
      sheet === table.tab && table.listed.find((other) => String(table.rowNumber(other)) === cell.replace(/\D/g, ''));
    return row && table.label(row) ? [[table.label(row), cause ?? message]] : [];
  });
}

/** A game or an order must not pass to a player who had nothing to do with it. */
function requireSamePlayers({ draft }: OpenCampaign, entry: Entry, changes: readonly Change[]): void {
  const whose = (all: readonly Change[]): Map<string, Change> =>
    new Map(
      all
        .filter(({ column, before }) => WHOSE.includes(column) && isBlank(before))
        .map((change) => [`${change.sheet} ${change.row} ${change.column}`, change]),
    );
  const now = whose(changes);
  const wasPlayed = !entry.changes.some(({ column, after }) => column === 'Verdict' && after === 'No game');
  const problems = [...whose(entry.changes)].flatMap(([cell, { sheet, row, after }]): Problem[] => {
    const other = now.get(cell)?.after ?? after;
    const orders = sheet === 'Orders' ? draft.table<Order>('orders') : undefined;
    const order = orders?.find(row);
    if (sameCell(other, after) || !wasPlayed || order?.failed) return [];
    return [
      orders && order
        ? orders.problem(order, 'name', `It was given by ${after}, whose forces those no longer are.`)
        : { message: `${row} would fall to ${other}, but it was ${after} who played it.` },
    ];
  });
  if (problems.length) throw new Refusal(problems);
}

/** With no new correction and no questions. Nothing, if sheets have been edited so that it cannot be done. */
export function retellAsLogged(
  stage: Omit<Stage, 'ask'>,
  today: Book,
  entries: readonly Entry[],
  before?: TurnSoFar,
): { retold: Retold[]; book: Book } | undefined {
  const ask = (entry: Entry): never => {
    throw new InTheWay(entry, []);
  };
  try {
    const retelling = new Retelling({ ...stage, ask }, today, entries, before);
    return { retold: [...retelling.play()], book: retelling.book };
  } catch (error) {
    if (error instanceof InTheWay) return undefined;
    throw error;
  }
}
