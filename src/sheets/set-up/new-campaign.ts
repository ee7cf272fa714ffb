import { openCampaign } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import type { Grids } from '../../campaign/start.js';
import { bookOf } from '../../campaign/start.js';
import { type NewCampaignPlan, namesIn, newCampaignSheets } from '../../set-up/new-campaign.js';
import { ownMap } from '../../set-up/own-map.js';
import { refuseOutright } from '../../tables/problem.js';
import { fold, loose } from '../../tables/spelling.js';
import { list } from '../../tables/words.js';
import { whatWasSet } from '../../views/what-was-set.js';
import { Workbook } from '../cells/workbook.js';
import { install } from './install.js';

/** A new campaign, as a person asks for it. */
export interface NewCampaignOptions {
  name: string;
  ruleset: string;
  /** Without one, the ruleset's plain preset, or else its first. */
  preset?: string;
  players: string[];
  map: 'hex' | 'square' | 'own';
  size?: number;
  /** For the club's own map: the name of a tab that lists it, or its territories with semicolons between. */
  own?: string;
  seed: number;
}

export function rulesetNamed(rulesets: readonly Ruleset[], name: string): Ruleset {
  const ruleset = rulesets.find((other) => loose(other.name) === loose(name));
  return ruleset ?? refuseOutright(`There is no ruleset "${name}". Use ${list(rulesets, 'or')}.`);
}

function clubsMap(typed: string): NewCampaignPlan['map'] {
  const workbook = new Workbook();
  const tab = workbook.tabs.find((name) => fold(name) === fold(typed));
  if (tab !== undefined) return ownMap(workbook, tab);
  const names = namesIn(typed);
  if (names.length < 2)
    refuseOutright(`There is no tab named "${typed}". Name a tab, or list the territories with semicolons between.`);
  return names.map((name) => ({ name }));
}

/** Nothing is written. */
export function newCampaignGrids(
  rulesets: readonly Ruleset[],
  { ruleset, map, own = '', ...plan }: NewCampaignOptions,
): Grids {
  return newCampaignSheets(rulesetNamed(rulesets, ruleset), { ...plan, map: map === 'own' ? clubsMap(own) : map });
}

/** Installs a new campaign, and says what it was given. */
export function installNew(
  rulesets: readonly Ruleset[],
  grids: Grids,
  preset: string | undefined,
  maySetAside: boolean,
): string[] {
  const campaign = openCampaign(bookOf(grids), rulesets);
  const chosen = campaign.ruleset.presets?.find(({ name }) => loose(name) === loose(preset ?? ''));
  return [...whatWasSet(campaign, chosen), ...install(rulesets, grids, maySetAside)];
}
