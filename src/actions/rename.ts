import type { OpenCampaign } from '../campaign/open-campaign.js';
import { ORGANISER } from '../campaign/referee.js';
import { refuse } from '../tables/problem.js';
import { count, list } from '../tables/words.js';
import { type Bearer, cellsNaming, changeName, columnsNaming } from './mentions.js';
import { freeName } from './new-name.js';

function bearerOf({ draft, referee, ruleset }: OpenCampaign, name: string): Bearer {
  const tables = Object.entries(ruleset.tables)
    .filter(([, { prefix }]) => prefix === undefined)
    .map(([tableKey]) => ({ tableKey, table: draft.table(tableKey) }));
  const bearers = tables.flatMap(({ tableKey, table }) =>
    table.names.all(name).map((row) => ({ name: table.column('name').header, tableKey, table, row })),
  );
  if (bearers.length)
    return referee.choose(
      ORGANISER,
      ['namesake', name],
      `More than one thing is called ${name}. Which is renamed?`,
      bearers,
    );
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

/** Changes the name in its own row and in every cell that points to it. The Log, and the stories in Results, keep their words. */
export function rename(campaign: OpenCampaign, { from = '', to: typed }: { from?: string; to?: string }): void {
  const { draft, referee, ruleset } = campaign;
  const bearer = bearerOf(campaign, from);
  const to = freeName(bearer.table, typed, bearer.row);
  if (to === bearer.table.cell(bearer.row, 'name'))
    bearer.table.refuse(bearer.row, 'name', `It is called ${to} already. Type a different name.`);

  for (const { table, key, tables } of columnsNaming(campaign, bearer)) {
    table.refuseSlip(key);
    // A cell that may name a banner or a player must not come to mean the other.
    for (const other of tables) freeName(draft.table(other), to, bearer.row);
  }
  const cells = cellsNaming(campaign, bearer);
  const was = bearer.row.name;
  const player = campaign.players.listed.find((other) => other === bearer.row);
  referee.because(`${was} is renamed ${to}.`, () => {
    changeName(campaign, bearer, to, cells);
    if (player) ruleset.renamed?.(campaign, player, was);
  });
  const changed = cells.filter(({ table, key }) => table.column(key).holds !== 'record').length + 1;
  referee.note(
    `The name changes in ${count(changed, 'cell')}. The Log and the stories of past battles keep the old one.`,
  );
}
