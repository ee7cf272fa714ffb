import { enemyPairs } from '../../campaign/banners.js';
import type { Findings } from '../../campaign/ruleset.js';
import { attempt, type Problem } from '../../tables/problem.js';
import { Deployment } from './deployment.js';
import type { Campaign } from './tables.js';

/** Enemies who share a territory that has no open battle. */
export function standOffs(campaign: Campaign): Problem[] {
  const deployment = new Deployment(campaign);
  return campaign.territories.rows.flatMap((territory) => {
    const [pair] = enemyPairs(campaign, deployment.bannersIn(territory));
    if (!pair || deployment.hasBattle(territory)) return [];
    const message = `${pair[0].name} and ${pair[1].name} are enemies, and both are in ${territory.name}. Run Orders opens their battle.`;
    return [campaign.banners.problem(pair[0], 'territory', message)];
  });
}

export function check(campaign: Campaign): Findings {
  const { banners } = campaign;
  const found: Findings = { problems: [], warnings: attempt(() => standOffs(campaign)) ?? [] };
  for (const banner of banners.rows.filter((row) => banners.label(row))) {
    const [status, territory] = [banners.peek(banner, 'status'), banners.peek(banner, 'territory')];
    const offMap = status === 'Scattered' || status === 'Disbanded';
    if (offMap && territory) {
      const message = `${banner.name} is ${status}, so it is off the map. Clear its Territory, or change its Status.`;
      found.warnings.push(banners.problem(banner, 'territory', message));
    } else if (status && !offMap && territory === null) {
      const message = `${banner.name} is in no territory. Give it one, or set its Status to Scattered or Disbanded.`;
      found.problems.push(banners.problem(banner, 'territory', message));
    }
  }
  return found;
}
