// Plays one logged action again, on a campaign that may differ from the one that it met.

import { battleName, battleTitle, isFreeForAll, openBattles } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { type Answer, isAbout, type PendingAction } from '../../campaign/referee/question.js';
import type { Asked } from '../../campaign/referee/referee.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import type { Order } from '../../campaign/schema/tables.js';
import { type Book, isBlank, sameCell } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { attempt, type Problem, Refusal } from '../../tables/problem.js';
import type { Command, Entry, Recording } from '../log/entry.js';
import type { TurnSoFar } from '../record/events.js';
import { battleIn, hadNoGame } from './entries.js';
import type { RowNames } from './row-names.js';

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
  /** The entries before it, in place of the Log's. */
  standing?: Past['standing'];
}

/** What is needed to go back, beyond today's tables. */
export interface Past {
  rulesets: readonly Ruleset[];
  /** The entries that have not been undone, latest first. */
  standing(): Iterable<Entry>;
  play(book: Book, command: Command, answers: readonly Answer[], scene?: Scene): Played;
}

export interface Stage extends Past {
  /** Someone is there to say what an edit by hand meant. */
  asksOfEdits?: boolean;
  /** Gives the answer to a question that the entry was not asked, or ends the run. */
  ask(entry: Entry, asked: Asked, pending: PendingAction | undefined): Answer;
}

/** The orders that fail in a run that is played again, each with the reason and the player who gave it. */
export type Failing = { order: string; why: string; player: string }[];

/** What stands before the key of an answer that a correction was given for one of the entries that it played again. */
export const IN_ENTRY = 'in entry';

/** The records that say whose game or order it was. */
const WHOSE = ['Attacked By', 'Defended By', 'Run For'];

/** Puts back the turn that an entry met, and hides the battles that were typed after it. */
export function setTheScene(campaign: OpenCampaign, entry: Entry, recording: Recording, names: RowNames): void {
  const { battles } = campaign;
  if (attempt(() => campaign.turn) !== entry.turn) campaign.settings.turn = entry.turn;
  const known = new Set([...recording.request.open, battleIn(entry)]);
  for (const battle of openBattles(battles)) {
    const name = battleName(battles, battle);
    if (!known.has(name) && !names.wasGiven(name) && !known.has(battleTitle(battles, battle)))
      battles.setCell(battle, 'status', 'Cancelled');
  }
}

/** Runs a command to its end. Of several answers to one question, the first that still fits is taken. */
export function playThrough(
  stage: Stage,
  entry: Entry,
  known: readonly Answer[],
  play: (answers: readonly Answer[]) => Played,
): Played & Required<Pick<Played, 'plan'>> {
  for (let answers = known; ; ) {
    const played = play(answers);
    if (played.plan) return { ...played, plan: played.plan };
    const { asked, rejected } = played.unanswered[0] as Played['unanswered'][number];
    const others = answers.filter((answer) => answer !== rejected);
    const hasAnother = rejected && others.some((answer) => isAbout(answer, asked.question));
    answers = hasAnother ? others : [stage.ask(entry, asked, played.pending), ...others];
  }
}

/** A game or an order must not pass to a player who had nothing to do with it. */
export function requireSamePlayers({ battles, draft }: OpenCampaign, entry: Entry, changes: readonly Change[]): void {
  if (hadNoGame(entry)) return;
  const whose = (all: readonly Change[]): Map<string, Change> =>
    new Map(
      all
        .filter(({ column, before }) => WHOSE.includes(column) && isBlank(before))
        .map((change) => [`${change.sheet} ${change.row} ${change.column}`, change]),
    );
  const now = whose(changes);
  const problems = [...whose(entry.changes)].flatMap(([cell, { sheet, row, after }]): Problem[] => {
    const other = now.get(cell)?.after ?? after;
    const orders = sheet === 'Orders' ? draft.table<Order>('orders') : undefined;
    const order = orders?.find(row);
    // A free-for-all's players are typed, and its recorded sides only say who won.
    const battle = orders ? undefined : battles.find(row);
    if (sameCell(other, after) || order?.failed || (battle && isFreeForAll(battles, battle))) return [];
    return [
      orders && order
        ? orders.problem(order, 'name', `It was given by ${after}, whose forces those no longer are.`)
        : { message: `${row} would fall to ${other}, but it was ${after} who played it.` },
    ];
  });
  if (problems.length) throw new Refusal(problems);
}
