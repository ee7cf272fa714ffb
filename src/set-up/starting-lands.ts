import { landmasses, subgraph } from '../campaign/borders/graph.js';
import { isPassable } from '../campaign/land.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { neighbourIndexes } from '../campaign/procedure/totals.js';
import { type Chance, shuffled } from '../campaign/referee/chance.js';
import type { Holder, Territory } from '../campaign/schema/tables.js';
import { cheapest, groupBy, sum, unique } from '../tables/collections.js';
import { refuseOutright } from '../tables/problem.js';
import { count } from '../tables/words.js';
import { homelands, landEach } from './homelands.js';

/** The players, or their teams if those hold the land. */
export function holdersIn({ players, holderFor }: OpenCampaign): Holder[] {
  return unique(players.listed.map(holderFor));
}

/** Each holder's land as a club gave it. Its home is first: one that their row names, or else the most sheltered. */
export function keptLands(campaign: OpenCampaign): Territory[][] {
  const { players, territories } = campaign;
  const held = groupBy(territories.listed.filter(isPassable), ({ owner }) => owner);
  const shelter = (territory: Territory, holder: Holder): number => {
    const player = players.listed.find((row) => row === holder);
    const isNamed = player && players.keys.some((key) => (players.peek(player, key) as unknown) === territory);
    const around = campaign.neighbours(territory).map(({ owner }) => (owner === holder ? 1 : owner ? -1 : 0));
    return isNamed ? Infinity : sum(around);
  };
  return holdersIn(campaign).map((holder) => {
    const land = held.get(holder) ?? [];
    const home = cheapest(land, (territory) => -shelter(territory, holder));
    return home ? [home, ...land.filter((territory) => territory !== home)] : [];
  });
}

/** Players keep what they hold. `deal` shares out the `free` land among so many others. */
function besideKeptLand(
  campaign: OpenCampaign,
  deal: (free: Territory[], players: number) => Territory[][],
): Territory[][] {
  const kept = keptLands(campaign);
  const landless = kept.filter(({ length }) => !length).length;
  const free = campaign.territories.listed.filter((territory) => isPassable(territory) && !territory.owner);
  const dealt = landless ? deal(free, landless) : [];
  return kept.map((land) => (land.length ? land : (dealt.shift() as Territory[])));
}

/** With fewer places than this, players would start with less land than usual. */
export const LEAST_ROOM_EACH = 6;

/**
 * Each player's first territories, on the largest landmass that can be crossed. They keep off `reserved` land, or as
 * much of the start of it as leaves them room.
 */
export function startingLands(campaign: OpenCampaign, chance: Chance, reserved: Territory[] = []): Territory[][] {
  return besideKeptLand(campaign, (free, players) => shareOut(campaign, chance, free, players, reserved));
}

function shareOut(
  campaign: OpenCampaign,
  chance: Chance,
  free: readonly Territory[],
  players: number,
  reserved: readonly Territory[],
): Territory[][] {
  const barred = new Set(reserved);
  const open = free.filter((territory) => !barred.has(territory));
  const graph = neighbourIndexes(campaign, open);
  const [mainland = []] = landmasses(graph);
  if (reserved.length && mainland.length < LEAST_ROOM_EACH * players)
    return shareOut(campaign, chance, free, players, reserved.slice(0, Math.floor(0.9 * reserved.length)));
  const holders = holdersIn(campaign).length;
  const isPartlyHeld = players < holders;
  if (mainland.length <= players && isPartlyHeld && open.length >= players)
    return shuffled(chance, open).map((territory) => [territory]);
  if (mainland.length < players)
    refuseOutright(
      isPartlyHeld
        ? `${count(players, 'player has', 'players have')} no land on this map, and ${count(open.length, 'territory is', 'territories are')} free. Clear some owners.`
        : `Only ${mainland.length} territories are joined by borders, which is too few for ${players} players. Add more.`,
    );
  return homelands(chance, subgraph(graph, mainland), players, campaign.players.listed.length / holders).map((land) =>
    land.map((i) => open[mainland[i] as number] as Territory),
  );
}

/** Equal shares of territories that have no borders. They are dealt by Value, in an order that reverses each round. */
export function dealLands(campaign: OpenCampaign, chance: Chance): Territory[][] {
  return besideKeptLand(campaign, (free, players) => deal(free, players, chance));
}

function deal(open: readonly Territory[], count: number, chance: Chance): Territory[][] {
  if (open.length < count)
    refuseOutright(`Only ${open.length} territories can be held, which is too few for ${count} players. Add more.`);
  const dealt = count * landEach(open.length, count);
  const ranked = shuffled(chance, open)
    .map((territory, lot) => ({ territory, lot }))
    .sort((a, b) => a.territory.value - b.territory.value || a.lot - b.lot)
    .map(({ territory }) => territory);
  // The territories closest in Value are dealt, so an unusually rich one stays unclaimed.
  const gap = (from: number): number =>
    (ranked[from + dealt - 1] as Territory).value - (ranked[from] as Territory).value;
  let first = 0;
  for (let from = 1; from + dealt <= ranked.length; from++) if (gap(from) < gap(first)) first = from;
  const lands = Array.from({ length: count }, (): Territory[] => []);
  ranked.slice(first, first + dealt).forEach((territory, i) => {
    const isBack = Math.floor(i / count) % 2 === 1;
    lands[isBack ? count - 1 - (i % count) : i % count]?.push(territory);
  });
  return shuffled(chance, lands);
}
