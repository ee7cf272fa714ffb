/** What `google.script.run` carries: primitives, and arrays and plain objects made of them. */

function isPlain(value: object): boolean {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function copy(value: unknown, path: string, within: object[]): unknown {
  if (value === undefined || value === null || ['string', 'number', 'boolean'].includes(typeof value)) return value;
  if (typeof value !== 'object' || within.includes(value) || !(Array.isArray(value) || isPlain(value))) {
    throw new TypeError(`Failed due to illegal value in property: ${path}`);
  }
  const inner = (item: unknown, key: string | number): unknown =>
    copy(item, path ? `${path}.${key}` : String(key), [...within, value]);
  if (Array.isArray(value)) return Array.from(value, (item, i) => inner(item, i) ?? null);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, inner(item, key)]));
}

/** Throws if the arguments hold a date, a function, an element or a cycle. */
export function copyArguments(args: unknown[]): unknown[] {
  return copy(args, '', []) as unknown[];
}

/** A result that cannot be carried arrives as null, with no error. */
export function copyResult(result: unknown): unknown {
  try {
    return copy(result, '', []) ?? null;
  } catch {
    return null;
  }
}
