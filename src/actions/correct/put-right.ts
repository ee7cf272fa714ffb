// Makes up the difference between a battle's old ruling and its new one, as far as today's map allows.

import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import { sidesOf } from '../../campaign/procedure/sides.js';
import type { Battle } from '../../campaign/schema/tables.js';
import { type Entry, isCorrection, type Recording } from '../../history/log/entry.js';
import { cellName, tableNamed } from '../../history/log/logged-cells.js';
import { battleIn } from '../../history/past/entries.js';
import { plainCell, stateTables } from '../../history/record/position.js';
import { nameAfter } from '../../history/record/renames.js';
import { type Cell, isBlank, quote, textOf } from '../../tables/cell.js';
import { groupBy } from '../../tables/collections.js';
import type { Renaming } from '../../tables/phrase.js';
import { attempt } from '../../tables/problem.js';
import type { Key, Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';
import { watchingOtherBattles } from '../common/close-battle.js';

type Ruled = NonNullable<Recording['request']['ruled']>;

/** A cell that either ruling changed, under today's names. */
interface Difference {
  table: Table<Named>;
  name: string;
  key: Key<Named>;
  old: Cell;
  now: Cell;
  /** What the new ruling did to it, which may be nothing. */
  ruled: Ruled[number];
}

const FORCES_STAY = 'Forces stay where they are.';

const same = (a: Cell, b: Cell): boolean => plainCell(a) === plainCell(b);

/** What an entry did to the map, to the players, and to other battles. */
function rulingIn(campaign: OpenCampaign, battle: Battle, { changes }: Entry): Ruled {
  const sheets = stateTables(campaign).map(({ spec }) => spec.sheet);
  return changes
    .filter(({ sheet, row, column }) =>
      sheet === campaign.battles.spec.sheet ? row !== battle.name && column === 'Status' : sheets.includes(sheet),
    )
    .map(({ sheet, row, column, before, after }) => ({ sheet, row, column, before, after, why: '' }));
}

function compare({ draft }: OpenCampaign, old: Ruled, now: Ruled, renamings: readonly Renaming[]): Difference[] {
  const today = (name: string, sheet: string): string => nameAfter(name, sheet, renamings);
  const cells = groupBy([...old, ...now], ({ sheet, row, column }) => JSON.stringify([sheet, row, column]));
  return [...cells.values()].map((pair) => {
    const first = pair[0] as Ruled[number];
    const table = tableNamed(draft, first.sheet) as Table<Named>;
    const key = table.keys.find((other) => table.column(other).header === first.column) as Key<Named>;
    const { input } = table.column(key).kind;
    const after = (ruling: Ruled): Cell => pair.find((change) => ruling.includes(change))?.after ?? first.before;
    const named = (cell: Cell): Cell =>
      input.type === 'name' && !isBlank(cell) ? today(textOf(cell), draft.sheetOf(input.tables[0] as string)) : cell;
    const name = today(first.row, first.sheet);
    return { table, name, key, old: named(after(old)), now: named(after(now)), ruled: { ...first, after: after(now) } };
  });
}

/** A Purse, a Next Game or the size of a force. Turn numbers are no figures. */
function isFigure({ table, key }: Difference): boolean {
  const { kind, isSize, header } = table.column(key);
  return kind.input.type === 'number' && (!!isSize || (table.spec.sheet === 'Players' && header !== 'Retired'));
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
    for (const { sheet: changed, row, column, before, after } of changes) {
      if (changed !== sheet || !holders.includes(column)) continue;
      // A rename changes the Owner cells too, and no owner.
      if (nameAfter(textOf(before), 'Players', renamings) !== textOf(after)) names.push(row);
    }
  }
  return new Set(names);
}

/** Why the cells of one row that are no figures cannot be put right, if there is a reason. */
function whyNot(
  campaign: OpenCampaign,
  own: readonly Difference[],
  changedSince: ReadonlySet<string>,
): string | undefined {
  const { players, territories, battles, ruleset } = campaign;
  const { table, name } = own[0] as Difference;
  if (table.spec === players.spec || table.spec === battles.spec) return 'Later actions have rested on it.';
  if (table.spec !== territories.spec) return FORCES_STAY;
  const territory = territories.find(name);
  if (!territory) return 'It is no longer on the map.';
  if (changedSince.has(name)) return 'It has changed hands since.';
  if (own.some(({ key, old }) => !same(table.cell(territory, key), old))) return 'It has changed since.';
  const isGone = ({ key, now }: Difference): boolean => {
    const player = players.find(textOf(now));
    return table.column(key).kind.input.type === 'name' && !isBlank(now) && (!player || player.retired !== null);
  };
  if (own.some(isGone)) return 'That player has left the campaign.';
  const { banners = [], points } = attempt(() => ruleset.mapMarks?.(campaign, territory)) ?? {};
  return banners.length || points ? 'A force stands in it.' : undefined;
}

