import vm from 'node:vm';
import type { Loader } from './host-types.js';

const GLOBAL_OBJECT = new vm.Script('globalThis');

/** Compiles a script once, and loads it each time into a new context that has only the language's own built-ins. */
export function bareContext(code: string): Loader {
  const script = new vm.Script(code, { filename: 'Code.js' });
  return (services) => {
    // A contextified global is slow to read from, but before Node 20.18 there is no other kind.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
    Object.assign(context, services);
    script.runInContext(context);
    return GLOBAL_OBJECT.runInContext(context);
  };
}
