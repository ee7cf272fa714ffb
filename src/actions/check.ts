import { isRetyped, scoresOf, scoreText } from '../campaign/battle-records.js';
import { battleName, isEntered, isOpen, openBattles } from '../campaign/battles.js';
import { type OpenCampaign, openUnchecked, rulesetSetting } from '../campaign/open-campaign.js';
import { waitingOrders } from '../campaign/orders.js';
import { obstacles } from '../campaign/procedure/games.js';
import { Unanswered } from '../campaign/referee/referee.js';
import type { Findings } from '../campaign/ruleset.js';
import {
  isHeading,
  PAGE_SETTINGS,
  type Setting,
  type SettingRow,
  START_DIGEST,
  settingsOf,
} from '../campaign/schema/settings.js';
import type { Battle, Order, Player } from '../campaign/schema/tables.js';
import { handEditsOf } from '../history/record/edits.js';
import {
  doesNothingHere,
  isAmong,
  isClubsName,
  reservedNamesInUse,
  reservedSince,
} from '../history/upgrade/reserved.js';
import { checkHouseRules } from '../house-rules/check.js';
import { isBlank } from '../tables/cell.js';
import { groupBy } from '../tables/collections.js';
import { repeatedNames } from '../tables/draft.js';
import { attempt, distinct, type Problem, problemsFrom, problemsOf } from '../tables/problem.js';
import { fold, keyword, narrowFold, nearest } from '../tables/spelling.js';
import type { Table } from '../tables/table.js';
import { list, type Named } from '../tables/words.js';
import { typedTwice } from './common/same-game.js';
import { illegalAmong } from './common/sealed-orders.js';
import type { OpenStore, Store } from './core/store.js';

function checkSettings({ ruleset, settingsSheet: sheet }: OpenCampaign): Findings {
  const settings: Setting[] = [
    rulesetSetting([ruleset]),
    ...settingsOf(ruleset),
    ...Object.values(PAGE_SETTINGS),
    START_DIGEST,
  ];
  const known = new Map(settings.map(({ name }) => [keyword(name), name]));
  // A Value beside a heading was meant for some setting.
  const isBareHeading = (row: SettingRow): boolean => isHeading(row.name) && isBlank(sheet.table.cell(row, 'value'));
  const strangers = sheet.table.rows.filter(
    (row) => sheet.table.label(row) && !known.has(keyword(row.name)) && !isClubsName(row.name) && !isBareHeading(row),
  );
  return {
    problems: settings.flatMap((setting) => problemsOf(() => sheet.read(setting))),
    warnings: strangers.map((row) => {
      if (isAmong(row.name, reservedSince(1).settings))
        return sheet.table.problem(row, 'name', doesNothingHere(row.name));
      if (isHeading(row.name))
        return sheet.table.problem(
          row,
          'value',
          'This row is only a heading, so its Value is ignored. Type it beside a setting.',
        );
      const guess = known.get(nearest(keyword(row.name), known.keys())[0] ?? '');
      const fix = guess ? `Did you mean ${guess}?` : 'Remove the row, unless it is a note of your own.';
      return sheet.table.problem(
        row,
        'name',
        `"${row.name}" is no setting of ${ruleset.name}, so it is ignored. ${fix}`,
      );
    }),
  };
}

/** A mistake in a row that is over and done with can stop nothing, so it is only a warning. */
function isPast(campaign: OpenCampaign, key: string, row: Named): boolean {
  const { battles } = campaign;
  if (key === 'battles') return !attempt(() => isOpen(battles, row as Battle));
  return key === 'orders' && campaign.orders.peek(row as Order, 'status') === 'Done';
}

// Names that are the same on some keyboards only get a warning, as a stored campaign may rest on their being apart.
function clashingNames(table: Table<Named>): Problem[] {
  return table.names.clashes().map((rows) => {
    const message = `${list(rows)} are the same name on some keyboards, so each must be typed exactly. Use Rename on one of them.`;
    return table.problem(rows[rows.length - 1] as Named, 'name', message);
  });
}

function clashingTeams(players: Table<Player>): Problem[] {
  const teamOf = (player: Player): string => players.peek(player, 'team') ?? '';
  return [...groupBy(players.rows, (player) => fold(teamOf(player))).values()].flatMap((members) => {
    const first = teamOf(members[0] as Player);
    return members
      .filter((player) => narrowFold(teamOf(player)) !== narrowFold(first))
      .map((player) =>
        players.problem(
          player,
          'team',
          `${teamOf(player)} and ${first} count as two teams. If they are one, spell them alike.`,
        ),
      );
  });
}

function checkTable(campaign: OpenCampaign, key: string, table: Table<Named>): Findings {
  const { layout } = table.placement;
  const found: Findings = { problems: [...layout.slips.values()], warnings: [...layout.warnings] };
  const keys = table.keys.filter((column) => table.column(column).filledBy !== 'phone');
  const selfNaming = table.spec.prefix !== undefined;
  for (const row of table.listed) {
    if (selfNaming && !isEntered(table, row)) continue;
    const faults = keys.flatMap((column) => table.problemsAt(row, column));
    if (faults.length) found[isPast(campaign, key, row) ? 'warnings' : 'problems'].push(...faults);
    if (!selfNaming && table.label(row).includes(';')) {
      found.warnings.push(
        table.problem(row, 'name', 'A name with a semicolon cannot be put in a list. Change it with Rename.'),
      );
    }
  }
  if (!selfNaming) found.warnings = found.warnings.concat(clashingNames(table));
  const stillMatters = (rows: readonly Named[]): boolean =>
    key !== 'orders' && rows.some((row) => !isPast(campaign, key, row));
  const repeats = table.names.repeats();
  found.problems = found.problems.concat(repeatedNames(table, repeats.filter(stillMatters)));
  found.warnings = found.warnings.concat(
    repeatedNames(
      table,
      repeats.filter((rows) => !stillMatters(rows)),
    ),
  );
  return found;
}

