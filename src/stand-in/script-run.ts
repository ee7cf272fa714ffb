export type Reply = { result: unknown } | { failure: string };
export type Send = (name: string, args: unknown[]) => Promise<Reply>;

/** From a sidebar or dialog to the page. A call comes with a port for its reply. */
export type Message = { kind: 'call'; name: string; args: unknown[] } | { kind: 'close' };

type Handler = (value: unknown, userObject: unknown) => void;

interface Settings {
  success?: Handler;
  failure?: Handler;
  userObject?: unknown;
}

export function isPublic(name: string): boolean {
  return !name.endsWith('_');
}

/** `google.script.run`. Each `with…` gives a new runner, so that one can be reused. */
export function createRunner(names: string[], send: Send, settings: Settings = {}): Record<string, unknown> {
  const { success, failure, userObject } = settings;
  const request = async (name: string, args: unknown[]): Promise<Reply> => send(name, copyArguments(args));
  const call = (name: string, args: unknown[]): void => {
    void request(name, args)
      .catch((error: Error): Reply => ({ failure: error.message }))
      .then((reply) => {
        if ('result' in reply) return success?.(reply.result, userObject);
        const error = Object.assign(new Error(reply.failure), { name: 'ScriptError' });
        if (!failure) throw error;
        failure(error, userObject);
      });
  };
  const changed = (change: Settings): Record<string, unknown> => createRunner(names, send, { ...settings, ...change });
  return {
    ...Object.fromEntries(names.filter(isPublic).map((name) => [name, (...args: unknown[]) => call(name, args)])),
    withSuccessHandler: (handler: Handler) => changed({ success: handler }),
    withFailureHandler: (handler: Handler) => changed({ failure: handler }),
    withUserObject: (object: unknown) => changed({ userObject: object }),
  };
}

/** What `google.script.run` carries: primitives, and arrays and plain objects made of them. */
function copy(value: unknown, path: string, within: object[]): unknown {
  if (value === undefined || value === null || ['string', 'number', 'boolean'].includes(typeof value)) return value;
  const isPlain = Object.prototype.toString.call(value) === '[object Object]';
  if (typeof value !== 'object' || within.includes(value) || !(Array.isArray(value) || isPlain)) {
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

type Query = Record<string, string | string[]>;
type Visit = (state: unknown, parameters?: Query | null, hash?: string | null) => void;

/** What the model needs of a browser's window. */
interface Browser {
  history: Record<'pushState' | 'replaceState', (state: unknown, unused: string, address?: string) => void>;
  location: { search: string; hash: string };
  URLSearchParams: new (given: string | string[][]) => Iterable<[string, string]>;
  addEventListener(type: 'popstate', listener: (event: { state: unknown }) => void): void;
}

/**
 * `google.script.history`. It has no way to go back, keeps the address's parameters and hash unless it is given others,
 * and has one handler. It uses nothing outside itself, so that a test can send it to a page as text.
 */
export function createHistory(browser: Browser): Record<'push' | 'replace', Visit> & { setChangeHandler: unknown } {
  const { history, location } = browser;
  let onChange: ((event: unknown) => void) | undefined;
  const visit =
    (method: 'pushState' | 'replaceState'): Visit =>
    (state, parameters, hash) => {
      const pairs = Object.entries(parameters ?? {}).flatMap(([key, all]) => [all].flat().map((one) => [key, one]));
      const search = parameters ? `?${new browser.URLSearchParams(pairs)}` : location.search;
      const address = (parameters ?? hash ?? null) === null ? undefined : `${search}#${hash ?? location.hash.slice(1)}`;
      history[method](JSON.parse(JSON.stringify(state ?? null)), '', address);
    };
  browser.addEventListener('popstate', ({ state }) => {
    const [parameter, parameters]: [Query, Record<string, string[]>] = [{}, {}];
    for (const [key, value] of new browser.URLSearchParams(location.search)) {
      parameter[key] ??= value;
      parameters[key] = [...(parameters[key] ?? []), value];
    }
    onChange?.({ state, location: { hash: location.hash.slice(1), parameter, parameters } });
  });
  const setChangeHandler = (handler: typeof onChange): void => {
    onChange = handler;
  };
  return { push: visit('pushState'), replace: visit('replaceState'), setChangeHandler };
}
