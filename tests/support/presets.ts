import { COMMON_SETTINGS } from '../../src/campaign/schema/settings.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { newCampaignSheets } from '../../src/set-up/new-campaign.js';
import { records, row } from './campaign.js';

/** These go with the made map, or with one campaign, and not with its rules. */
const NOT_RULES = ['name', 'grid', 'format', 'turn'];

const rulesetNamed = (name) => RULESETS.find((ruleset) => ruleset.name === name);

/** Those whose settings make sense on a test's own map. One with actions needs its own sheets, and is simulated whole. */
export const presetsOf = (rulesetName) =>
  rulesetNamed(rulesetName).presets.flatMap(({ name, rows }) => (rows?.actions ? [] : name));

/** What a preset really sets for four players, keyed as `campaign` takes it, for use on a test's own map. */
export function presetRules(rulesetName, preset) {
  const ruleset = rulesetNamed(rulesetName);
  const sheets = newCampaignSheets(ruleset, { name: 'Test', players: [...'ABCD'], map: 'hex', preset, seed: 1 });
  const settings = Object.entries({ ...COMMON_SETTINGS, ...ruleset.settings })
    .filter(([key]) => !NOT_RULES.includes(key))
    .map(([key, { name }]) => [key, row(sheets, 'Campaign', name)?.Value]);
  const columns = Object.entries(ruleset.tables.grades?.columns ?? {});
  return {
    settings: Object.fromEntries(settings),
    grades: records(sheets, 'Grades').map((grade) =>
      Object.fromEntries(columns.map(([key, { header }]) => [key, grade[header]])),
    ),
    homes: records(sheets, 'Players').some(({ Home }) => Home),
    plain: preset === 'Battles only',
  };
}
