// What an action's changed cells come to, as data: who played whom, and who took, raised or joined what.

import { FOUGHT_BY, SAME_AS, VERDICT_OF } from '../../campaign/battle-records.js';
import { isFreeForAll } from '../../campaign/battles.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import type { Deed } from '../../campaign/referee/referee.js';
import { type Battle, ROLES, type Role, type Verdict } from '../../campaign/schema/tables.js';
import { type Cell, isBlank, textOf } from '../../tables/cell.js';
import type { Change } from '../../tables/change.js';
import { groupBy } from '../../tables/collections.js';
import { unmarked } from '../../tables/direction.js';
import { isTicked, parseJson } from '../../tables/kinds.js';
import { isObject, type Renaming } from '../../tables/phrase.js';
import type { TableSpec } from '../../tables/schema.js';
import { tidy } from '../../tables/spelling.js';
import type { Key, Table } from '../../tables/table.js';
import { called, list, type Named } from '../../tables/words.js';
import type { GameFacts } from '../log/entry.js';
import { nameAfter } from './renames.js';

/** An action's own changes, and those of the actions since. */
export interface Moment {
  changes: readonly Change[];
  later: readonly { changes: readonly Change[] }[];
}

const wordsIn = (cell: Cell): string => (isBlank(cell) ? '' : tidy(unmarked(textOf(cell))));

/** One row's cells before and after an action, whatever has become of them since. */
function cellsOf<R extends Named>(table: Table<R>, name: string, { changes, later }: Moment, skipsBlanks = false) {
  const row = table.find(name);
  return (key: string): [before: Cell, after: Cell] => {
    if (!(key in table.spec.columns)) return ['', ''];
    const { header } = table.column(key);
    const isHere = (change: Change): boolean =>
      change.row === name && change.column === header && change.sheet === table.spec.sheet;
    const own = changes.find(isHere);
    if (own) return [own.before, own.after];
    // The upgrade fills in the blank records of games that were over before it.
    const isNext = (change: Change): boolean => isHere(change) && !(skipsBlanks && isBlank(change.before));
    const next = later.find((other) => other.changes.some(isNext))?.changes.find(isNext);
    const cell = next?.before ?? (row ? table.cell(row, key as Key<R>) : '');
    return [cell, cell];
  };
}

function spelt<R extends Named>(table: Table<R>, cell: Cell): string | undefined {
  const typed = wordsIn(cell);
  return typed ? (table.names.meant(typed)[0]?.name ?? typed) : undefined;
}

function namesIn<R extends Named>(table: Table<R>, cell: Cell): string[] {
  const [whole] = table.names.all(wordsIn(cell));
  return whole
    ? [whole.name]
    : wordsIn(cell)
        .split(';')
        .flatMap((name) => spelt(table, name) ?? []);
}

/** A finished game as an action left it, or with `when` as 0, as the action found it. */
export function gameIn(campaign: OpenCampaign, name: string, moment: Moment, when: 0 | 1 = 1): GameFacts {
  const { battles, players, territories } = campaign;
  const cells = cellsOf(battles, name, moment, true);
  const cell = (key: keyof Battle): Cell => cells(key)[when];
  const fought = (role: Role): string[] => namesIn(players, cell(FOUGHT_BY[role]));
  const parsed = parseJson(textOf(cell('resolvedWith')));
  const scores: Record<string, unknown> = isObject(parsed) ? parsed : {};
  const score = ['Attacker', 'Defender'].map((role) => scores[`${role} Score`] ?? scores[`${role} VP`]);
  const battle = battles.find(name);
  return {
    sides: { attacker: fought('attacker'), defender: fought('defender') },
    place: spelt(territories, cell('territory')),
    victor: ([...ROLES, 'draw'] as Verdict['victor'][]).find((victor) => VERDICT_OF[victor] === cell('verdict')),
    ...(score.every((each) => typeof each === 'number') && { score: score as [number, number] }),
    ...(battle && isFreeForAll(battles, battle) && { freeForAll: true }),
    ...(cell('status') === 'Cancelled' && { cancelled: SAME_AS in scores ? 'as a repeat' : 'outright' }),
  };
}

function landDeeds(campaign: OpenCampaign, place: string, moment: Moment): Deed[] {
  const cells = cellsOf(campaign.territories, place, moment);
  const holder = (cell: Cell): string | undefined => spelt(campaign.players, cell);
  const [owners, captors, razed] = [cells('owner').map(holder), cells('capturedBy').map(holder), cells('razed')];
  const [whom, who] = owners.map((owner, i) => captors[i] ?? owner);
  const deeds: Deed[] = [];
  if (who !== whom) deeds.push({ did: 'take', who, whom, place });
  else if (owners[0] !== owners[1]) deeds.push({ did: 'annex', who, whom: owners[0], place });
  if (isTicked(razed[0]) !== isTicked(razed[1]))
    deeds.push({ did: isTicked(razed[1]) ? 'raze' : 'recover', whom, place });
  return deeds;
}

function bannerDeeds({ draft, players }: OpenCampaign, banner: string, moment: Moment): Deed[] {
  const cells = cellsOf(draft.table('banners'), banner, moment);
  const [player, status, brigades] = [cells('player'), cells('status'), cells('brigades')];
  const [was, is] = player.map((cell, i) => !isBlank(cell) && status[i] !== 'Disbanded' && brigades[i] !== 0);
  const isScattered = status[1] === 'Scattered' && status[0] !== 'Scattered';
  const did = was === is ? isScattered && 'scatter' : is ? 'raise' : 'lose';
  return did ? [{ did, who: spelt(players, player[is ? 1 : 0]), banner }] : [];
}

