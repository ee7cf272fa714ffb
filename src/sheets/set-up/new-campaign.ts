import { openCampaign } from '../../campaign/open-campaign.js';
import type { Ruleset } from '../../campaign/ruleset.js';
import type { Grids } from '../../campaign/start.js';
import { bookOf } from '../../campaign/start.js';
import { namesIn, newCampaignSheets } from '../../set-up/new-campaign.js';
import { type OwnMap, ownMap } from '../../set-up/own-map.js';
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

function clubsMap(typed: string, ruleset: Ruleset, players: readonly string[]): OwnMap {
  const workbook = new Workbook();
  const tab = workbook.tabs.find((name) => fold(name) === fold(typed));
  if (tab !== undefined) return ownMap(workbook, tab, ruleset, players);
  const names = namesIn(typed);
  if (names.length < 2)
    refuseOutright(`There is no tab named "${typed}". Name a tab, or list the territories with semicolons between.`);
  return { grid: 'None', territories: names.map((name) => ({ name })) };
}

/** A campaign's sheets before they are written, and how a club's own map was read. */
export interface Drafted {
  grids: Grids;
  told: string[];
}

export function draftCampaign(rulesets: readonly Ruleset[], { map, own = '', ...plan }: NewCampaignOptions): Drafted {
  const ruleset = rulesetNamed(rulesets, plan.ruleset);
  const given = map === 'own' ? clubsMap(own, ruleset, plan.players) : map;
  return {
    grids: newCampaignSheets(ruleset, { ...plan, map: given }),
    told: (typeof given !== 'string' && given.told) || [],
  };
}

/** Installs a new campaign, and says what it was given. */
export function installNew(
  rulesets: readonly Ruleset[],
  { grids, told }: Drafted,
  preset: string | undefined,
  maySetAside: boolean,
): string[] {
  const campaign = openCampaign(bookOf(grids), rulesets);
  const chosen = campaign.ruleset.presets?.find(({ name }) => loose(name) === loose(preset ?? ''));
  return [...told, ...whatWasSet(campaign, chosen), ...install(rulesets, grids, maySetAside)];
}
