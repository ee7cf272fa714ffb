import { addTo } from './collections.js';
import { fold, nearest } from './spelling.js';

// Each guess reads every name, so a sheet full of mistakes must not get one for each.
const MOST_GUESSES = 60;

/** A table's rows by name, however the name is typed. */
export class Names<R> {
  private readonly rows = new Map<string, R[]>();
  /** Nearly every name is typed just as its row spells it, and is found here without being folded. */
  private readonly spelt = new Map<string, R[]>();
  private readonly guesses = new Map<string, R[]>();

  add(name: string, row: R): void {
    const key = fold(name);
    addTo(this.rows, key, row);
    this.spelt.set(name, this.rows.get(key) as R[]);
  }

  remove(name: string, row: R): void {
    const rest = this.all(name).filter((other) => other !== row);
    if (rest.length) this.rows.set(fold(name), rest);
    else this.rows.delete(fold(name));
    this.spelt.clear();
  }

  all(name: string): readonly R[] {
    return this.spelt.get(name) ?? this.rows.get(fold(name)) ?? [];
  }

  /** The rows of each name that is used more than once. */
  repeats(): R[][] {
    return [...this.rows.values()].filter((rows) => rows.length > 1);
  }

  /** The rows that an unknown name may be a misspelling of. */
  suspects(name: string): readonly R[] | 'any' {
    const key = fold(name);
    if (!this.guesses.has(key) && this.guesses.size < MOST_GUESSES) {
      const near = nearest(key, this.rows.keys());
      const longer = near.length || key.length < 3 ? [] : [...this.rows.keys()].filter((other) => other.includes(key));
      this.guesses.set(
        key,
        [...near, ...longer].sort().flatMap((other) => this.all(other)),
      );
    }
    return this.guesses.get(key) ?? 'any';
  }
}
