import { type Cell, isBlank, isDate, quote, textOf } from './cell.js';
import { type Directory, dateFault, Fault, type Kind } from './kinds.js';
import { LIMITS } from './limits.js';
import { loose } from './spelling.js';
import { list, type Named } from './words.js';

/** Stands for a row of the table `T` in a declaration, where tables point at each other in circles. */
export interface Link<T extends string> {
  readonly table: T;
}

const MOST_COMMAS_IN_A_NAME = 4;

function unknownNames(names: string[], tables: readonly string[], directory: Directory): Fault {
  const guesses = names.flatMap((name) => tables.map((table) => directory.suspects(table, name)));
  const near = guesses.flatMap((guess) => (guess === 'any' ? [] : (guess as Named[])));
  const sheets = list(tables.map(directory.sheetOf), 'or');
  const fix = near.length ? `Did you mean ${list(near.slice(0, 3), 'or')}?` : 'Correct the name, or add its row there.';
  const message = `has ${list(names.map(quote), 'and', 3)}, which ${names.length > 1 ? 'are' : 'is'} not in ${sheets}. ${fix}`;
  return new Fault(message, guesses.includes('any') ? 'any' : near);
}

/** The name of a row in one of `tables`; the first table that has it wins. */
export function link<const T extends string>(...tables: T[]): Kind<Link<T> | null> {
  return {
    input: { type: 'name', tables },
    read(cell, directory) {
      if (isBlank(cell)) return null;
      if (isDate(cell)) return dateFault();
      for (const table of tables) {
        const row = directory.find(table, textOf(cell));
        if (row) return row as Link<T>;
      }
      return unknownNames([textOf(cell)], tables, directory);
    },
    write: (row, _was, directory) => (row ? directory.spell(row) : ''),
  };
}

/** A `link`, or one of a few words. */
export function linkOr<const W extends string, const T extends string>(
  words: W[],
  ...tables: T[]
): Kind<Link<T> | W | null> {
  const named = link(...tables);
  return {
    input: { type: 'name', tables, words },
    read(cell, directory) {
      const row = named.read(cell, directory);
      if (!(row instanceof Fault)) return row;
      return (
        words.find((word) => loose(word) === loose(textOf(cell))) ??
        new Fault(`${row.message} ${list(words, 'or')} will do too.`)
      );
    },
    write: (value, was, directory) => (typeof value === 'string' ? value : named.write(value, was, directory)),
  };
}

/** Every way, up to two, of reading comma-separated pieces as names, which may have commas of their own. */
function commaReadings(pieces: string[], known: (name: string) => boolean): string[][] {
  const readings: string[][][] = [[[]]];
  for (let end = 1; end <= pieces.length; end++) {
    const found: string[][] = [];
    for (let start = Math.max(0, end - 1 - MOST_COMMAS_IN_A_NAME); start < end; start++) {
      const name = pieces.slice(start, end).join(',');
      if (known(name)) found.push(...(readings[start] ?? []).map((before) => [...before, name]));
    }
    readings.push(found.slice(0, 2));
  }
  return readings[pieces.length] ?? [];
}

/** The names in a list, as typed. Nothing, if its commas can be read in more than one way. */
export function splitList(cell: Cell, known: (name: string) => boolean): string[] | undefined {
  const typed = textOf(cell);
  if (typed.length <= LIMITS.nameLength && known(typed)) return [typed];
  const names: string[] = [];
  for (const part of typed.split(/[;\r\n]/)) {
    const name = part.trim();
    if (isBlank(name)) continue;
    if (!name.includes(',') || known(name)) {
      names.push(name);
      continue;
    }
    const pieces = name.split(',').filter((piece) => !isBlank(piece));
    const [reading, other] = commaReadings(pieces, known);
    if (other) return undefined;
    names.push(...(reading ?? (pieces.some(known) ? pieces : [name])).map((piece) => piece.trim()));
  }
  return names;
}

/** A list of names from one table. */
export function links<const T extends string>(table: T): Kind<Link<T>[]> {
  return {
    input: { type: 'names', tables: [table] },
    read(cell, directory) {
      if (isBlank(cell)) return [];
      if (isDate(cell)) return dateFault();
      // Nearly every list is tidy, and a large map has tens of thousands of names in them.
      const tidy = textOf(cell)
        .split('; ')
        .map((name) => directory.find(table, name));
      if (tidy.every(Boolean)) return tidy as Link<T>[];
      const names = splitList(cell, (name) => directory.find(table, name) !== undefined);
      if (!names)
        return new Fault('can be read in two ways, as some names have commas. Separate them with semicolons.');
      const rows = names.map((name) => directory.find(table, name));
      if (rows.every(Boolean)) return rows as Link<T>[];
      const missing = names.filter((_, i) => !rows[i]);
      const { message, suspects } = unknownNames(missing, [table], directory);
      // The names that were found are in doubt too, since the cell as a whole is not used.
      return new Fault(message, suspects === 'any' ? suspects : [...suspects, ...(rows.filter(Boolean) as object[])]);
    },
    write: (rows, _was, directory) => rows.map((row) => textOf(directory.spell(row))).join('; '),
  };
}
