// Ruling on a battle.

import { type OpenCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import { settledBefore } from '../../campaign/procedure/games.js';
import { Unanswered } from '../../campaign/referee/referee.js';
import type { Battle } from '../../campaign/schema/tables.js';
import { isBlank } from '../../tables/cell.js';
import { unique } from '../../tables/collections.js';
import { repeatedNames } from '../../tables/draft.js';
import { type Problem, problemsOf, Refusal } from '../../tables/problem.js';
import { type BattleEntry, typeBattle } from './battle-form.js';
import { closeBattle } from './close-battle.js';
import { cancelIfRepeat } from './same-game.js';

/** The row's other bad cells, so that one message has all that is wrong with it. */
function otherFaults({ battles }: OpenCampaign, battle: Battle): Problem[] {
  const keys = battles.keys;
  return keys
    .filter((key) => !battles.column(key).filledBy && !isBlank(battles.cell(battle, key)))
    .flatMap((key) => battles.problemsAt(battle, key));
}

export function ruleOn(campaign: OpenCampaign, battle: Battle): void {
  const { battles, ruleset } = campaign;
  const namesakes = battles.names.all(battles.label(battle));
  const unclear =
    namesakes.length > 1
      ? repeatedNames(battles, [namesakes])
      : [...battles.problemsAt(battle, 'status'), ...settledBefore(campaign, battle)];
  if (!unclear.length && cancelIfRepeat(campaign, battle)) return;
  const problems = unclear.length
    ? unclear
    : problemsOf(() => closeBattle(campaign, battle, 'Resolved', () => ruleset.resolve(campaign, battle)));
  if (problems.length) throw new Refusal([...problems, ...otherFaults(campaign, battle)]);
}

function stillToCome({ asked: { question } }: Unanswered): string {
  if (question.dice) return `Still to be rolled: ${question.text}`;
  return question.lot ? `Still to be decided: ${question.text}` : `${question.to} will be asked: ${question.text}`;
}

/** The ruling for a form's fields, as far as it goes without a question. Nothing is rolled, and `original` is left as it is. */
export function rulingSoFar(original: OpenCampaign, entry: BattleEntry): string[] {
  const campaign = openUnchecked(original.draft.book, [original.ruleset]);
  const { referee, battles } = campaign;
  try {
    ruleOn(campaign, typeBattle(campaign, entry));
    referee.join();
    return referee.story;
  } catch (error) {
    if (error instanceof Unanswered)
      return [...referee.story, ...unique([...referee.waiting(), error]).map(stillToCome)];
    if (!(error instanceof Refusal)) throw error;
    // The scores were typed into a form, so their cells are no help.
    throw new Refusal(error.problems.map((each) => (each.sheet === battles.tab ? { message: each.message } : each)));
  }
}
