// House rules name players, teams, territories, grades and actions in their words, so those follow a rename.

import type { OpenCampaign } from '../campaign/open-campaign.js';
import type { Bearer } from '../campaign/procedure/mentions.js';
import { TERRAINS } from '../campaign/schema/tables.js';
import { textOf } from '../tables/cell.js';
import { narrowFold } from '../tables/spelling.js';
import type { Key, Table } from '../tables/table.js';
import type { Named } from '../tables/words.js';
import { itemsIn, tagKey } from './tags.js';
import { Vocabulary } from './vocabulary.js';

/** What stands before and after a name, in an item of each column. */
const AROUND = {
  whole: /^()(.*)()$/,
  where: /^(not\s+)?(.*)()$/i,
  forEach: /^(\d+\s+(?=\D))?(.*?)(\s*(?:held|here))$/i,
  onlyIf: /^()(.*?)(\s*(?:held|here)[^a-z]*(?:to.*|or.*)?)$/i,
  influence: /^()(.*\S)(\s*:[^:]*)$/,
};

/** Call it before the row itself is renamed. */
export function renameInHouseRules(campaign: OpenCampaign, { tableKey, row }: Bearer, to: string): void {
  const { rules, actions, territories, players, settings } = campaign;
  const isIt = (typed = ''): boolean => tagKey(typed) === tagKey(row.name);
  const follow = <R extends Named>(table: Table<R>, key: string, around: RegExp): void => {
    for (const line of key in table.spec.columns ? table.listed : []) {
      const items = itemsIn(textOf(table.cell(line, key as Key<R>)), (whole) => isIt(around.exec(whole)?.[2]));
      const now = items.map((item) =>
        item.replace(around, (all, before = '', name, after) => (isIt(name) ? before + to + after : all)),
      );
      if (now.every((item, i) => item === items[i])) continue;
      table.ensureName(line);
      table.setCell(line, key as Key<R>, now.join('; '));
    }
  };
  if (tableKey === 'grades' || tableKey === 'actions') follow(rules, 'when', AROUND.whole);
  if (tableKey === 'players' || tableKey === 'teams') follow(rules, 'who', AROUND.whole);
  if (tableKey === (settings.landIsHeldBy === 'Teams' ? 'teams' : 'players'))
    follow(territories, 'influence', AROUND.influence);
  for (const player of tableKey === 'teams' ? players.listed : [])
    if (narrowFold(players.peek(player, 'team') ?? '') === narrowFold(row.name)) player.team = to;
  if (tableKey !== 'territories') return;
  const words = new Vocabulary(campaign);
  // A territory called Fort may share its name with a tag or a terrain, which the rules then go on meaning.
  if ([...words.tagsInPlay(), ...words.tagsGiven(), ...TERRAINS].some(isIt)) return;
  for (const key of ['where', 'forEach', 'onlyIf'] as const) follow(rules, key, AROUND[key]);
  follow(actions, 'where', AROUND.where);
}
