import fc from 'fast-check';
import { presetRules, presetsOf } from '../../support/presets.js';

// CI plays many. For a longer hunt: CAMPAIGNS=50 SEED=7 npx vitest run --project long random-campaigns corrections
// With HOUSE=1, every campaign has random house rules. With ONLY=<seed>, only the one that a failure named is played.
const SEED = Number(process.env.SEED ?? 1);

/** How many campaigns each ruleset plays. Unset, it plays a few short ones. */
export const CAMPAIGNS = process.env.CAMPAIGNS ? Number(process.env.CAMPAIGNS) : undefined;

/** As many as CI plays. Fewer may miss a rare case by chance. */
export const IS_LONG = (CAMPAIGNS ?? 0) >= 9;

/** Each preset, and settings that are drawn at random. */
function stylesOf(ruleset) {
  const presets = presetsOf(ruleset).map((title) => ({ ruleset, title, ...presetRules(ruleset, title) }));
  // These settings need their preset's own teams and rules. Random house rules have them all.
  const standsAlone = ({ settings: { score, landIsHeldBy, leadToControl } }) =>
    score === 'Value' && landIsHeldBy !== 'Teams' && !leadToControl;
  return [{ ruleset, title: 'Random settings' }, ...presets.filter(standsAlone)];
}

/**
 * A style and a seed for each of a ruleset's campaigns. The styles take turns, and every third campaign has random
 * house rules. A quick run has only one `half` of the styles, and one campaign with house rules.
 */
export function fixturesOf(ruleset, half: 'first' | 'second', count = CAMPAIGNS) {
  const all = stylesOf(ruleset);
  const share = CAMPAIGNS ? all.length : Math.ceil(all.length / 2);
  const styles = half === 'first' ? all.slice(0, share) : all.slice(-share);
  const house = { ruleset, title: 'Random house rules', hasHouseRules: true };
  const seeds = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: count ?? styles.length + 1 });
  let next = 0;
  const isHouse = (i) => process.env.HOUSE || (CAMPAIGNS ? i % 3 === 0 : i === styles.length);
  const fixtures = seeds.map((seed, i) => ({ style: isHouse(i) ? house : styles[next++ % styles.length], seed }));
  return fixtures.filter(({ seed }) => seed === Number(process.env.ONLY ?? seed));
}

/** A failure says which campaign to play again. */
export function forEach(fixtures, holds) {
  for (const fixture of fixtures) {
    try {
      holds(fixture);
    } catch (cause) {
      throw new Error(`Failed in ${fixture.style.ruleset}, ${fixture.style.title}, with seed ${fixture.seed}`, {
        cause,
      });
    }
  }
}
