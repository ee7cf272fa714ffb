import { dice } from '../src/actions/luck.js';
import { play, type World } from '../src/actions/play.js';
import { type OpenCampaign, openCampaign } from '../src/campaign/open-campaign.js';
import { bookOf, type Grids } from '../src/campaign/procedure/start.js';
import type { Chance } from '../src/campaign/referee/chance.js';
import type { Answer, Question } from '../src/campaign/referee/question.js';
import type { Command } from '../src/history/log/entry.js';
import { RULESETS } from '../src/rules/rulesets.js';
import { applyWrite, writesOf } from '../src/tables/change.js';
import { fraction } from './game.js';

const MOST_ROUNDS_OF_QUESTIONS = 500;

function noLog(): never {
  throw new Error('A simulated campaign has no Log.');
}

/** A campaign's sheets in memory. Every action reads the cells afresh, as the add-on does, but writes no Log. */
export class Workbook {
  /** As the last action left it, with whatever has been typed since. */
  campaign: OpenCampaign;
  grids: Grids;
  private readonly chance: Chance;

  constructor(grids: Grids, chance: Chance) {
    this.grids = structuredClone(grids);
    this.chance = chance;
    this.campaign = openCampaign(bookOf(this.grids), RULESETS);
  }

  type(edit: () => void): void {
    this.campaign.referee.quietly('Typed by a player.', edit);
  }

  /** Gives the answers in order, and throws if the rules refuse. `answer` sees the campaign as it stands when asked. */
  act(command: Command, answer: (question: Question, campaign: OpenCampaign) => string): string[] {
    for (const write of writesOf(this.campaign.draft.edits())) {
      this.grids[write.tab] ??= [];
      applyWrite(this.grids[write.tab] ?? [], write);
    }
    const book = bookOf(this.grids);
    const world: World = {
      book,
      rulesets: RULESETS,
      log: noLog,
      turnSoFar: { happenings: [], isFirst: false },
      source: (campaign) =>
        dice(
          campaign,
          () => fraction(this.chance),
          () => true,
        ),
    };
    const answers: Answer[] = [];
    for (let round = 0; round < MOST_ROUNDS_OF_QUESTIONS; round++) {
      const { campaign, plan, answered, unanswered } = play(world, {
        actor: 'organiser',
        command,
        answers,
        reason: 'asked',
      });
      if (plan) {
        this.campaign = campaign;
        return answered.map(({ question, picked }) => question.options[picked] as string);
      }
      // A die that has been rolled is met again.
      for (const { question, picked } of answered.filter(({ cast }) => cast))
        answers.push({ key: question.key, option: question.options[picked] as string, rolled: [] });
      for (const { asked } of unanswered)
        answers.push({ key: asked.question.key, option: answer(asked.question, campaign) });
    }
    throw new Error(`${command.action} never stops asking questions.`);
  }
}
