import { mapAll } from '../tables/problem.js';

/** Refuses a bad value in any of an action's house rules, so that it shows at once and not on the night that it matters. */
export function checkHouseRules<S>({ settings }: { settings: S }, ...keys: (keyof S)[]): void {
  mapAll(keys, (key) => settings[key]);
}
