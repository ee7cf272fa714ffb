import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { a1, type Book, type Cell, textOf } from '../../tables/cell.js';
import { unique } from '../../tables/collections.js';
import type { Problem } from '../../tables/problem.js';
import { keyword } from '../../tables/spelling.js';
import type { Table } from '../../tables/table.js';
import type { Named } from '../../tables/words.js';

export interface Reserved {
  tabs: string[];
  /** By the key of each table. */
  columns: Record<string, string[]>;
  settings: string[];
}

/** The names that each format took for itself. They are reserved in every ruleset, whether or not it uses them. */
const NEW_NAMES: Record<2 | 3, Reserved> = {
  2: {
    tabs: ['This Turn', 'Turn History'],
    columns: {
      players: ['Team', 'Next Game', 'Ignores Terrain', 'Ready'],
      territories: ['Terrain', 'Special', 'Bonus', 'Income'],
    },
    settings: [
      ...['Last turn', 'Value to win', 'Winner', 'Dice', "Organiser's choices"],
      ...['Player pages', 'Orders due', 'Run orders when all are ready'],
      ...['Terrain tests', 'Income', 'Points move', 'Empty locations', 'Orders run'],
      ...['Steps a turn', 'Captures a turn', 'Co-ordinates per brigade'],
    ],
  },
  3: {
    tabs: ['Turn Records', 'Map Picture', 'Counters', 'Rules', 'Actions', 'Turns', 'Teams'],
    columns: {
      players: ['Army', 'Non-player', 'Away', 'Open Challenge', 'Last Club Night'],
      territories: ['Tags', 'Influence', 'Outline'],
      battles: ['Tags', 'Story', 'Free for All', 'From', 'Opened For', 'House Notes', 'Arranged'],
    },
    settings: [
      ...['Starting position', 'Score', 'Land is held by', 'Stakes', 'Orders a turn', 'Games that count'],
      ...['Lead to control', 'Sealed challenges', 'Razed land scores'],
      ...['Days between deadlines', 'Run orders at the deadline', 'End the turn when nothing is owed'],
    ],
  },
};

/** The names that are reserved, and that a campaign in `format` may have had for its own. */
export function reservedSince(format: number): Reserved {
  const sets = ([2, 3] as const).filter((since) => since > format).map((since) => NEW_NAMES[since]);
  const keys = unique(sets.flatMap(({ columns }) => Object.keys(columns)));
  return {
    tabs: sets.flatMap(({ tabs }) => tabs),
    columns: Object.fromEntries(keys.map((key) => [key, sets.flatMap(({ columns }) => columns[key] ?? [])])),
    settings: sets.flatMap(({ settings }) => settings),
  };
}

export function isAmong(name: Cell, names: readonly string[]): boolean {
  return typeof name === 'string' && names.some((other) => keyword(other) === keyword(name));
}

/** "Terrain (ours)", or "Terrain (ours 2)" if that is taken. */
export function clubsName(name: string, taken: readonly Cell[]): string {
  let renamed = `${name.trim()} (ours)`;
  for (let n = 2; taken.some((other) => isAmong(other, [renamed])); n++) renamed = `${name.trim()} (ours ${n})`;
  return renamed;
}

export function isClubsName(name: string): boolean {
  return / \(ours( \d+)?\)$/.test(name);
}

function headerOf(book: Book, { placement: { layout } }: Table<Named>): readonly Cell[] {
  return book.tabs.includes(layout.tab) ? (book.read(layout.tab)[layout.headerRow - 1] ?? []) : [];
}

export function doesNothingHere(name: string): string {
  return `Marchwarden keeps the name ${name} for itself, though it does nothing in this ruleset. If this is the club's own, rename it "${name} (ours)", so that it never changes a ruling.`;
}

/** A warning for each tab and column that has a reserved name and does nothing here. */
export function reservedNamesInUse({ draft }: OpenCampaign): Problem[] {
  const sheets = Object.values(draft.schema).map(({ sheet }) => sheet);
  const tabs = draft.book.tabs.filter((tab) => isAmong(tab, NEW_NAMES[3].tabs) && !isAmong(tab, sheets));
  const columns = Object.entries(reservedSince(1).columns).flatMap(([key, names]) => {
    const table = draft.table(key);
    const used = table.keys.map((column) => table.column(column).header);
    return headerOf(draft.book, table).flatMap((header, i) =>
      isAmong(header, names) && !isAmong(header, used)
        ? [
            {
              sheet: table.tab,
              cell: a1(table.placement.layout.headerRow, i + 1),
              message: doesNothingHere(textOf(header)),
            },
          ]
        : [],
    );
  });
  return [...tabs.map((tab) => ({ sheet: tab, message: doesNothingHere(tab) })), ...columns];
}
