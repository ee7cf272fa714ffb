import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../tables/problem.js';
import { openCampaign } from './files/campaign-file.js';
import type { Campaign } from './files/common/campaign.js';
import { withLock } from './files/common/lock.js';
import { aboutAsync } from './files/common/problem.js';
import { privatePath, withPrivateFile } from './files/private-file.js';

type Work<T> = (campaign: Campaign) => Promise<T>;

/** Opens a campaign, and refuses it if a cell that it needs has no value to read. */
export async function openReadable(path: string): Promise<Campaign> {
  const campaign = await openCampaign(path);
  // Loaded only when needed, since it brings in every ruleset.
  const problems = campaign.uncalculated?.size ? (await import('./missing-results.js')).missingResults(campaign) : [];
  if (problems.length) throw new Refusal(problems);
  return campaign;
}

/** Holds the lock from the opening to the end of `work`, so that the campaign and its private file stay a pair. */
export function withSecrets<T>(path: string, work: Work<T>): Promise<T> {
  return aboutAsync(path, async () => {
    const real = realpathSync(path);
    const opening = async (): Promise<T> => work(withPrivateFile(await openReadable(path), privatePath(path)));
    // Where no claim can be made, a save is refused by its own.
    return withLock(statSync(real).isDirectory() ? real : dirname(real), opening, { onlyReads: true });
  });
}

/** With its private file, if it has one. */
export async function withCampaign<T>(path: string, work: Work<T>): Promise<T> {
  return existsSync(privatePath(path)) ? withSecrets(path, work) : work(await openReadable(path));
}
