import { defineConfig } from 'vitest/config';

/** These test pure code, on a campaign held in memory. The rest run the built script on the stand-in. */
const PURE = 'tests/{tables,campaign,house-rules,rules,actions,set-up,map,whole-campaigns}/**/*.test.ts';

/** It replaces Node's file system, so it can share no modules. */
const MOCKING = 'tests/node/files/crash.test.ts';

/** These write names into plain-text cells, whose behaviour is unsettled. */
const READINGS =
  'tests/**/{answers,first-evening,names-stay-text,new-campaign,phone,rename,repair,tables-and-merges}.test.ts';

/** These start other programs, play many turns, or work on whole spreadsheets and large maps. */
const LONG = [
  'tests/{build,release,deploy,lint,speed}.test.ts',
  'tests/node/{cli,cli-*,serve}.test.ts',
  'tests/toy-action/*.test.ts',
  'tests/whole-campaigns/{corrections,first-evening,random-campaigns,simulate}.test.ts',
  'tests/sheets/{edited-meanwhile,log,names-stay-text,new-campaign,tables-and-merges}.test.ts',
  'tests/sheets/interrupted/wrecks.test.ts',
  'tests/sheets/web/{at-once,crowds,properties,speed,turn}.test.ts',
  'tests/set-up/{import-forms,new-campaign,presets}.test.ts',
  'tests/map/{map-svg,terrain}.test.ts',
  'tests/node/files/xlsx.test.ts',
  'tests/views/map-sheet.test.ts',
  'tests/**/{*-oracle,borders-from-positions}.test.ts',
];

// Each file starts its own Chromium.
const IN_BROWSER = {
  isolate: true,
  fileParallelism: false,
  hookTimeout: 600_000,
  expect: { poll: { timeout: 30_000 } },
};

const project = (name, include, more = {}) => ({ extends: true, test: { name, include: [include].flat(), ...more } });

export default defineConfig({
  test: {
    // Only to end a hang: no test asserts a time.
    testTimeout: 600_000,
    // Loading the source again for every file would take longer than the tests.
    isolate: false,
    maxWorkers: '100%',
    // Each run of the script leaves a whole context behind, so collecting less often saves much.
    execArgv: ['--max-semi-space-size=128'],
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      project('pure', PURE, { exclude: LONG }),
      project('built', 'tests/**/*.test.ts', {
        exclude: [PURE, MOCKING, ...LONG, 'tests/browser/**'],
        globalSetup: 'tests/support/other-suites.mjs',
      }),
      project('mocking', MOCKING, { isolate: true }),
      project('long', LONG),
      project('slow', 'tests/**/*.slow.ts'),
      project('readings', READINGS, { exclude: ['tests/browser/**'], env: { EVERY_READING: 'yes' } }),
      project('browser', 'tests/browser/**/*.test.ts', IN_BROWSER),
      project('pictures', 'tests/browser/pictures.ts', IN_BROWSER),
    ],
  },
});
