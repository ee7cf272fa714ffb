import type { OpenCampaign } from '../campaign/open-campaign.js';
import { Unanswered } from '../campaign/referee.js';
import type { Battle } from '../campaign/tables.js';
import { unique } from '../tables/collections.js';
import { resolveBattle } from './resolve.js';

function stillToCome({ asked: { question } }: Unanswered): string {
  if (question.dice) return `Still to be rolled: ${question.text}`;
  return question.lot ? `Still to be decided: ${question.text}` : `${question.to} will be asked: ${question.text}`;
}

/** A battle's ruling as far as it goes without a question. Nothing is rolled, and the campaign is of no use afterwards. */
export function rulingSoFar(campaign: OpenCampaign, battle: Battle): string[] {
  const { referee } = campaign;
  try {
    resolveBattle(campaign, battle);
    referee.join();
    return referee.story;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    return [...referee.story, ...unique([...referee.waiting(), error]).map(stillToCome)];
  }
}
