/** Loads a script in a browser as Apps Script would: afresh each time, and without the browser's globals. */

import type { Loader } from '../stand-in/host-types.js';

const LANGUAGE = new Set(
  `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error EvalError
  Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Intl JSON Map Math NaN Number Object
  Promise Proxy RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TypeError URIError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakSet console decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape eval isFinite isNaN parseFloat parseInt undefined unescape`.split(/\s+/),
);

type Scope = Record<string, unknown>;

function hiddenGlobals(): string[] {
  const names: string[] = [];
  for (let on: object | null = globalThis; on && on !== Object.prototype; on = Object.getPrototypeOf(on)) {
    names.push(...Object.getOwnPropertyNames(on));
  }
  return names.filter((name) => !LANGUAGE.has(name) && /^[a-z_$][\w$]*$/i.test(name));
}

/** The loaded object holds the script's top-level functions, and nothing else. */
export function pageLoader(code: string): Loader {
  // A match may be text in a string, so the script itself is asked which ones are functions.
  const declared = new Set(code.match(/(?<=^function\s+)[a-z_$][\w$]*(?=\s*\()/gim));
  const pairs = [...declared].map((name) => `['${name}', typeof ${name} === 'function' && ${name}]`);
  const body = `return (function () {\n${code}\n;return [${pairs}];\n}).call(globalThis);\n//# sourceURL=Code.js`;
  const hidden = hiddenGlobals();
  const compiled = new Map<string, (...values: unknown[]) => [string, unknown][]>();

  return (services) => {
    const scope: Scope = Object.create(null);
    for (const name of LANGUAGE) scope[name] = (globalThis as Scope)[name];
    Object.assign(scope, services, { globalThis: scope });
    // Parameters shadow the globals, and cost nothing to read, unlike a `with` block.
    const names = [...new Set([...hidden, ...Object.keys(services)])];
    const key = names.join();
    const load = compiled.get(key) ?? (new Function(key, body) as () => [string, unknown][]);
    compiled.set(key, load);
    return Object.fromEntries(load(...names.map((name) => scope[name])).filter(([, entry]) => entry));
  };
}
