import type { Deployment } from './deployment.js';
import type { LawfulOrder } from './orders.js';
import type { Banner, Campaign, Territory } from './tables.js';

/** In this order, so that the order of the rows does not matter. */
export const WORKS = ['Fortify', 'Recover', 'Raze'] as const;

function raze({ referee }: Campaign, banner: Banner, territory: Territory): void {
  referee.because(
    `${banner.name} razes ${territory.name}${territory.razed ? ', which was razed already' : ''}.`,
    () => {
      territory.razed = true;
    },
  );
}

function raid(campaign: Campaign, deployment: Deployment, banner: Banner, target: Territory): void {
  const [guard] = deployment.enemiesIn(target, banner.player);
  if (guard) campaign.referee.note(`${banner.name} fails to raze ${target.name}, because ${guard.name} is there.`);
  else if (campaign.enemies(banner.player, target.owner)) raze(campaign, banner, target);
  else campaign.referee.note(`${banner.name} does not raze ${target.name}, which is no longer an enemy's.`);
}

/** Fortify, Recover and Raze. Each fails for a banner that is attacked. */
export function work(campaign: Campaign, deployment: Deployment, { banner, kind, targets }: LawfulOrder): void {
  const { referee } = campaign;
  const here = banner.territory as Territory;
  const [attacker] = deployment.enemiesIn(here, banner.player);
  if (attacker) referee.note(`${banner.name} fails to ${kind}, because ${attacker.name} attacks it.`);
  else if (kind === 'Fortify') {
    referee.because(`${banner.name} is Fortified in ${here.name}, until it leaves.`, () => {
      banner.fortified = true;
    });
  } else if (kind === 'Recover') {
    referee.because(
      here.razed
        ? `${banner.name} recovers ${here.name}.`
        : `${banner.name} has nothing to recover: ${here.name} is not razed.`,
      () => {
        here.razed = false;
      },
    );
  } else if (!targets.length) raze(campaign, banner, here);
  else for (const target of targets) raid(campaign, deployment, banner, target);
}