function playerDeeds({ players }: OpenCampaign, who: string, moment: Moment): Deed[] {
  const cells = cellsOf(players, who, moment);
  const [was = [], now = []] = cells('allies').map((cell) => namesIn(players, cell));
  const begins = (key: string): boolean => isBlank(cells(key)[0]) && !isBlank(cells(key)[1]);
  return [
    ...(begins('name') ? [{ did: 'join', who } as const] : []),
    ...(begins('retired') ? [{ did: 'retire', who } as const] : []),
    ...now.filter((whom) => !was.includes(whom)).map((whom): Deed => ({ did: 'ally', who, whom })),
    ...was.filter((whom) => !now.includes(whom)).map((whom): Deed => ({ did: 'part', who, whom })),
  ];
}

const NEWS = ['Owner', 'Captured By', 'Razed', 'Player', 'Status', 'Brigades', 'Allies', 'Retired'];
const DEEDS = { Territories: landDeeds, Banners: bannerDeeds, Players: playerDeeds };

function byRow(changes: readonly Change[]): [Change, ...Change[]][] {
  return [...groupBy(changes, ({ sheet, row }) => `${sheet}\n${row}`).values()] as [Change, ...Change[]][];
}

export function deedsIn(campaign: OpenCampaign, { changes, later }: Moment): Deed[] {
  return byRow(changes.filter(({ column }) => NEWS.includes(column))).flatMap((own) => {
    const [{ sheet, row }] = own;
    return DEEDS[sheet as keyof typeof DEEDS]?.(campaign, row, { changes: own, later }) ?? [];
  });
}

export function deedAfter(deed: Deed, renamings: readonly Renaming[], holders: string): Deed {
  const after = (name: string | undefined, sheet: string): string | undefined =>
    name && nameAfter(name, sheet, renamings);
  const sheet = ['take', 'annex', 'raze', 'recover'].includes(deed.did) ? holders : 'Players';
  return {
    ...deed,
    who: after(deed.who, sheet),
    whom: after(deed.whom, sheet),
    place: after(deed.place, 'Territories'),
    banner: after(deed.banner, 'Banners'),
  };
}

export function gameAfter({ sides, place, ...game }: GameFacts, renamings: readonly Renaming[]): GameFacts {
  const side = (role: Role): string[] => sides[role].map((name) => nameAfter(name, 'Players', renamings));
  return {
    ...game,
    sides: { attacker: side('attacker'), defender: side('defender') },
    place: place && nameAfter(place, 'Territories', renamings),
  };
}

const ADDED: Record<string, [added: string, removed: string]> = {
  Players: ['joins the campaign', 'leaves the campaign'],
  Territories: ['is added to the map', 'is taken off the map'],
  Banners: ['takes the field', 'leaves the field'],
};

/** What a cell has become, by its sheet and header: first if it holds something, and then if it is blank. */
const BECOMES: Record<string, [filled: (now: string) => string, blank: string]> = {
  'Territories Owner': [(now) => `goes to ${now}`, 'is now unclaimed'],
  'Territories Captured By': [(now) => `falls to ${now}`, 'is freed'],
  'Territories Razed': [() => 'is razed', 'is no longer razed'],
  'Territories Adjacent': [(now) => `now borders ${now}`, 'has new borders'],
  'Banners Territory': [(now) => `moves to ${now}`, 'leaves the map'],
  'Banners Player': [(now) => `goes to ${now}`, 'is no one’s'],
  'Players Allies': [(now) => `is now allied with ${now}`, 'has no allies now'],
  'Players Team': [(now) => `joins ${now}`, 'is in no team now'],
  'Players Army': [(now) => `now fields ${now}`, 'names no army now'],
  'Players Away': [() => 'is away', 'is back'],
  'Players Retired': [() => 'retires', 'returns to the campaign'],
};

function editText({ sheet, row, column, before, after }: Change): string {
  const now = isBlank(after) ? '' : list(wordsIn(after).split(';').map(tidy).map(called));
  const [filled, blank] = BECOMES[`${sheet} ${column}`] ?? [];
  const name = sheet === 'Territories' ? row : called(row);
  if (filled)
    return `${name} ${now ? filled(sheet === 'Banners' && column === 'Territory' ? wordsIn(after) : now) : blank}.`;
  if (sheet === 'Campaign')
    return now ? `${row} is now ${after === true ? 'on' : wordsIn(after)}.` : `${row} is no longer set.`;
  if (after === true || before === true) return `${name} is ${now ? 'now' : 'no longer'} marked ${column}.`;
  return now ? `${name}’s ${column} is now ${wordsIn(after)}.` : `${name} has no ${column} now.`;
}

/** Edits by hand as players would tell them. */
export function editsTold({ ruleset }: OpenCampaign, changes: readonly Change[]): string[] {
  const specs = Object.values<TableSpec>(ruleset.tables);
  return byRow(changes).flatMap((own) => {
    const [{ sheet, row }] = own;
    const naming = own.find(
      ({ column }) => column === specs.find((spec) => spec.sheet === sheet)?.columns.name?.header,
    );
    if (naming && (isBlank(naming.before) || isBlank(naming.after))) {
      const [added, removed] = ADDED[sheet] ?? [`is added to ${sheet}`, `is taken out of ${sheet}`];
      return `${called(row)} ${isBlank(naming.before) ? added : removed}.`;
    }
    return own.map((change) =>
      change === naming ? `${called(wordsIn(change.before))} is now called ${called(row)}.` : editText(change),
    );
  });
}
