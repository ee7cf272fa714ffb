import type { Fields } from '../actions/enter.js';
import type { Ruleset } from '../campaign/ruleset.js';
import { problemsFrom } from '../tables/failure.js';
import type { Problem } from '../tables/problem.js';
import type { Chart } from '../views/chart.js';
import type { Overview, Spot } from '../views/overview.js';
import { install, repair } from './set-up/install.js';
import { type NewCampaignOptions, newCampaignGrids, rulesetNamed, sampleGrids } from './set-up/new-campaign.js';
import { advance, type Progress, type Step } from './store/advance.js';
import { type Checked, check } from './views/check.js';
import { showMap } from './views/pages.js';
import { goTo, grade, overview, previewCampaign } from './views/panel.js';
import { chart, report } from './views/report-and-map.js';

type Rulesets = readonly Ruleset[];

/** What the panel and the Node interface may ask of the script. */
const CALLS = {
  advance: (rulesets: Rulesets, { who, ...progress }: Progress & { who: string }): Step =>
    advance(rulesets, progress, who),
  check: (rulesets: Rulesets, _: null): Checked => check(rulesets),
  report: (rulesets: Rulesets, { turn }: { turn?: number }): string[] => report(rulesets, turn),
  chart: (rulesets: Rulesets, _: null): Chart => chart(rulesets),
  overview: (rulesets: Rulesets, _: null): Overview | null => overview(rulesets),
  rulesets: (rulesets: Rulesets, _: null): { name: string; about: string }[] =>
    rulesets.map(({ name, about }) => ({ name, about })),
  grade: (rulesets: Rulesets, { battle, fields }: { battle?: string; fields: Fields }): string[] =>
    grade(rulesets, battle, fields),
  previewCampaign,
  goTo: (_rulesets: Rulesets, spot: Spot): boolean => goTo(spot),
  showMap(rulesets: Rulesets, _: null): null {
    showMap(chart(rulesets));
    return null;
  },
  repair: (rulesets: Rulesets, _: null): string[] => repair(rulesets),
  sample: (rulesets: Rulesets, { ruleset, setAside = false }: { ruleset: string; setAside?: boolean }): string[] =>
    install(rulesets, sampleGrids(rulesetNamed(rulesets, ruleset)), setAside),
  newCampaign: (
    rulesets: Rulesets,
    { setAside = false, ...options }: NewCampaignOptions & { setAside?: boolean },
  ): string[] => install(rulesets, newCampaignGrids(rulesets, options), setAside),
};

export type Call = keyof typeof CALLS;
export type Argument<C extends Call> = Parameters<(typeof CALLS)[C]>[1];
export type Result<C extends Call> = ReturnType<(typeof CALLS)[C]>;
export type Answered<C extends Call> = { result: Result<C> } | { problems: Problem[] };

/** Takes and gives JSON, because `google.script.run` carries no dates. */
export function answerCall(rulesets: Rulesets, call: Call, json: string): string {
  try {
    return JSON.stringify({ result: CALLS[call](rulesets, JSON.parse(json) as never) });
  } catch (error) {
    return JSON.stringify({ problems: problemsFrom(error) });
  }
}
