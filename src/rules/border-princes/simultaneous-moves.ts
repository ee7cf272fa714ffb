import { enemyPairs } from '../../campaign/banners.js';
import { ORGANISER } from '../../campaign/referee.js';
import { groupBy } from '../../tables/collections.js';
import { list } from '../../tables/words.js';
import type { Deployment } from './deployment.js';
import type { Banner, Campaign, Territory } from './tables.js';

export interface March {
  banner: Banner;
  from: Territory;
  to: Territory;
}

/** Sorts out moves that all happen at once: who goes, and who is turned back and why. Nothing is moved here. */
export class SimultaneousMoves {
  readonly going: Map<Banner, March>;
  readonly turnedBack = new Map<Banner, string>();
  private readonly campaign: Campaign;
  private readonly deployment: Deployment;
  private readonly byTarget: Map<Territory, March[]>;
  /** Territories in which a banner has newly turned out to stay. */
  private readonly unsettled: Territory[];

  constructor(campaign: Campaign, deployment: Deployment, marches: readonly March[]) {
    this.campaign = campaign;
    this.deployment = deployment;
    const byBanner = new Map(marches.map((march) => [march.banner, march]));
    this.going = new Map(
      campaign.banners.byName(byBanner.keys()).map((banner) => [banner, byBanner.get(banner) as March]),
    );
    this.byTarget = groupBy(this.going.values(), ({ to }) => to);
    this.unsettled = [...this.byTarget.keys()];

    this.stopSwaps();
    do this.turnBackByStayers();
    while (this.settleOneContest());
  }

  private comers(territory: Territory): Banner[] {
    return (this.byTarget.get(territory) ?? []).map(({ banner }) => banner).filter((banner) => this.going.has(banner));
  }

  private stayers(territory: Territory): Banner[] {
    return this.deployment.bannersIn(territory).filter((banner) => !this.going.has(banner));
  }

  private turnBack(banner: Banner, cause: string): void {
    const { from, to } = this.going.get(banner) as March;
    this.going.delete(banner);
    this.turnedBack.set(
      banner,
      `${banner.name} does not reach ${to.name}, because ${cause}. It stays in ${from.name}.`,
    );
    this.unsettled.push(from);
  }

  /** Two enemies that would swap places do not pass. */
  private stopSwaps(): void {
    const { campaign } = this;
    for (const { banner, from, to } of [...this.going.values()]) {
      for (const other of this.comers(from)) {
        if (
          !this.going.has(banner) ||
          this.going.get(other)?.from !== to ||
          !campaign.enemies(banner.player, other.player)
        )
          continue;
        const question = `${banner.name} and ${other.name} march at each other between ${from.name} and ${to.name}. Which presses on?`;
        const presses = campaign.referee.choose(ORGANISER, ['presses on', from, to], question, [banner, other]);
        this.turnBack(presses === banner ? other : banner, `${presses.name} presses on against it`);
      }
    }
  }

  private turnBackByStayers(): void {
    const { campaign } = this;
    for (let territory = this.unsettled.pop(); territory; territory = this.unsettled.pop()) {
      const stayers = this.stayers(territory);
      const [fight] = enemyPairs(campaign, stayers);
      for (const comer of this.comers(territory)) {
        const friend = stayers.find(({ player }) => campaign.friendly(player, comer.player));
        if (friend) this.turnBack(comer, `its friend ${friend.name} stays there`);
        else if (fight) this.turnBack(comer, `${list(fight)} are fighting there`);
      }
    }
  }

  /** The comers of which one must be turned back: friends first, then any, while there is no room for all. */
  private rivals(territory: Territory): Banner[] {
    const comers = this.comers(territory);
    const friends = comers.filter((comer) =>
      comers.some((other) => other !== comer && this.campaign.friendly(comer.player, other.player)),
    );
    if (friends.length || comers.length < 2) return friends;
    return comers.length > (this.stayers(territory).length ? 1 : 2) ? comers : [];
  }

  /** Whether a banner leaving the territory may yet be turned back by another contest, and so change this one. */
  private hangsOn(territory: Territory, contested: Set<Territory>): boolean {
    const ahead = new Set([territory]);
    for (const place of ahead) {
      if (place !== territory && contested.has(place)) return true;
      for (const banner of this.deployment.bannersIn(place)) ahead.add(this.going.get(banner)?.to ?? place);
    }
    return false;
  }

  private settleOneContest(): boolean {
    const contested = new Set([...this.byTarget.keys()].filter((territory) => this.rivals(territory).length));
    const [first] = contested;
    if (!first) return false;
    const territory = [...contested].find((other) => !this.hangsOn(other, contested)) ?? first;
    const rivals = this.rivals(territory);
    const { player } = rivals[0] as Banner;
    const decider = rivals.every((rival) => rival.player === player) ? player : ORGANISER;
    const loser = this.campaign.referee.choose(
      decider,
      ['turned back', territory],
      `${list(rivals)} cannot all enter ${territory.name}. Which is turned back?`,
      rivals,
    );
    this.turnBack(
      loser,
      `it gives way to ${list(
        rivals.filter((rival) => rival !== loser),
        'or',
      )}`,
    );
    return true;
  }
}