function checkBordersAndAlliances(campaign: OpenCampaign): Findings {
  const needsBorders = campaign.ruleset.usesBorders?.(campaign) ?? true;
  const warnings = [...campaign.borders().warnings(needsBorders), ...campaign.alliances().warnings('alliance')];
  return { problems: campaign.borders().problems(), warnings };
}

/** An open battle that one result has made impossible is part of play, so it is only a warning. */
function checkOpenBattles(campaign: OpenCampaign): Findings {
  const warnings = openBattles(campaign.battles).flatMap((battle) => {
    const name = battleName(campaign.battles, battle);
    const faulty = campaign.battles.keys.some((key) => campaign.battles.fault(battle, key));
    const named = (problem: Problem): Problem => ({
      ...problem,
      message: `${name} cannot be fought as entered. ${problem.message}`,
    });
    return faulty ? [] : [...typedTwice(campaign, battle), ...obstacles(campaign, battle).map(named)];
  });
  return { problems: [], warnings };
}

/** Such as "Attacker VP 120 and Defender VP 800", whatever has been typed since. */
export function scoreRuledOn(battles: OpenCampaign['battles'], battle: Battle): string {
  const scores = Object.entries(battles.peek(battle, 'resolvedWith') ?? {});
  return list(scores.map(([header, score]) => `${header} ${scoreText(score)}`));
}

function checkFinishedBattles({ battles }: OpenCampaign): Findings {
  const warnings = battles.rows
    .filter((battle) => isRetyped(battles, battle))
    .map((battle) => {
      const [was, now] = [battle.resolvedWith ?? {}, scoresOf(battles, battle)];
      const key = battles.keys.find(
        (other) =>
          JSON.stringify(was[battles.column(other).header]) !== JSON.stringify(now[battles.column(other).header]),
      );
      const fix = 'Choose Correct Result to rule again, or put the old score back.';
      return battles.problem(
        battle,
        key ?? 'name',
        `The score of ${battleName(battles, battle)} has been retyped since its ruling, which was made from ${scoreRuledOn(battles, battle) || 'no score'}. ${fix}`,
      );
    });
  return { problems: [], warnings };
}

/** Runs the waiting orders on the draft, which is then thrown away. So it must come last. */
function checkOrders(campaign: OpenCampaign): undefined {
  const waiting = waitingOrders(campaign.orders, campaign.turn);
  try {
    const illegal = illegalAmong(campaign, waiting);
    if (waiting.length)
      campaign.ruleset.runOrders(
        campaign,
        waiting.filter((order) => !illegal.has(order)),
      );
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
  }
}

/** Every problem and warning at once. */
export function checkCampaign(campaign: OpenCampaign): Findings {
  const { ruleset, draft } = campaign;
  const checks: (() => Findings | undefined)[] = [
    () => checkSettings(campaign),
    ...Object.keys(ruleset.tables).map((key) => () => checkTable(campaign, key, draft.table(key))),
    () => checkBordersAndAlliances(campaign),
    () => ({ problems: [], warnings: reservedNamesInUse(campaign) }),
    () => ({ problems: [], warnings: clashingTeams(campaign.players) }),
    () => checkOpenBattles(campaign),
    () => checkFinishedBattles(campaign),
    () => checkHouseRules(campaign),
    () => ruleset.check?.(campaign),
    () => checkOrders(campaign),
  ];
  const findings: (Findings | undefined)[] = [];
  const stopped = checks.flatMap((check) => problemsOf(() => findings.push(check())));
  const problems = distinct([...findings.flatMap((found) => found?.problems ?? []), ...stopped]);
  const troubled = new Set(problems.map(({ sheet, cell }) => `${sheet}!${cell}`));
  const warnings = distinct(findings.flatMap((found) => found?.warnings ?? []));
  return { problems, warnings: warnings.filter(({ sheet, cell }) => !troubled.has(`${sheet}!${cell}`)) };
}

export type Checked = Findings & { notices: string[] };

/** Check Campaign. It first settles an action that was interrupted, and says so in `notices`. */
export function check(store: Store): Checked {
  try {
    return store.locked(() => {
      let opened: OpenStore | undefined;
      // A spoilt Log must not hide what is wrong elsewhere.
      const logProblems = problemsOf(() => {
        opened = store.open();
      });
      const { book, notices } = opened ?? { book: store.read().book, notices: [] };
      const campaign = openUnchecked(book, store.rulesets);
      const missing = problemsOf(() => opened && !opened.upgrade && handEditsOf(campaign, opened.log));
      const { problems, warnings } = checkCampaign(campaign);
      return { problems: distinct([...problems, ...missing, ...logProblems]), warnings, notices };
    });
  } catch (error) {
    return { problems: problemsFrom(error), warnings: [], notices: [] };
  }
}
