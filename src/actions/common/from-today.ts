// Correcting a result while every later action stays as it was played.

import { headline, isScore, scoresOf, VERDICT_OF, whoFought } from '../../campaign/battle-records.js';
import { battleTitle, resultText } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import { sidesOf } from '../../campaign/procedure/sides.js';
import { ORGANISER } from '../../campaign/referee/referee.js';
import { type Battle, ROLES, type Verdict } from '../../campaign/schema/tables.js';
import { type Entry, isCorrection } from '../../history/log/entry.js';
import { cellName, tableNamed } from '../../history/log/logged-cells.js';
import { battleIn, resolves } from '../../history/past/entries.js';
import { type Past, Retelling, type Retold, type Stage } from '../../history/past/retelling.js';
import { InTheWay } from '../../history/past/rewind.js';
import { nameAfter, rewording } from '../../history/record/renames.js';
import { type Cell, isBlank, quote, sameCell, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy, unique } from '../../tables/collections.js';
import type { Renaming } from '../../tables/phrase.js';
import { attempt, Refusal } from '../../tables/problem.js';
import type { Key, Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import type { Context } from '../core/action.js';
import { watchingOtherBattles } from './close-battle.js';
import {
  type Corrected,
  clearOldReply,
  inputFor,
  refuseBadScore,
  requireRetyped,
  rulingIn,
  stageFor,
} from './corrections.js';
import { scoreLine } from './games.js';

/** A cell on which the old ruling and the new one differ, under today's names. */
interface Difference {
  table: Table<Named>;
  name: string;
  key: Key<Named>;
  old: Cell;
  now: Cell;
}

function askVictor({ battles, referee }: OpenCampaign, battle: Battle): Verdict['victor'] {
  const question = `With its new score, how did ${battle.name} (${whoFought(battles, battle) ?? battleTitle(battles, battle)}) end?`;
  const verdicts = Object.entries(VERDICT_OF).map(([victor, name]) => ({ victor: victor as Verdict['victor'], name }));
  return referee.choose(ORGANISER, ['verdict'], question, verdicts).victor;
}

/** The entries from a battle's ruling on. Undefined if the Log does not have them all. */
function sinceRuling(past: Past, battle: Battle): [target: Entry, ...later: Entry[]] | undefined {
  const entries: Entry[] = [];
  const found = attempt(() => {
    for (const entry of past.standing()) {
      entries.unshift(entry);
      if (resolves(entry, battle.name)) return true;
    }
    return false;
  });
  return found ? (entries as [Entry, ...Entry[]]) : undefined;
}

/** The battle, ruled on again as things then stood. Undefined if they cannot be known. */
function ruledAgain(
  campaign: OpenCampaign,
  battle: Battle,
  stage: Stage,
  entries: [Entry, ...Entry[]],
): Retold | undefined {
  try {
    const retelling = new Retelling(stage, campaign.draft.book, entries);
    retelling.correct(entries[0]);
    const [retold] = retelling.play();
    return retold;
  } catch (error) {
    if (!(error instanceof InTheWay)) throw error;
    if (
      error.problems.every(({ cell }) =>
        campaign.battles.keys.some(
          (key) => isScore(campaign.battles, key) && sameColumn(cell, campaign.battles.problem(battle, key, '').cell),
        ),
      )
    )
      refuseBadScore(campaign, battle, entries[0], error);
    return undefined;
  }
}

function sameColumn(a = '', b = ''): boolean {
  return a.replace(/\d/g, '') === b.replace(/\d/g, '');
}

function victorIn({ entry }: Retold): Verdict['victor'] | undefined {
  const verdict = entry.changes.find(({ column }) => column === 'Verdict')?.after;
  return ([...ROLES, 'draw'] as const).find((victor) => VERDICT_OF[victor] === verdict);
}

function requireScore({ battles }: OpenCampaign, battle: Battle): void {
  const faults = battles.keys.filter((key) => isScore(battles, key)).flatMap((key) => battles.problemsAt(battle, key));
  if (faults.length) throw new Refusal(faults);
}

/** Gives the battle its new verdict, and so corrects the standings. `closing` ends its Result. */
function recordVerdictOf(
  campaign: OpenCampaign,
  battle: Battle,
  victor: Verdict['victor'],
  closing: string,
  story?: string,
): void {
  const { battles, referee } = campaign;
  const [was, verdict] = [battle.verdict, VERDICT_OF[victor]];
  const score = scoreLine(campaign, battle);
  referee.because(
    `The record of ${battle.name} is corrected: ${verdict}${was === verdict ? ', as before' : `, not ${was ?? 'blank'}`}.`,
    () => {
      clearOldReply(campaign, battle);
      battle.verdict = verdict;
      battle.resolvedWith = scoresOf(battles, battle);
      // The old story is of another score. The Log keeps it.
      battle.result = resultText(
        [headline(battles, battle), story ?? (score && `The score is ${score}.`), closing].filter(Boolean),
      );
    },
  );
}

function playedIn({ battles, turn }: OpenCampaign, battle: Battle, entries: readonly Entry[] | undefined): number {
  return entries?.[0]?.turn ?? battles.peek(battle, 'turn') ?? turn;
}

/** Corrects the verdict alone. Only dice can change who wins, so only they are asked. */
export function correctRecord({ campaign, past }: Context, battle: Battle): Corrected {
  requireScore(campaign, battle);
  requireRetyped(campaign, battle);
  const entries = sinceRuling(past, battle);
  const asking = stageFor(campaign, past);
  const stage: Stage = {
    ...past,
    ask: (entry, asked, pending) =>
      asked.question.dice
        ? asking.ask(entry, asked, pending)
        : { key: asked.question.key, option: asked.question.options[0] as string },
  };
  const again = (): Verdict['victor'] | undefined => {
    const retold = entries && attempt(() => ruledAgain(campaign, battle, stage, entries));
    return retold && victorIn(retold);
  };
  const victor = campaign.ruleset.victor?.(campaign, battle) ?? again() ?? askVictor(campaign, battle);
  recordVerdictOf(
    campaign,
    battle,
    victor,
    `In turn ${campaign.turn} the score was corrected, and the map left as it was.`,
  );
  campaign.referee.note('The map is left as it is.');
  return { inputs: inputFor(campaign, battle, {}), playedIn: playedIn(campaign, battle, entries) };
}

function differences(
  campaign: OpenCampaign,
  old: readonly Change[],
  now: readonly Change[],
  renamings: readonly Renaming[],
): Difference[] {
  const today = (name: string, sheet: string): string => nameAfter(name, sheet, renamings);
  return [
    ...groupBy([...old, ...now], ({ sheet, row, column }) => JSON.stringify([sheet, row, column])).values(),
  ].flatMap((pair) => {
    const { sheet, row, column, before } = pair[0] as Change;
    const table = tableNamed(campaign.draft, sheet) as Table<Named>;
    const key = table.keys.find((other) => table.column(other).header === column) as Key<Named>;
    const { input } = table.column(key).kind;
    const [was, is] = [old, now].map((ruling) => {
      const cell = pair.find((change) => ruling.includes(change))?.after ?? before;
      return input.type === 'name' && !isBlank(cell)
        ? today(textOf(cell), campaign.draft.sheetOf(input.tables[0] as string))
        : cell;
    }) as [Cell, Cell];
    return sameCell(was, is) ? [] : [{ table, name: today(row, sheet), key, old: was, now: is }];
  });
}

/** A Purse, a Next Game or the size of a force. Turn numbers are no figures. */
function isFigure({ table, key }: Difference): boolean {
  const { kind, isSize } = table.column(key);
  return kind.input.type === 'number' && (!!isSize || table.spec.sheet === 'Players');
}

function describe({ table, name, key, old, now }: Difference): string {
  return `${cellName({ sheet: table.spec.sheet, row: name, column: table.column(key).header })} would have been ${quote(now)}, and not ${quote(old)}.`;
}

/** Why a territory cannot be put right, if there is a reason. */
function whyNotLand(
  campaign: OpenCampaign,
  own: readonly Difference[],
  changedSince: ReadonlySet<string>,
): string | undefined {
  const territory = campaign.territories.find(own[0]?.name ?? '');
  if (!territory) return 'It is no longer on the map.';
  const isAsRuled = own.every(({ table, key, old }) => sameCell(table.cell(territory, key), old));
  if (!isAsRuled || changedSince.has(territory.name)) return 'It has changed hands since.';
  const { banners = [], points } = attempt(() => campaign.ruleset.mapMarks?.(campaign, territory)) ?? {};
  return banners.length || points ? 'A force stands in it.' : undefined;
}

/** Adds the difference to a figure, and gives the reason if it cannot. */
function addDifference({ draft }: OpenCampaign, { table, name, key, old, now }: Difference): string | undefined {
  const row = table.find(name);
  const figure = row && Number(table.cell(row, key) || 0) + Number(now || 0) - Number(old || 0);
  if (!row || figure === undefined || Number.isNaN(figure)) return 'Its row cannot be read.';
  const fits = draft.trial(() => {
    table.setCell(row, key, figure);
    return !table.fault(row, key) && (figure > 0 || !table.column(key).isSize);
  });
  if (!fits) return `It cannot go to ${figure}.`;
  table.setCell(row, key, figure);
  return undefined;
}

/** Puts right what can be, and gives a sentence for each difference that is left. */
function putRight(
  campaign: OpenCampaign,
  battle: Battle,
  all: readonly Difference[],
  changedSince: ReadonlySet<string>,
): string[] {
  const { referee, territories } = campaign;
  const left: string[] = [];
  const leave = (own: readonly Difference[], why: string): void =>
    void left.push(`${own.map(describe).join(' ')} ${why}`);
  for (const own of groupBy(all, ({ table, name }) => `${table.spec.sheet}\n${name}`).values()) {
    const [figures, others] = [own.filter(isFigure), own.filter((difference) => !isFigure(difference))];
    const { table, name } = own[0] as Difference;
    const isLand = table.spec === territories.spec;
    const why = !others.length
      ? undefined
      : isLand
        ? whyNotLand(campaign, others, changedSince)
        : table.spec.sheet === 'Players'
          ? 'Later actions have rested on it.'
          : 'Forces stay where they are.';
    if (why) leave(others, why);
    for (const { key, old, now } of why ? [] : others)
      referee.because(
        `${name} is put right after ${battle.name}: its ${table.column(key).header} is ${quote(now)}, and not ${quote(old)}.`,
        () => table.setCell(table.find(name) as Named, key, now),
      );
    for (const figure of figures) {
      // A garrison belongs to whoever holds its land.
      const isAnothers = isLand && (others.length > 0 || changedSince.has(name));
      const step = Number(figure.now || 0) - Number(figure.old || 0);
      const told = `${table.column(figure.key).header} of ${name} ${step > 0 ? 'gains' : 'loses'} ${Math.abs(step)}, to put ${battle.name} right.`;
      const whyNot = isAnothers
        ? 'Forces stay where they are.'
        : referee.quietly(told, () => addDifference(campaign, figure));
      if (whyNot) leave([figure], whyNot);
      else referee.note(told);
    }
  }
  return left;
}

/** The territories whose holder these entries have changed, under today's names. */
function changedHands(campaign: OpenCampaign, later: readonly Entry[]): Set<string> {
  const { sheet, columns } = campaign.territories.spec;
  const holders = Object.values(columns).flatMap(({ header, reportedUnder, kind }) =>
    reportedUnder === 'land' && kind.input.type === 'name' ? [header] : [],
  );
  let names: string[] = [];
  for (const { changes } of later) {
    const renamings = renamingsIn(campaign, changes);
    names = names.map((name) => nameAfter(name, sheet, renamings));
    // A rename changes the Owner cells too, and no owner.
    if (!renamings.length)
      names.push(
        ...changes.filter((change) => change.sheet === sheet && holders.includes(change.column)).map(({ row }) => row),
      );
  }
  return new Set(names);
}

/** Rules on the battle again as things then stood, and makes up the difference as far as today allows. */
export function correctFromToday(context: Context, battle: Battle): Corrected {
  const { campaign, past } = context;
  const { battles, referee, turn } = campaign;
  requireScore(campaign, battle);
  const entries = sinceRuling(past, battle);
  const corrections = (entries ?? []).filter((entry) => isCorrection(entry) && battleIn(entry) === battle.name);
  // After a correction of the record alone, the map is still to be put right.
  if (corrections[corrections.length - 1]?.recording?.request.ruled || !corrections.length)
    requireRetyped(campaign, battle);
  const retold = entries && ruledAgain(campaign, battle, stageFor(campaign, past), entries);
  const victor = retold && victorIn(retold);
  if (!entries || !retold || !victor) {
    const corrected = correctRecord(context, battle);
    referee.note(
      `The Log does not show how things stood at ${battle.name}, so no land or figure is put right. Use Ruling for any that should be.`,
    );
    return corrected;
  }
  const [target, ...later] = entries;
  const renamings = later.flatMap(({ changes }) => renamingsIn(campaign, changes));
  const reworded = retold.summary.map(rewording(campaign, renamings, renamings.length, 0));
  const story = [...reworded.map(({ text }) => text), ...unique(reworded.flatMap(({ notes }) => notes))];
  referee.note(`As things stood in turn ${target.turn}, the ruling would have been:`);
  for (const line of story) referee.note(`• ${line}`);
  referee.quietly('As it is now ruled.', () => {
    for (const { sheet, row, column, after } of retold.entry.changes) {
      const key = battles.keys.find((other) => battles.column(other).header === column);
      const isPlain =
        key && !battles.column(key).holds && ['option', 'number'].includes(battles.column(key).kind.input.type);
      if (sheet === battles.spec.sheet && row === battle.name && isPlain && key !== 'turn')
        battles.setCell(battle, key, after);
    }
  });
  recordVerdictOf(
    campaign,
    battle,
    victor,
    `In turn ${turn} this was put right, as far as later actions allowed.`,
    story.join(' '),
  );

  const ruled = rulingIn(campaign, retold.entry);
  const old =
    corrections
      .map(({ recording }) => recording?.request.ruled)
      .filter(Boolean)
      .pop() ?? rulingIn(campaign, target);
  const changedSince = changedHands(
    campaign,
    later.filter((entry) => !corrections.includes(entry)),
  );
  let left: string[] = [];
  watchingOtherBattles(campaign, () => {
    left = putRight(campaign, battle, differences(campaign, old, ruled, renamings), changedSince);
  });
  const leaders =
    campaign.settings.winner &&
    sidesOf(campaign)
      .filter(({ rank }) => rank === 1)
      .map(({ name }) => name)
      .join('; ');
  if (leaders !== campaign.settings.winner)
    left.push(`The Winner stays ${campaign.settings.winner}, though the lead is now with ${leaders}.`);
  referee.note(
    left.length
      ? 'This could not be put right. Use Ruling for any of it that should be:'
      : 'Nothing else is left to put right.',
  );
  for (const line of left) referee.note(`• ${line}`);
  return { inputs: inputFor(campaign, battle, {}), playedIn: target.turn, ruled };
}
