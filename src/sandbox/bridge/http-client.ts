/** Runs first in every page that `marchwarden serve` sends, and gives it `google.script.run`. */

import { createRunner, type Reply } from '../../stand-in/script-run.js';

async function send(name: string, args: unknown[]): Promise<Reply> {
  const response = await fetch('/run', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name, args }),
  });
  return response.ok ? response.json() : { failure: await response.text() };
}

const names = document.currentScript?.dataset.functions?.split(' ') ?? [];
Object.assign(window, { google: { script: { run: createRunner(names, send) } } });
