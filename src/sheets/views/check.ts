import { checkCampaign } from '../../actions/check.js';
import { openUnchecked } from '../../campaign/open-campaign.js';
import type { Findings, Ruleset } from '../../campaign/ruleset.js';
import { problemsFrom } from '../../tables/failure.js';
import { problemsOf } from '../../tables/problem.js';
import { Workbook } from '../cells/workbook.js';
import { settle } from '../store/journal.js';
import { withLock } from '../store/lock.js';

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
      const { problems, warnings } = checkCampaign(openUnchecked(workbook, rulesets));
      return { problems: [...problems, ...logProblems], warnings, notices };
    });
  } catch (error) {
    return { problems: problemsFrom(error), warnings: [], notices: [] };
  }
}
