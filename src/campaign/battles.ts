import { isBlank, textOf } from '../tables/cell.js';
import { tidy } from '../tables/spelling.js';
import type { Key, Table } from '../tables/table.js';
import { list, type Named, shorten } from '../tables/words.js';
import { type Battle, ROLES, type Role } from './schema/tables.js';

const LONGEST_RESULT = 5000;
const BOOKKEEPING = ['name', 'turn', 'status', 'result'];

/** Whether the club has entered anything in the row, beyond numbering it ahead or leaving a remark. */
export function isEntered<R extends Named>(table: Table<R>, row: R): boolean {
  return table.keys.some(
    (key) => !BOOKKEEPING.includes(key) && !table.column(key).filledBy && !isBlank(table.cell(row, key)),
  );
}

export function hasVerdict<B extends Battle>(battles: Table<B>, battle: B): boolean {
  return !!battles.peek(battle, 'verdict');
}

export function isOpen<B extends Battle>(battles: Table<B>, battle: B): boolean {
  battles.refuseSlip('status');
  const status = battles.peek(battle, 'status');
  // With a mistyped Status, a row that has a verdict is an old one.
  const open = status === undefined ? !hasVerdict(battles, battle) : status === 'Open' || status === 'Postponed';
  return open && isEntered(battles, battle);
}

export function isPostponed<B extends Battle>(battles: Table<B>, battle: B): boolean {
  return battles.peek(battle, 'status') === 'Postponed' && isEntered(battles, battle);
}

/** How many turns ago an open battle was due. */
export function turnsLate<B extends Battle>(battles: Table<B>, battle: B, turn: number): number {
  return Math.max(0, turn - (battles.peek(battle, 'turn') ?? turn));
}

export function openBattles<B extends Battle>(battles: Table<B>): B[] {
  return battles.rows.filter((battle) => isOpen(battles, battle));
}

export function openBattlesIn<B extends Battle>(battles: Table<B>, territory: B['territory'] & object): B[] {
  return battles.where('territory', territory, (battle) => isOpen(battles, battle));
}

/** The battle's name. A row that has none yet is known by what it says, which sorting the sheet does not change. */
export function battleName<B extends Battle>(battles: Table<B>, battle: B): string {
  return battles.label(battle) || battleTitle(battles, battle);
}

function typed<B extends Battle>(battles: Table<B>, battle: B, key: string): string {
  return shorten(tidy(textOf(battles.cell(battle, key as Key<B>))), 200);
}

/** A side as it was typed, with a list such as "Red; Gold" in words. */
export function sideTyped<B extends Battle>(battles: Table<B>, battle: B, role: Role): string {
  const side = typed(battles, battle, role);
  if (battles.spec.columns[role]?.kind.input.type !== 'names') return side;
  return list(side.split(';').map(tidy).filter(Boolean));
}

export function isFreeForAll<B extends Battle>(battles: Table<B>, battle: B): boolean {
  return 'freeForAll' in battles.spec.columns && !!battles.peek(battle, 'freeForAll' as Key<B>);
}

/** "Red 1 v Blue 1", or in a free-for-all "Red v Blue v Gold". */
export function battleSides<B extends Battle>(battles: Table<B>, battle: B): string {
  const isEachAlone = isFreeForAll(battles, battle);
  return ROLES.flatMap((role) =>
    isEachAlone ? typed(battles, battle, role).split(';').map(tidy) : sideTyped(battles, battle, role),
  )
    .filter(Boolean)
    .join(' v ');
}

/** "Red 1 v Blue 1 at Cross". */
export function battleTitle<B extends Battle>(battles: Table<B>, battle: B): string {
  const sides = battleSides(battles, battle);
  const place = typed(battles, battle, 'territory') || (battles.column('territory').kind.needed ? 'no place' : '');
  return `${sides || 'Battle'}${place && ` at ${place}`}${isFreeForAll(battles, battle) ? ' (free-for-all)' : ''}`;
}

export function resultText(sentences: readonly string[]): string {
  return shorten(sentences.join(' '), LONGEST_RESULT);
}

/** How many turns late an open battle is: 0 if it was postponed in its own turn, and nothing if it is on time. */
export function delayOf(
  { battles, turn }: { battles: Table<Battle>; turn: number },
  battle: Battle,
): number | undefined {
  return turnsLate(battles, battle, turn) || (isPostponed(battles, battle) ? 0 : undefined);
}
