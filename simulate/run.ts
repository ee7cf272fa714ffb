import { MEASURES, type Measure } from './measures.js';
import { trialsFrom, USAGE } from './options.js';
import { runTrial, type Trial } from './trial.js';

const NOTES = `
These figures test our numbers, and not real players.
Each map is played by a cautious, a greedy and a mixed table, and figures with a stroke between are in that order.
Battles only has no ending, and is not measured.`;

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function verdict({ figure, met }: Measure): string {
  return met === undefined ? figure : `${figure} ${met ? 'met' : '**missed**'}`;
}

function report(trial: Trial): void {
  const name = `${trial.ruleset.name}: ${trial.preset}`;
  const tables = runTrial(trial);
  printRow([name, trial.players, ...Object.values(MEASURES).map((measure) => verdict(measure(tables)))]);
  for (const [table, seasons] of Object.entries(tables)) {
    for (const [i, { stuck }] of seasons.entries()) {
      if (!stuck) continue;
      console.error(`Stuck: ${name}, ${trial.players} players, ${table}, seed ${trial.seed + i}. ${stuck}`);
      process.exitCode = 1;
    }
  }
}

function trials(): Trial[] {
  try {
    return trialsFrom(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

const wanted = trials();
const headings = ['Preset', 'Players', ...Object.keys(MEASURES)];
printRow(headings);
printRow(headings.map(() => '---'));
wanted.forEach(report);
console.log(NOTES);
