import type { Deployment } from './deployment.js';
import type { Banner, Campaign, Territory } from './tables.js';

/** For a territory on a shortest chain, the next steps that keep to one. A chain ends where there are none. */
export type Chains = Map<Territory, Territory[]>;

/**
 * The shortest displacement chains from the battlefield to an empty territory, or nothing if there is none. A full
 * grid has more chains than could ever be listed, so this searches outward in rings, then prunes back from the last.
 */
export function shortestChains(
  campaign: Campaign,
  deployment: Deployment,
  beaten: Banner,
  battlefield: Territory,
  displaceable: (banner: Banner) => boolean,
): Chains | undefined {
  const steps: Chains = new Map();
  const rings: Map<Territory, Banner | undefined>[] = [];
  const reached = new Set([battlefield]);
  let ring = new Map<Territory, Banner | undefined>([[battlefield, beaten]]);

  while (ring.size && [...ring.values()].every(Boolean)) {
    rings.push(ring);
    const next = new Map<Territory, Banner | undefined>();
    for (const [from, mover] of ring as Map<Territory, Banner>) {
      const open = campaign.neighbours(from).filter((to) => {
        if ((reached.has(to) && !next.has(to)) || !campaign.friendly(to.owner, mover.player)) return false;
        if (next.has(to)) return true;
        const [occupant, second] = deployment.bannersIn(to);
        if (deployment.hasBattle(to) || second || (occupant && !displaceable(occupant))) return false;
        reached.add(to);
        next.set(to, occupant);
        return true;
      });
      steps.set(from, open);
    }
    ring = next;
  }
  if (!ring.size) return undefined;

  const chains: Chains = new Map([...ring].filter(([, occupant]) => !occupant).map(([refuge]) => [refuge, []]));
  for (const from of rings.reverse().flatMap((inner) => [...inner.keys()])) {
    const onward = (steps.get(from) ?? []).filter((to) => chains.has(to));
    if (onward.length) chains.set(from, onward);
  }
  return chains;
}
