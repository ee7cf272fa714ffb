import { isError } from '../tables/cell.js';
import { LIMITS } from '../tables/limits.js';
import { refuse } from '../tables/problem.js';
import { loose, tidy } from '../tables/spelling.js';
import type { Table } from '../tables/table.js';
import { list, type Named } from '../tables/words.js';

/** Why a name cannot be given to a player, territory or banner, if there is a reason. */
export function objectionTo(name: string): string | undefined {
  if (!name) return 'A name cannot be blank.';
  if (name.length > LIMITS.nameLength) return `A name may have at most ${LIMITS.nameLength} characters.`;
  if (name.includes(';')) return 'A name cannot have a semicolon, because semicolons separate the names in a list.';
  if (isError(name) || loose(name) === 'draw')
    return `"${name}" would be mistaken for ${isError(name) ? 'an error' : 'a result'}. Pick another name.`;
  return undefined;
}

/** The name, tidied, if no other row than `own` has it. */
export function freeName<R extends Named>(table: Table<R>, typed: string | undefined, own?: R): string {
  const name = tidy(typed ?? '');
  const objection = objectionTo(name);
  if (objection) refuse(table.tab, 'A1', objection);
  const namesake = table.find(name);
  if (namesake && namesake !== own)
    table.refuse(namesake, 'name', `There is already a row named ${namesake.name}. Pick another name.`);
  return name;
}

/** The row that someone has named outside the sheets, in a dialog or on the command line. */
export function rowNamed<R extends Named>(table: Table<R>, name: string): R {
  const found = table.find(name);
  if (found) return found;
  const near = table.names.suspects(name);
  const hint = near !== 'any' && near.length ? `Did you mean ${list(near, 'or', 3)}?` : 'Check the spelling.';
  return refuse(table.tab, 'A1', `There is no "${name}" in ${table.tab}. ${hint}`);
}
