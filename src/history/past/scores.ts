// A battle's score as people have typed it, which a correction gives to the entry that resolved the battle.

import { scoreKeys } from '../../campaign/battle-records.js';
import type { OpenCampaign } from '../../campaign/open-campaign.js';
import { renamingsIn } from '../../campaign/procedure/mentions.js';
import type { Battle } from '../../campaign/schema/tables.js';
import { type Cell, isBlank, sameCell } from '../../tables/cell.js';
import type { Table } from '../../tables/table.js';
import type { Entry } from '../log/entry.js';
import { storable } from '../record/position.js';
import { nameAfter } from '../record/renames.js';
import { battleIn } from './entries.js';

/** By header. */
export type Scores = Record<string, Cell>;

/** The scores in a battle's row, without those that its rulings among `entries` wrote there, such as a roll. */
export function typedScores(battles: Table<Battle>, battle: Battle, entries: readonly Entry[] = []): Scores {
  const written = entries
    .filter((entry) => battleIn(entry) === battle.name)
    .flatMap(({ changes }) => changes.filter(({ sheet, row }) => sheet === battles.spec.sheet && row === battle.name));
  const scores = scoreKeys(battles).flatMap((key) => {
    const { header } = battles.column(key);
    const typed = written.reduceRight(
      (cell, { column, before, after }) => (column === header && sameCell(cell, after) ? before : cell),
      battles.cell(battle, key),
    );
    return isBlank(typed) ? [] : [[header, storable(typed)]];
  });
  return Object.fromEntries(scores);
}

/** The same as they would have been typed for `target`: a Winner has the name that it had then. */
export function scoresFor(campaign: OpenCampaign, battle: Battle, target: Entry, entries: readonly Entry[]): Scores {
  const { battles, draft } = campaign;
  const scores = typedScores(battles, battle, entries);
  for (const key of scoreKeys(battles)) {
    const { header, kind } = battles.column(key);
    const name = (battles.peek(battle, key) as { name?: string } | null | undefined)?.name;
    const bearers = 'tables' in kind.input ? kind.input.tables : [];
    const bearer = name && header in scores && bearers.find((table) => draft.table(table).find(name));
    if (!name || !bearer) continue;
    const back = entries
      .flatMap((entry) => (entry.number > target.number ? renamingsIn(campaign, entry) : []))
      .map(({ sheet, from, to }) => ({ sheet, from: to, to: from }));
    const then = nameAfter(name, draft.sheetOf(bearer), back.reverse());
    if (then !== name) scores[header] = then;
  }
  return scores;
}
