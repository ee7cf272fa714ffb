// The Node interface, which runs the built script on the stand-in: for tests of what is drawn, written or counted.
import { sample as install, run } from '../../dist/node/index.js';
import { requestsTo } from './requests.js';

const samples = new Map();

export { run };
export const { done, refused, playOut } = requestsTo(run);

/** As it is installed, with its Map, Standings and Log. */
export function sample(ruleset) {
  if (!samples.has(ruleset)) samples.set(ruleset, install(ruleset));
  return structuredClone(samples.get(ruleset));
}
