import { checkHouseRules } from '../../campaign/house-rules.js';
import type { Results } from '../../campaign/orders.js';
import { takeControl } from './aftermath.js';
import { isBarredFrom, move } from './banner.js';
import { Deployment } from './deployment.js';
import { reformScattered } from './headquarters.js';
import { type Arrivals, clashIn, openBattle } from './open-battle.js';
import { type LawfulOrder, lawfulOrders } from './orders.js';
import { type March, SimultaneousMoves } from './simultaneous-moves.js';
import { WORKS, work } from './standing-orders.js';
import { assignSupport } from './support.js';
import type { Banner, Campaign, Order, Territory } from './tables.js';

/** Does something, and adds what is told of it to the Result of the banner's order. */
type Report = (banner: Banner, deed: () => void) => void;

/** One step of every march, all at once. Gives the banners that moved. */
function marchTogether(campaign: Campaign, deployment: Deployment, marches: March[], report: Report): Banner[] {
  const { referee } = campaign;
  const { going, turnedBack } = new SimultaneousMoves(campaign, deployment, marches);
  for (const [banner, reason] of turnedBack) report(banner, () => referee.note(reason));
  for (const { banner, from, to } of going.values()) {
    report(banner, () =>
      referee.because(`${banner.name} moves from ${from.name} to ${to.name}.`, () => move(banner, to)),
    );
  }
  for (const { banner, to } of going.values()) report(banner, () => takeControl(campaign, deployment, banner, to));
  return [...going.keys()];
}

/** A forced march goes on if its first step met no enemy. */
function secondSteps(campaign: Campaign, deployment: Deployment, moved: LawfulOrder[], report: Report): March[] {
  return moved.flatMap(({ banner, targets: [from, to] }) => {
    if (!from || !to) return [];
    const halt = deployment.enemiesIn(from, banner.player).length
      ? 'it has met an enemy'
      : isBarredFrom(campaign, banner, to) && `it is Regrouping, and ${to.name} has just become an enemy's`;
    if (halt) report(banner, () => campaign.referee.note(`${banner.name} marches no further, because ${halt}.`));
    return halt ? [] : [{ banner, from, to }];
  });
}

function joinBattles(campaign: Campaign, deployment: Deployment, arrivals: Arrivals, report: Report): void {
  const clashes = campaign.territories.rows.flatMap(
    (territory) => clashIn(campaign, deployment, territory, arrivals) ?? [],
  );
  for (const [clash, support] of assignSupport(campaign, deployment, clashes)) {
    report(clash.attacker, () => report(clash.defender, () => openBattle(campaign, clash, support)));
  }
}

export function runOrders(campaign: Campaign, rows: readonly Order[]): Results<Order> {
  checkHouseRules(campaign, 'bannerPoints', 'fortifiedBonus', 'supportBonus', 'grid');
  const { referee } = campaign;
  const deployment = new Deployment(campaign);
  const orders = lawfulOrders(campaign, deployment, rows);
  const told = new Map(orders.map(({ banner }): [Banner, string[]] => [banner, []]));
  const report: Report = (banner, deed) => {
    const story = referee.told(deed);
    told.get(banner)?.push(...story);
  };

  const moves = orders.filter(({ kind }) => kind === 'Move');
  const firstSteps = moves.map(({ banner, targets }) => ({
    banner,
    from: banner.territory as Territory,
    to: targets[0] as Territory,
  }));
  const comers = new Set(marchTogether(campaign, deployment, firstSteps, report));
  const moved = moves.filter(({ banner }) => comers.has(banner));
  marchTogether(campaign, deployment, secondSteps(campaign, deployment, moved, report), report);

  for (const kind of WORKS) {
    for (const order of orders.filter((other) => other.kind === kind))
      report(order.banner, () => work(campaign, deployment, order));
  }
  for (const { banner } of orders.filter(({ kind }) => kind === 'Hold'))
    report(banner, () => referee.note(`${banner.name} holds.`));
  for (const banner of reformScattered(campaign, deployment)) comers.add(banner);

  const places = new Map(orders.map(({ banner }, i) => [banner, i + 1]));
  joinBattles(
    campaign,
    deployment,
    { came: (banner) => comers.has(banner), order: (banner) => places.get(banner) ?? 0 },
    report,
  );
  return new Map(orders.map(({ row, banner }) => [row, told.get(banner) ?? []]));
}
