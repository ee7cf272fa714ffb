import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { deploy, Stopped } from './deploy-steps.mjs';

const folder = resolve('.deploy');
const claspMain = resolve('node_modules/@google/clasp/build/src/index.js');

// Without --project, clasp would look upward and find the checkout's placeholder .clasp.json.
function clasp(args, { quiet, captured } = {}) {
  const stdio = quiet ? 'pipe' : ['inherit', captured ? 'pipe' : 'inherit', 'inherit'];
  const options = { cwd: folder, encoding: 'utf8', stdio };
  const { status, stdout } = spawnSync(process.execPath, [claspMain, '--project', folder, ...args], options);
  return { ok: status === 0, output: stdout ?? '' };
}

async function ask(question) {
  if (!process.stdin.isTTY) throw new Stopped('The first run asks questions, so run it at a terminal.');
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return terminal.question(`${question} `).finally(() => terminal.close());
}

try {
  const args = process.argv.slice(2);
  if (args.some((arg) => arg !== '--pages')) throw new Stopped('The only option is --pages: npm run deploy -- --pages');
  // Without the "--", npm keeps the option for itself, and passes it on like this.
  const pages = args.length > 0 || process.env.npm_config_pages === 'true';
  await deploy({ built: resolve('dist/apps-script'), folder, clasp, ask, say: console.log, pages });
} catch (error) {
  if (!(error instanceof Stopped)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
