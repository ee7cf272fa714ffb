import { placeInHeadline } from '../campaign/headline.js';
import type { OpenCampaign } from '../campaign/open-campaign.js';
import { ORGANISER } from '../campaign/referee.js';
import { historyOf } from '../campaign/totals.js';
import { type Cell, isBlank, textOf } from '../tables/cell.js';
import { splitList } from '../tables/links.js';
import { refuse } from '../tables/problem.js';
import type { Table } from '../tables/table.js';
import { count, list, type Named } from '../tables/words.js';
import { freeName } from './new-name.js';

interface Bearer extends Named {
  tableKey: string;
  table: Table<Named>;
  row: Named;
}

function bearerOf({ draft, referee, ruleset }: OpenCampaign, name: string): Bearer {
  const tables = Object.entries(ruleset.tables)
    .filter(([, { prefix }]) => prefix === undefined)
    .map(([tableKey]) => ({ tableKey, table: draft.table(tableKey) }));
  const bearers = tables.flatMap(({ tableKey, table }) =>
    table.names.all(name).map((row) => ({ name: table.column('name').header, tableKey, table, row })),
  );
  if (bearers.length)
    return referee.choose(ORGANISER, `More than one thing is called ${name}. Which is renamed?`, bearers);
  const near = tables.map(({ table }) => table.names.suspects(name)).flatMap((rows) => (rows === 'any' ? [] : rows));
  const sheets = list(
    tables.map(({ table }) => table.tab),
    'or',
  );
  return refuse(
    'Players',
    'A1',
    `There is no "${name}" in ${sheets}. ${near.length ? `Did you mean ${list(near, 'or', 3)}?` : 'Check the spelling.'}`,
  );
}

/** A list with one name changed, even if its other names cannot all be read. Nothing, if it lacks the name. */
function relisted(cell: Cell, { table, row }: Bearer, to: string): string | undefined {
  const names = (isBlank(cell) ? undefined : splitList(cell, (name) => !!table.find(name))) ?? textOf(cell).split(';');
  return names.some((name) => table.find(name) === row)
    ? names.map((name) => (table.find(name) === row ? to : name)).join('; ')
    : undefined;
}

/** The standings tell whose game it was from a Result's headline, once the banners have passed to an heir. */
function retitleResults({ battles }: OpenCampaign, from: string, to: string): void {
  for (const battle of battles.rows) {
    const result = battles.peek(battle, 'result') ?? '';
    const at = placeInHeadline(result, 'attacker', from) ?? placeInHeadline(result, 'defender', from);
    if (at === undefined) continue;
    battles.ensureName(battle);
    battles.setCell(battle, 'result', result.slice(0, at) + to + result.slice(at + from.length));
  }
}

/** Changes the name in its own row and in every cell that points to it. The Log, and the stories in Results, keep their words. */
export function rename(campaign: OpenCampaign, { from = '', to: typed }: { from?: string; to?: string }): void {
  const { draft, referee, ruleset } = campaign;
  const bearer = bearerOf(campaign, from);
  const to = freeName(bearer.table, typed, bearer.row);
  if (to === bearer.table.cell(bearer.row, 'name'))
    bearer.table.refuse(bearer.row, 'name', `It is called ${to} already. Type a different name.`);

  const history = historyOf(campaign) as Table<Named> | undefined;
  const tables = [...Object.keys(ruleset.tables).map((key) => draft.table(key)), ...(history ? [history] : [])];
  const mentions = tables.flatMap((table) =>
    table.keys.flatMap((key) => {
      const { input } = table.column(key).kind;
      if (!('tables' in input) || !input.tables.includes(bearer.tableKey)) return [];
      table.refuseSlip(key);
      // A cell that may name a banner or a player must not come to mean the other.
      for (const other of input.tables) freeName(draft.table(other), to, bearer.row);
      return table.listed.flatMap((row) => {
        const cell =
          input.type === 'names'
            ? relisted(table.cell(row, key), bearer, to)
            : (table.peek(row, key) as unknown) === bearer.row && to;
        return cell ? [{ table, row, key, cell }] : [];
      });
    }),
  );

  const was = bearer.row.name;
  const player = campaign.players.listed.find((other) => other === bearer.row);
  referee.because(`${was} is renamed ${to}.`, () => {
    bearer.table.setCell(bearer.row, 'name', to);
    if (player) retitleResults(campaign, was, to);
    if (player) ruleset.renamed?.(campaign, player, was);
    for (const { table, row, key, cell } of mentions) {
      table.ensureName(row);
      table.setCell(row, key, cell);
    }
  });
  referee.note(
    `The name changes in ${count(mentions.length + 1, 'cell')}. The Log and the stories of past battles keep the old one.`,
  );
}
