import { isPassable } from '../../campaign/land.js';
import { unique } from '../../tables/collections.js';
import { takeControl } from './aftermath.js';
import type { CampaignPhase } from './order.js';
import type { Territory } from './tables.js';

function occupy({ campaign, deployment, report }: CampaignPhase, territory: Territory): void {
  const claimants = deployment
    .bannersIn(territory)
    .filter(
      (banner) =>
        !deployment.isEngaged(banner) &&
        !campaign.friendly(territory.owner, banner.player) &&
        !deployment.enemiesIn(territory, banner.player).length,
    );
  if (!claimants.length || !isPassable(territory)) return;
  // They are all allies, so whoever takes it makes it friendly to the rest.
  const taker = campaign.referee.chooseOrDraw(
    ['takes control', territory],
    `Allies stand together in ${territory.name}. Who takes control of it?`,
    unique(claimants.map(({ player }) => player)),
  );
  const banner = claimants.find(({ player }) => player === taker);
  if (banner) report(banner, () => takeControl(campaign, deployment, banner, territory));
}

/** A banner in no battle, with no enemy beside it, takes control where it stands, as after an alliance ends. */
export function occupyLand(phase: CampaignPhase): void {
  const { referee, territories } = phase.campaign;
  for (const territory of territories.rows) referee.apart(territory, () => occupy(phase, territory));
  referee.join();
}
