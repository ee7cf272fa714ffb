// The built command line. Most tests run it in their own process, since starting one costs more than a command.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';
import { commandLine } from '../../dist/node/command-line.js';
import { openCampaign } from '../../src/node/files/campaign-file.js';
import { toWorkbook } from '../../src/stand-in/workbook.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export const read = async (path) => toWorkbook((await openCampaign(path)).book);

export async function cli(...args) {
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    const status = await commandLine(args);
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map(([text]) => `${text}\n`).join(''));
    return { status, stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** In a process of its own, which first runs the module text `preload`. The status of a killed one is its signal. */
export function cliProcess(args, preload = '') {
  const flags = preload ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : [];
  return new Promise((resolve) => {
    execFile(process.execPath, [...flags, CLI, ...args], (error, stdout, stderr) =>
      resolve({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    );
  });
}