/** Adds the difference to a figure, and gives the reason if it cannot. */
function addDifference(campaign: OpenCampaign, battle: Battle, difference: Difference): string | undefined {
  const { table, name, key, old, now, ruled } = difference;
  const { header, isSize } = table.column(key);
  const row = table.find(name);
  if (ruled.left) return 'An earlier correction left it for a Ruling.';
  if (!row || table.fault(row, key)) return 'Its row cannot be read.';
  const rounded = (figure: number): number => Number(figure.toFixed(6));
  const [today, step] = [Number(table.peek(row, key)), rounded(Number(now) - Number(old))];
  const figure = rounded(today + step);
  if (isSize && table.spec !== campaign.territories.spec && !today) return 'It has left the map.';
  const why = `${header} of ${name} ${step > 0 ? 'gains' : 'loses'} ${Math.abs(step)}, to put ${battle.name} right.`;
  const set = (): void => table.setCell(row, key, figure || (isBlank(now) ? '' : 0));
  const fits = campaign.draft.trial(() => {
    campaign.draft.because(why, set);
    return !table.fault(row, key) && (figure > 0 || !isSize);
  });
  if (!fits) return `It cannot go to ${figure}.`;
  campaign.referee.because(why, set);
  return undefined;
}

/** Puts right what can be of one row, and gives what is left, with the reason. */
function putRowRight(
  campaign: OpenCampaign,
  battle: Battle,
  own: readonly Difference[],
  changedSince: ReadonlySet<string>,
): [Difference[], string][] {
  const { table, name } = own[0] as Difference;
  const row = table.find(name);
  const [figures, others] = [own.filter(isFigure), own.filter((difference) => !isFigure(difference))];
  const wrong = others.filter(({ key, now }) => !row || !same(table.cell(row, key), now));
  const why = wrong.length ? whyNot(campaign, wrong, changedSince) : undefined;
  for (const { key, old, now } of why ? [] : wrong)
    campaign.referee.because(
      `${name} is put right after ${battle.name}: its ${table.column(key).header} is ${quote(now)}, and not ${quote(old)}.`,
      () => table.setCell(row as Named, key, now),
    );
  // A garrison belongs to whoever holds its land.
  const isAnothers = table.spec === campaign.territories.spec && (others.length > 0 || changedSince.has(name));
  const left = figures.flatMap((figure): [Difference[], string][] => {
    const reason = isAnothers ? FORCES_STAY : addDifference(campaign, battle, figure);
    if (reason) figure.ruled.left = true;
    return reason ? [[[figure], reason]] : [];
  });
  return why ? [[wrong, why], ...left] : left;
}

function describe({ table, name, key, old, now }: Difference): string {
  const row = table.find(name);
  const since = row && !same(table.cell(row, key), old) ? ` Today it is ${quote(table.cell(row, key))}.` : '';
  return `${cellName({ sheet: table.spec.sheet, row: name, column: table.column(key).header })} would have been ${quote(now)}, and not ${quote(old)}.${since}`;
}

/** `story` is the entries from the old ruling on. Gives the new ruling, for the next correction to be compared with. */
export function putRight(
  campaign: OpenCampaign,
  battle: Battle,
  ruling: Entry,
  story: readonly Entry[],
  renamings: readonly Renaming[],
): Ruled {
  const { referee, settings } = campaign;
  const own = story.filter((entry) => isCorrection(entry) && battleIn(entry) === battle.name);
  const old = own.reduce(
    (ruled, { recording }) => recording?.request.ruled ?? ruled,
    rulingIn(campaign, battle, story[0] as Entry),
  );
  const cells = compare(campaign, old, rulingIn(campaign, battle, ruling), renamings);
  const differing = cells.filter((cell) => !same(cell.old, cell.now));
  const changedSince = changedHands(
    campaign,
    story.slice(1).filter((entry) => !own.includes(entry)),
  );
  const left: string[] = [];
  watchingOtherBattles(campaign, () => {
    for (const row of groupBy(differing, ({ table, name }) => `${table.spec.sheet}\n${name}`).values())
      for (const [some, why] of putRowRight(campaign, battle, row, changedSince))
        left.push(`${some.map(describe).join(' ')} ${why}`);
  });
  const leaders = (): string =>
    sidesOf(campaign)
      .flatMap(({ rank, name }) => (rank === 1 ? name : []))
      .join('; ');
  if (settings.winner && leaders() !== settings.winner)
    left.push(`The Winner stays ${settings.winner}, though the lead is now with ${leaders()}.`);
  referee.note(
    left.length
      ? 'This could not be put right. Use Ruling for any of it that should be:'
      : 'Nothing else is left to put right.',
  );
  for (const line of left) referee.note(`• ${line}`);
  return cells.map(({ ruled }) => ruled);
}
