// Correcting a result while every later action stays as it was played.

import { headline, scoresOf, VERDICT_OF, victorOf, whoFought } from '../../campaign/battle-records.js';
import { battleTitle, resultText } from '../../campaign/battles.js';
import { type OpenCampaign, openUnchecked } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import { RESOLVING } from '../../campaign/procedure/pending-action.js';
import { ORGANISER } from '../../campaign/referee/referee.js';
import { HISTORY_TABLE } from '../../campaign/schema/history.js';
import type { Battle, Verdict } from '../../campaign/schema/tables.js';
import { entriesSince, isReplay, resolves, type Since } from '../../history/past/entries.js';
import { Retelling, type Retold, retellAsLogged } from '../../history/past/retelling.js';
import { InTheWay } from '../../history/past/rewind.js';
import { scoresFor, typedScores } from '../../history/past/scores.js';
import type { Stage } from '../../history/past/stage.js';
import { rewording } from '../../history/record/renames.js';
import type { Book } from '../../tables/cell.js';
import { withWrites } from '../../tables/change.js';
import { unique } from '../../tables/collections.js';
import { attempt } from '../../tables/problem.js';
import type { Table } from '../../tables/table.js';
import { list } from '../../tables/words.js';
import { scoreLine } from '../common/games.js';
import type { Context } from '../core/action.js';
import { putRight } from './put-right.js';
import {
  type Corrected,
  clearOldReply,
  correctionsOf,
  inputFor,
  refuseBadScore,
  requireNewScore,
  stageFor,
} from './shared.js';

type Victor = Verdict['victor'];

/** A battle's new ruling, with its row as that leaves it. */
interface Ruling extends Retold {
  battles: Table<Battle>;
  row: Battle;
  victor: Victor;
}

function askVictor({ battles, referee }: OpenCampaign, battle: Battle): Victor {
  const question = `With its new score, how did ${battle.name} (${whoFought(battles, battle) ?? battleTitle(battles, battle)}) end?`;
  const verdicts = Object.entries(VERDICT_OF).map(([victor, name]) => ({ victor: victor as Victor, name }));
  return referee.choose(ORGANISER, ['verdict'], question, verdicts).victor;
}

/**
 * The book and entries, with no more of the turns after the battle's than it takes to wind them back. No earlier turn reads their
 * orders or totals, and a battle that they opened only has to be taken away. That is most of the Log.
 */
function bare({ battles, draft }: OpenCampaign, since: Since): [Book, Since] {
  const opened = new Set<string>();
  const { turn } = since.target;
  const entries = since.entries.map((entry) => {
    if (entry.turn <= turn || !['Run Orders', 'End Turn', RESOLVING.title].includes(entry.action)) return entry;
    const changes = entry.changes.filter(({ sheet, row, column, added }) => {
      if (sheet !== 'Battles') return sheet !== 'Orders' && sheet !== HISTORY_TABLE.sheet;
      if (added) opened.add(row);
      return added ? column === 'Battle' : !opened.has(row);
    });
    return { ...entry, changes };
  });
  const columns = [...battles.placement.layout.places].filter(([key]) => key !== 'name');
  const blanks = battles.listed
    .filter((battle) => opened.has(battles.label(battle)))
    .flatMap((battle) =>
      columns.map(([, column]) => ({ tab: battles.tab, row: battles.rowNumber(battle), column, value: '' })),
    );
  return [withWrites(draft.book, blanks), { ...since, entries }];
}

/** The battle, ruled on again as things then stood. Undefined if they cannot be known. */
function ruledAgain(campaign: OpenCampaign, battle: Battle, stage: Stage, since: Since): Ruling | undefined {
  const { entries, target } = since;
  try {
    const scores = scoresFor(campaign, battle, target, entries);
    const [book, needed] = entries[0] === target ? bare(campaign, since) : [campaign.draft.book, since];
    for (const retold of new Retelling(stage, book, needed, scores).play()) {
      if (!resolves(retold.entry, battle.name) || retold.entry.number !== target.number) continue;
      const { battles } = openUnchecked(retold.book, stage.rulesets);
      const row = battles.find(battle.name) as Battle;
      const victor = victorOf(battles, row);
      return victor && { ...retold, battles, row, victor };
    }
  } catch (error) {
    if (!(error instanceof InTheWay)) throw error;
    refuseBadScore(campaign, battle, target, error);
  }
  return undefined;
}

/** Gives the battle its new verdict, and so corrects the standings. `story` follows the headline in its Result. */
function recordVerdict(campaign: OpenCampaign, battle: Battle, victor: Victor, story: string[]): void {
  const { battles, referee } = campaign;
  const [was, verdict] = [battle.verdict, VERDICT_OF[victor]];
  const sides = campaign.ruleset.recordedSides?.(campaign, battle);
  const winner = sides && victor !== 'draw' ? `${list(sides[victor])} wins` : undefined;
  const told = winner ?? `${verdict}${was === verdict ? ', as before' : `, not ${was ?? 'blank'}`}`;
  referee.because(
    `The record of ${battle.name} (${whoFought(battles, battle) ?? battleTitle(battles, battle)}) is corrected: ${told}.`,
    () => {
      clearOldReply(campaign, battle);
      battle.verdict = verdict;
      if (sides) [battle.attackedBy, battle.defendedBy] = [[...sides.attacker], [...sides.defender]];
      battle.resolvedWith = scoresOf(battles, battle);
      // The old story is of another score. The Log keeps it.
      battle.result = resultText([headline(battles, battle), ...story].filter(Boolean));
    },
  );
}

