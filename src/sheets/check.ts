import { checkCampaign } from '../actions/check.js';
import { glanceAt } from '../campaign/campaign.js';
import type { Findings, Ruleset } from '../campaign/ruleset.js';
import { problemsOf } from '../tables/problem.js';
import { problemsFrom } from './failure.js';
import { settle } from './journal.js';
import { withLock } from './lock.js';
import { Workbook } from './workbook.js';

export type Checked = Findings & { notices: string[] };

export function check(rulesets: readonly Ruleset[]): Checked {
  try {
    return withLock(() => {
      let opened: { workbook: Workbook; notices: string[] } | undefined;
      // A spoilt Log must not hide what is wrong elsewhere.
      const logProblems = problemsOf(() => {
        opened = settle(rulesets);
      });
      const { workbook, notices } = opened ?? { workbook: new Workbook(), notices: [] };
      const { problems, warnings } = checkCampaign(glanceAt(workbook, rulesets));
      return { problems: [...problems, ...logProblems], warnings, notices };
    });
  } catch (error) {
    return { problems: problemsFrom(error), warnings: [], notices: [] };
  }
}
