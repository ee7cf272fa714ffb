import { Refusal } from '../../tables/problem.js';
import { openCampaign } from '../files/campaign-file.js';
import type { Campaign } from '../files/common/campaign.js';

/** Opens a campaign, and refuses it if a cell that it needs has no value to read. */
export async function openReadable(path: string): Promise<Campaign> {
  const campaign = await openCampaign(path);
  // Loaded only when needed, since it brings in every ruleset.
  const problems = campaign.uncalculated?.size ? (await import('../missing-results.js')).missingResults(campaign) : [];
  if (problems.length) throw new Refusal(problems);
  return campaign;
}
