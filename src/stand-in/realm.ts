/** The script has its own built-ins, and an object made with ours would fail its `instanceof`. */

import type { HostOptions } from './host-types.js';

export interface Realm {
  Array: ArrayConstructor;
  Date: DateConstructor;
  Error: ErrorConstructor;
  Object: ObjectConstructor;
}

export function realmOf(global: Record<string, unknown>): Realm {
  const own = global as Partial<Realm>;
  return { Array: own.Array ?? Array, Date: own.Date ?? Date, Error: own.Error ?? Error, Object: own.Object ?? Object };
}

export function isDate(value: unknown): value is Date {
  return typeof value === 'object' && Object.prototype.toString.call(value) === '[object Date]';
}

/** A deep copy of plain data, made of the realm's own objects. */
export function intoRealm(realm: Realm, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isDate(value)) return new realm.Date(value.getTime());
  if (Array.isArray(value)) return realm.Array.from(value, (item) => intoRealm(realm, item));
  return realm.Object.fromEntries(Object.entries(value).map(([key, item]) => [key, intoRealm(realm, item)]));
}

/** Replacements for `Date` and `Math`. They go in with the services so that top-level code sees them too. */
export function pinnedGlobals({ now: pinned, pace, random }: HostOptions, now: () => number): Record<string, unknown> {
  const globals: Record<string, unknown> = {};
  if (random) globals.Math = Object.create(Math, { random: { value: random } });
  if (pinned || pace) {
    globals.Date = new Proxy(Date, {
      apply: () => new Date(now()).toString(),
      construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
      get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
    });
  }
  return globals;
}
