import { type OpenCampaign, openCampaign } from '../campaign/open-campaign.js';
import type { Answer, KeptAnswer, Question } from '../campaign/question.js';
import { type RollCell, Unanswered } from '../campaign/referee.js';
import type { Ruleset } from '../campaign/ruleset.js';
import type { Book } from '../tables/cell.js';
import type { Entry, Plan } from '../tables/change.js';
import { sum } from '../tables/collections.js';
import { describeProblem, refuse } from '../tables/problem.js';
import type { Key } from '../tables/table.js';
import { firstLines, type Named } from '../tables/words.js';
import { addPlayer } from './add-player.js';
import { cancelBattle } from './cancel.js';
import { type Command, TITLES } from './command.js';
import { endTurn } from './end-turn.js';
import { enterBattle, giveOrder } from './enter.js';
import { pickBattle } from './pick-battle.js';
import { rename } from './rename.js';
import { resolveBattle } from './resolve.js';
import { retirePlayer } from './retire-player.js';
import { runOrders } from './run-orders.js';
import { undo } from './undo.js';

/** All that the rules know of the world. */
export interface World {
  book: Book;
  rulesets: readonly Ruleset[];
  /** The latest action that has not been undone. */
  lastAction(): Entry | undefined;
}

export type Outcome = {
  /** With the battle that it turned out to mean, so that a later run is about the same one. */
  command: Command;
  turn: number;
  answered: KeptAnswer[];
  /** Answers to questions that this run has not come to. */
  spare: KeptAnswer[];
} & ({ plan: Plan; campaign: OpenCampaign } | { question: Question; rollCell: RollCell | undefined });

const PASSED_OVER_SHOWN = 3;

/** Gives the number of the Log entry that the command reverses, if it is an Undo. */
function carryOut(campaign: OpenCampaign, command: Command, world: World): number | undefined {
  switch (command.action) {
    case 'resolve':
    case 'cancel': {
      const { name, battle } = pickBattle(campaign, command.action, command.battle);
      command.battle = name;
      (command.action === 'resolve' ? resolveBattle : cancelBattle)(campaign, battle);
      break;
    }
    case 'run-orders':
      runOrders(campaign);
      break;
    case 'end-turn':
      endTurn(campaign);
      break;
    case 'retire-player':
      retirePlayer(campaign, command);
      break;
    case 'add-player':
      addPlayer(campaign, command);
      break;
    case 'rename':
      rename(campaign, command);
      break;
    case 'enter-battle':
      command.battle = enterBattle(campaign, command.battle, command.fields).name;
      break;
    case 'give-order':
      giveOrder(campaign);
      break;
    case 'undo': {
      const entry =
        world.lastAction() ?? refuse('Log', 'A1', 'There is nothing to undo: no action in the Log still stands.');
      undo(campaign, entry);
      return entry.number;
    }
  }
  return undefined;
}

function planOf({ draft, referee }: OpenCampaign, action: string, turn: number, undoes?: number): Plan {
  const passedOver = [...draft.passedOver.values()].map(
    (problem) => `Left out of this ruling: ${describeProblem(problem)}`,
  );
  const summary = [...referee.story, ...firstLines(passedOver.sort(), PASSED_OVER_SHOWN)];
  return { action, turn, summary, undoes, ...draft.edits(undoes === undefined ? 'after' : 'before') };
}

/** Runs a command as far as the answers go, or throws a Refusal. Nothing is written: the outcome says what would be. */
export function play(world: World, asked: Command, answers: readonly Answer[]): Outcome {
  const campaign = openCampaign(world.book, world.rulesets, answers);
  const { turn, referee } = campaign;
  const command = { ...asked };
  try {
    const undoes = carryOut(campaign, command, world);
    return {
      command,
      turn,
      answered: referee.answered,
      spare: referee.spare(),
      campaign,
      plan: planOf(campaign, TITLES[command.action], turn, undoes),
    };
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    return {
      command,
      turn,
      answered: referee.answered,
      spare: referee.spare(),
      question: error.question,
      rollCell: error.rollCell,
    };
  }
}

/** Keeps a roll that the add-on made as an action of its own, so that cancelling the preview is no free re-roll. */
export function recordRoll(
  { book, rulesets }: World,
  cell: RollCell,
  faces: number[],
): { plan: Plan; rowName: string } {
  const campaign = openCampaign(book, rulesets);
  const table = campaign.draft.table(cell.table);
  const row = table.rows.find((other) => table.rowNumber(other) === cell.rowNumber) as Named;
  campaign.referee.because(
    `Marchwarden rolls ${faces.join(' + ')} = ${sum(faces)} for ${table.column(cell.key).header}.`,
    () => {
      table.ensureName(row);
      table.setCell(row, cell.key as Key<Named>, sum(faces));
    },
  );
  return { plan: planOf(campaign, 'Roll Dice', campaign.turn), rowName: row.name };
}
