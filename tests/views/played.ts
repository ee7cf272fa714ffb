import { STRATEGIES } from '../../simulate/players/strategies.js';
import { GREEDY } from '../../simulate/players/temper.js';
import { playTurn } from '../../simulate/season.js';
import { Workbook } from '../../simulate/workbook.js';
import { readCampaign } from '../../src/actions/core/store.js';
import { submitScript } from '../../src/actions/submit.js';
import { chanceFrom } from '../../src/campaign/referee/chance.js';
import { withStartRecorded } from '../../src/history/record/records.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { newCampaignSheets } from '../../src/set-up/new-campaign.js';
import { applyWrite, writesOf } from '../../src/tables/change.js';
import { memoryStore } from '../support/memory-store.js';

export const TEN = 'Aldmark,Redtusk,Stonehold,Pale Court,Greywater,Ironfang,Sunspire,Mirefolk,Highcrag,Orcs 3'.split(
  ',',
);

export const PRESETS = RULESETS.flatMap((ruleset) =>
  (ruleset.presets ?? []).map(({ name }) => [ruleset.name, name] as const),
);

/** The simulator's workbook, with a Log. */
class Logged extends Workbook {
  act(command, answer) {
    for (const write of writesOf(this.campaign.draft.edits())) {
      this.grids[write.tab] ??= [];
      applyWrite(this.grids[write.tab], write);
    }
    for (const answers = []; ; ) {
      const store = memoryStore(this.grids);
      const step = submitScript(store, 'Test', command, { answers, roll: true, seed: this.grids.Log?.length ?? 1 });
      if (step.status === 'refused') throw new Error(step.problems[0].message);
      if (step.status === 'done') {
        this.grids = store.grids;
        this.campaign = readCampaign(store).campaign;
        return answers;
      }
      answers.push(answer(step.question, this.campaign));
    }
  }
}

/** A preset's campaign after simulated players have played some turns, or all that it has. */
export function played(rulesetName, preset, turns, players = TEN) {
  const ruleset = RULESETS.find(({ name }) => name === rulesetName);
  const chance = chanceFrom(7);
  const sheets = newCampaignSheets(ruleset, { name: 'The Marches', players, map: 'hex', preset, seed: 1 });
  const workbook = new Logged(sheets['Turn Records'] ? sheets : withStartRecorded(sheets, RULESETS), chance);
  for (let turn = 1; turn <= turns && !workbook.campaign.settings.winner; turn++)
    playTurn(workbook, STRATEGIES[rulesetName], () => ({ temper: GREEDY, chance }), chance);
  return workbook.grids;
}