function recordAlone(campaign: OpenCampaign, battle: Battle, since: Since | undefined, ruled?: Victor): Corrected {
  const { battles, referee, ruleset, turn } = campaign;
  const victor = ruleset.victor?.(campaign, battle) ?? ruled ?? askVictor(campaign, battle);
  const score = scoreLine(campaign, battle);
  recordVerdict(campaign, battle, victor, [
    score ? `The score is ${score}.` : '',
    `In turn ${turn} the score was corrected, and the map left as it was.`,
  ]);
  referee.note('The map is left as it is.');
  return {
    inputs: inputFor(campaign, battle, typedScores(battles, battle)),
    playedIn: since?.target.turn ?? battles.peek(battle, 'turn') ?? turn,
  };
}

/** Corrects the verdict alone. Only dice can change who wins, so only they are asked. */
export function correctRecord({ campaign, past }: Context, battle: Battle): Corrected {
  requireNewScore(campaign, battle);
  const since = attempt(() => entriesSince(past.standing(), battle.name));
  const { ask } = stageFor(campaign, past);
  const stage: Stage = {
    ...past,
    ask: (entry, asked, pending) =>
      asked.question.dice
        ? ask(entry, asked, pending)
        : { key: asked.question.key, option: asked.question.options[0] as string },
  };
  const needsRuling = since && !campaign.ruleset.victor?.(campaign, battle);
  const ruling = needsRuling ? attempt(() => ruledAgain(campaign, battle, stage, since)) : undefined;
  return recordAlone(campaign, battle, since, ruling?.victor);
}

/** Copies what a ruling writes beside the score, such as a roll or a grade. */
function copyFigures({ battles, referee }: OpenCampaign, battle: Battle, ruling: Ruling): void {
  referee.quietly('As it is now ruled.', () => {
    for (const key of battles.keys) {
      const { holds, filledBy, kind } = battles.column(key);
      const wasRuled = !holds && filledBy !== 'phone' && ['option', 'number'].includes(kind.input.type);
      if (wasRuled && key !== 'turn' && ruling.battles.peek(ruling.row, key) !== battles.peek(battle, key))
        battles.setCell(battle, key, ruling.battles.cell(ruling.row, key));
    }
  });
}

/** Rules on the battle again as things then stood, and makes up the difference as far as today allows. */
export function correctFromToday({ campaign, past }: Context, battle: Battle): Corrected {
  const { battles, draft, referee, turn } = campaign;
  const since = attempt(() => entriesSince(past.standing(), battle.name));
  const last = correctionsOf(battle, since).pop();
  // After a correction of the record alone, the map is still to be put right.
  requireNewScore(campaign, battle, last && !isReplay(last) && !last.recording?.request.ruled);
  const ruling = since && ruledAgain(campaign, battle, stageFor(campaign, past), since);
  // The Log has the entries as they were first played, and a correction since then has changed what they did.
  const story = since?.entries.some(isReplay)
    ? retellAsLogged(past, draft.book, since.entries)?.retold.map(({ entry }) => entry)
    : since?.entries;
  const at = story?.findIndex((entry) => entry.number === since?.target.number && resolves(entry, battle.name)) ?? -1;
  if (!ruling || !story || at < 0) {
    const corrected = recordAlone(campaign, battle, since, ruling?.victor);
    referee.note(
      `The Log does not show how things stood at ${battle.name}, so no land or figure is put right. Use Ruling for any that should be.`,
    );
    return corrected;
  }
  const renamings = story.slice(at + 1).flatMap((entry) => renamingsIn(campaign, entry));
  const reworded = ruling.summary.map(rewording(campaign, renamings, renamings.length, 0));
  const told = [...reworded.map(({ text }) => text), ...unique(reworded.flatMap(({ notes }) => notes))];
  const inputs = inputFor(campaign, battle, typedScores(battles, battle));
  referee.note(`${battle.name} is put right from today.`);
  referee.note(`As things stood in turn ${ruling.entry.turn}, the ruling would have been:`);
  for (const line of told) referee.note(`• ${line}`);
  copyFigures(campaign, battle, ruling);
  recordVerdict(campaign, battle, ruling.victor, [
    ...told,
    `In turn ${turn} this was put right, as far as later actions allowed.`,
  ]);
  return {
    inputs,
    playedIn: ruling.entry.turn,
    ruled: putRight(campaign, battle, ruling.entry, story.slice(at), renamings),
  };
}
