import { tidy } from '../tables/spelling.js';

/** A typed list of names. Commas separate them only if there is no semicolon or line break. */
export function namesIn(typed: string): string[] {
  return typed
    .split(/[;；؛\n]/.test(typed.trim()) ? /[;；؛\n]/ : /[,，、،]/)
    .map(tidy)
    .filter(Boolean);
}
