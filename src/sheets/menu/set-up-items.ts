import type { Ruleset } from '../../campaign/ruleset.js';
import { namesIn, objectionToNames, objectionToSize, usualSize } from '../../set-up/new-campaign.js';
import { sampleGrids } from '../../set-up/sample.js';
import { LIMITS } from '../../tables/limits.js';
import { describeProblem, problemsOf } from '../../tables/problem.js';
import { list } from '../../tables/words.js';
import { Workbook } from '../cells/workbook.js';
import { install, repair, tabsInTheWay } from '../set-up/install.js';
import { type NewCampaignOptions, newCampaignGrids } from '../set-up/new-campaign.js';
import type { SpreadsheetStore } from '../store/spreadsheet-store.js';
import { askText, askUntil, confirm, pick, resumably, tell } from './dialogs.js';

const NEW = 'New Campaign';
const MAPS = { Hex: 'hex', Square: 'square', 'Our own list': 'own' } as const;
const MAP_NOTES = ['a made map, with up to six neighbours each', 'a made map, with up to four', 'your own territories'];

function pickRuleset(store: SpreadsheetStore, title: string): Ruleset | undefined {
  const name = pick(
    title,
    'Which ruleset?',
    store.rulesets.map((ruleset) => ruleset.name),
    store.rulesets.map(({ about }) => about),
  );
  return store.rulesets.find((ruleset) => ruleset.name === name);
}

/** Whether there are tabs to set aside, or nothing if the user will not have that. */
function agreeToSetAside(store: SpreadsheetStore, title: string): boolean | undefined {
  const tabs = tabsInTheWay(new Workbook(), store.rulesets);
  if (!tabs.length) return false;
  const offer =
    'Nothing is overwritten. Press OK to keep them under new names, such as "Campaign (old)", or Cancel to change nothing.';
  return confirm(title, [`This spreadsheet already has these tabs: ${list(tabs, 'and', 20)}.`], offer) || undefined;
}

export function sampleItem(store: SpreadsheetStore): void {
  const title = 'Load Sample Campaign';
  const ruleset = pickRuleset(store, title);
  const setAside = ruleset && agreeToSetAside(store, title);
  if (!ruleset || setAside === undefined) return;
  const notes = install(store.rulesets, sampleGrids(ruleset), setAside);
  tell(title, [
    `The ${ruleset.name} sample is ready. Click a battle with a score on the Battles sheet, then Marchwarden > Resolve Battle.`,
    ...notes,
  ]);
}

function askPlayers(): string[] | undefined {
  return askUntil(
    NEW,
    'Who is playing? Put semicolons between the names, as in: Red Duchy; Free Cities; The Horde',
    (typed) => {
      return objectionToNames(namesIn(typed), 'players', 2, LIMITS.players) ?? { value: namesIn(typed) };
    },
  );
}

function askMapDetails(store: SpreadsheetStore, options: NewCampaignOptions): NewCampaignOptions | undefined {
  if (options.map === 'own') {
    const prompt =
      'Type your territories with semicolons between, or the name of a tab that lists them. If the tab has an Adjacent column, those borders are used; otherwise they are laid out on hexes.';
    return askUntil(
      NEW,
      prompt,
      (own) =>
        problemsOf(() => newCampaignGrids(store.rulesets, { ...options, own }))
          .slice(0, 5)
          .map(describeProblem)
          .join('\n') || { value: { ...options, own } },
    );
  }
  const usual = usualSize(options.players.length);
  return askUntil(NEW, `How many territories? Leave it blank for ${usual}.`, (typed) => {
    const size = typed ? Number(typed) : usual;
    return objectionToSize(size, options.players.length) ?? { value: { ...options, size } };
  });
}

function askNewCampaign(store: SpreadsheetStore): NewCampaignOptions | undefined {
  const name = askText(NEW, 'What is the campaign called?');
  const ruleset = name === undefined ? undefined : pickRuleset(store, NEW);
  const players = ruleset && askPlayers();
  const map =
    players && (pick(NEW, 'What kind of map?', Object.keys(MAPS), MAP_NOTES) as keyof typeof MAPS | undefined);
  if (name === undefined || !ruleset || !players || !map) return undefined;
  return askMapDetails(store, {
    name,
    ruleset: ruleset.name,
    players,
    map: MAPS[map],
    seed: Math.floor(Math.random() * 1e6),
  });
}

function startCampaign(store: SpreadsheetStore, options: NewCampaignOptions): string[] | undefined {
  const grids = newCampaignGrids(store.rulesets, options);
  const setAside = agreeToSetAside(store, NEW);
  return setAside === undefined ? undefined : install(store.rulesets, grids, setAside);
}

export function newCampaignItem(store: SpreadsheetStore): void {
  let notes: string[] | undefined;
  resumably(
    NEW,
    () => askNewCampaign(store),
    (options) => {
      notes = startCampaign(store, options);
    },
  );
  if (notes)
    tell(NEW, ['The campaign is ready. Start Here says how a turn goes, and Map shows where everyone is.', ...notes]);
}

export function repairItem(store: SpreadsheetStore): void {
  const title = 'Repair Sheets';
  const what =
    'This adds any missing sheets, columns and settings, and gives the tables their headers, notes, dropdowns and checkboxes. It changes no value and no tick. Undo does not take it back.';
  if (confirm(title, [what], 'Press OK to go ahead.')) tell(title, ['The sheets are repaired.', ...repair(store)]);
}
