import { bannerNamer } from '../../campaign/banners.js';
import { tallyLand } from '../../campaign/land.js';
import type { Land } from '../../campaign/ruleset.js';
import { count, list } from '../../tables/words.js';
import { setStatus } from './banner.js';
import type { Banner, Campaign, Player, Territory } from './tables.js';

export function bannersOf({ banners }: Campaign, player: Player): Banner[] {
  return banners.where('player', player).filter(({ status }) => status !== 'Disbanded');
}

/** How many banners a player's land supports, and why. */
export function supported(campaign: Campaign, player: Player): { banners: number; why: string } {
  const { settings } = campaign;
  const land = tallyLand(campaign, player);
  const unrazed = land.filter(({ razed }) => !razed).length;
  if (unrazed < land.length && settings.razedLand === 'Cancels extra banners') {
    return { banners: 1, why: `With razed land, ${player.name} supports only 1 banner` };
  }
  const banners = 1 + Math.floor(unrazed / settings.territoriesPerBanner);
  const held = count(unrazed, 'unrazed territory', 'unrazed territories');
  return { banners, why: `${player.name} supports ${count(banners, 'banner')} on ${held}` };
}

export function raise(campaign: Campaign, player: Player, places: readonly Territory[], why: string): void {
  const newName = bannerNamer(campaign.banners, player);
  for (const territory of places) {
    const name = newName();
    campaign.referee.because(`${why}, so ${name} is raised at ${territory.name}.`, () =>
      campaign.banners.add({ name, player, territory, status: 'Ready' }),
    );
  }
}

export function enlist(campaign: Campaign, player: Player, land: Land<Territory>): void {
  const [home] = land;
  campaign.referee.because(`${home.name} is the HQ of ${player.name}.`, () => {
    player.hq = home;
  });
  const { banners, why } = supported(campaign, player);
  const places = Array.from({ length: banners - bannersOf(campaign, player).length }, (_, i) => land[i] ?? home);
  raise(campaign, player, places, why);
}

/** Warns a club whose imported armies are more than these rules allow, before End Turn disbands any. */
export function adopt(campaign: Campaign): string[] {
  const armed = campaign.players.listed.filter((player) => bannersOf(campaign, player).length);
  const excesses = armed.flatMap((player) => {
    const [held, { banners, why }] = [bannersOf(campaign, player).length, supported(campaign, player)];
    return held > banners ? [`${why}, but has ${held}.`] : [];
  });
  const homeless = armed.filter(({ hq }) => !hq);
  return [
    ...excesses,
    ...(excesses.length ? ['End Turn disbands the rest, unless you lower the setting Territories per banner.'] : []),
    ...(homeless.length ? [`No HQ was found for ${list(homeless)}. Each picks one when it is first needed.`] : []),
  ];
}

export function retire(campaign: Campaign, leaver: Player, heir: Player | null): void {
  campaign.referee.quietly(`${leaver.name} retires, and needs no HQ.`, () => {
    leaver.hq = null;
  });
  for (const banner of bannersOf(campaign, leaver)) {
    campaign.referee.because(heir ? `${banner.name} passes to ${heir.name}.` : `${banner.name} is Disbanded.`, () => {
      if (heir) banner.player = heir;
      else setStatus(campaign, banner, 'Disbanded');
    });
  }
}
