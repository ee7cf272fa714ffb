/** Properties and caches, with Google's limits. A use of properties can fail like any counted call. */

import { type Execution, refuse } from './execution.js';
import type { Properties as Stored } from './model.js';
import { type Check, positive, service, text } from './service.js';

type Properties = GoogleAppsScript.Properties.Properties;
type Cache = GoogleAppsScript.Cache.Cache;

const MOST = {
  value: 9 * 1024,
  store: 500 * 1024,
  usesADay: 50_000,
  cachedValue: 100 * 1024,
  cacheKey: 250,
  cachedS: 21_600,
};
const DAY_MS = 86_400_000;

const texts: Check = (argument) => typeof argument === 'object' && !!argument && Object.values(argument).every(text);

const bytes = (value: string | undefined): number => new TextEncoder().encode(value).length;

/** The properties that `holder` keeps under `name`. */
function createProperties<K extends string>(execution: Execution, holder: { [P in K]?: Stored }, name: K): Properties {
  const { project } = execution;
  const use = (): Stored => {
    execution.property();
    const day = Math.floor(execution.now() / DAY_MS);
    project.propertyUses = { day, uses: 1 + (project.propertyUses?.day === day ? project.propertyUses.uses : 0) };
    if (project.propertyUses.uses > MOST.usesADay) refuse('Service invoked too many times for one day: properties.');
    return holder[name] ?? {};
  };
  const put = (values: Stored): Properties => {
    const stored = Object.entries({ ...use(), ...values }).filter(([, value]) => value !== undefined);
    if (Object.values(values).some((value) => bytes(value) > MOST.value)) refuse('Argument too large: value');
    if (stored.reduce((total, [key, value]) => total + bytes(key) + bytes(value), 0) > MOST.store)
      refuse('You have exceeded the property storage quota.');
    holder[name] = stored.length ? Object.fromEntries(stored) : undefined;
    return self;
  };
  const self: Properties = service(execution, 'Properties', {
    getProperty: [[text], (key) => use()[key] ?? null],
    getProperties: () => execution.realm.Object.fromEntries(Object.entries(use())) as Record<string, string>,
    setProperty: [[text, text], (key, value) => put({ [key]: value })],
    setProperties: [[texts], put],
    deleteProperty: [[text], (key) => put({ [key]: undefined })],
  });
  return self;
}

/** Google may drop what is cached at any time, which `forgetful` does at once. */
function createCache(execution: Execution, whose: string): Cache {
  const { project, meter, options } = execution;
  const slot = (key: string): string => {
    // The cost model has no price of its own for the cache, so it is taken to cost as much as a property.
    meter.property();
    return key.length > MOST.cacheKey ? refuse('Argument too large: key') : `${whose}/${key}`;
  };
  const get = (key: string): string | null => {
    const found = project.cached?.[slot(key)];
    return found && found.until > execution.now() && !options.forgetful ? found.value : null;
  };
  const put = (key: string, value: string, seconds?: unknown): void => {
    if (bytes(value) > MOST.cachedValue) refuse('Argument too large: value');
    const at = slot(key);
    const until = execution.now() + 1000 * Math.min(Number(seconds), MOST.cachedS);
    project.cached = { ...project.cached, [at]: { value, until } };
  };
  const remove = (key: string): void => {
    project.cached = { ...project.cached, [slot(key)]: undefined };
  };
  return service(execution, 'Cache', {
    get: [[text], get],
    put: [[text, text, positive], put],
    remove: [[text], remove],
  });
}

export function createStorage(execution: Execution): Record<string, unknown> {
  const { project, account } = execution;
  const ofAnother = (name: string): Properties => {
    project.othersProperties ??= {};
    return createProperties(execution, project.othersProperties, name);
  };
  return {
    PropertiesService: service<GoogleAppsScript.Properties.PropertiesService>(execution, 'PropertiesService', {
      getUserProperties: () =>
        account === undefined ? createProperties(execution, project, 'userProperties') : ofAnother(account),
      getScriptProperties: () => createProperties(execution, project, 'scriptProperties'),
    }),
    CacheService: service<GoogleAppsScript.Cache.CacheService>(execution, 'CacheService', {
      getUserCache: () => createCache(execution, `user ${account ?? ''}`),
      getScriptCache: () => createCache(execution, 'script'),
    }),
  };
}
