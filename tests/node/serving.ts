// `marchwarden serve` in a process of its own, and requests to it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { flattened, submission } from '../support/page-requests.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export const keyOf = (link) => new URL(link).searchParams.get('k');

/** The process first runs the module text `preload`. It is stopped at the end of the test. */
export async function serving(path, { port = 0, preload = '' } = {}) {
  const flags = preload ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : [];
  const child = spawn(process.execPath, [...flags, CLI, 'serve', path, '--json', '--port', String(port)]);
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const ended = once(child, 'close');
  /** Gives the exit status or the signal, and all that was written to stderr. */
  const stop = async () => {
    child.kill();
    const [status, signal] = await ended;
    return { status: status ?? signal, errors };
  };
  onTestFinished(stop);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if (typeof line !== 'string') throw new Error(errors);
  const { links, organiser, spectator } = JSON.parse(line);
  const address = new URL('/', organiser);
  const post = (body, type = 'application/json') =>
    fetch(new URL('/run', address), { method: 'POST', headers: { 'content-type': type }, body });
  const run = async (name, ...args) => (await post(JSON.stringify({ name, args }))).json();
  const send = async (link, request) =>
    flattened(JSON.parse((await run('pageRequest', keyOf(link), JSON.stringify(request))).result));
  const view = async (link) => (await send(link, { ask: 'view' })).view;
  /** What a page that is up to date would send. */
  const requestOf = async (link, action, args) => submission(await view(link), action, args);
  const act = async (link, action, args) => send(link, await requestOf(link, action, args));
  const sealMove = (link, banner, target) =>
    act(link, 'seal', { orders: [{ banner, order: 'Move', target: [target] }] });
  return { links, organiser, spectator, address, post, run, send, view, requestOf, act, sealMove, stop };
}
