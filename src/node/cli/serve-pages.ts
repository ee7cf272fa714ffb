import type { Server } from 'node:http';
import type { PageLink, PagesStatus } from '../../sheets/web/set-up.js';
import { Refusal, refuseOutright } from '../../tables/problem.js';
import { FileProblem, systemCode } from '../files/common/problem.js';
import { privatePath } from '../files/private-file.js';
import { addressOf, listen } from '../web/server.js';
import { WebApp } from '../web/web-app.js';
import { problemLines } from './printing.js';
import { EXIT, type Flags, printable, UsageError, wholeNumber } from './usage.js';

/** Always the same, so that links outlast a restart. */
const USUAL_PORT = 8737;

const ELSEWHERE =
  'This campaign had pages somewhere else: in Google Sheets, or with a private file that is not beside it. Their links do not work here, and any orders sealed there are missing. Players must give those again.';

function report(error: unknown): void {
  const lines =
    error instanceof Refusal
      ? problemLines(error.problems)
      : [error instanceof FileProblem ? error.message : String(error)];
  // No message is known to quote a key, but an unforeseen one might.
  console.error(printable(lines).replace(/[0-9a-f]{32}/g, '…'));
}

async function start(app: WebApp, port: number | undefined): Promise<Server> {
  try {
    return await listen(app, port ?? USUAL_PORT, report);
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    if (port !== undefined) refuseOutright(`Port ${port} is in use, or closed to you (${code}). Give another --port.`);
    console.error(`Port ${USUAL_PORT} is in use, so the links have another port this time.`);
    return start(app, 0);
  }
}

function printLinks(path: string, address: string, status: PagesStatus, json = false): void {
  const { links } = status;
  const linkOf = ({ key }: PageLink): string => `${address}?k=${key}`;
  const [organiser] = links.filter(({ player }) => player === undefined).map(linkOf);
  const players = links.flatMap((link) => (link.player === undefined ? [] : [[link.player, linkOf(link)]]));
  const spectator = status.spectator && linkOf(status.spectator);
  if (json) console.log(JSON.stringify({ links: Object.fromEntries(players), organiser, spectator }));
  else
    console.log(
      printable([
        ...players.map(([player, link]) => `${player}: ${link}`),
        '',
        `The organiser's page: ${organiser}`,
        `For spectators: ${spectator}`,
        '',
        `The links open only on this computer. Keys and sealed orders are in ${privatePath(path)}`,
        'Press Ctrl+C to stop.',
      ]),
    );
}

function interrupted(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}

/** Serves the players' pages until it is interrupted, and gives the exit status. */
export async function servePages(path: string, flags: Flags): Promise<number> {
  const port = wholeNumber(flags, 'port');
  if (port !== undefined && port > 65_535) throw new UsageError('--port takes a number up to 65535.');
  const app = new WebApp(path);
  // The port is taken first, so that a refusal leaves the campaign as it was.
  const server = await start(app, port);
  try {
    const { wereElsewhere, ...status } = await app.switchOn();
    const stop = interrupted();
    printLinks(path, addressOf(server), status, flags.json);
    if (wereElsewhere) console.error(ELSEWHERE);
    await stop;
    return EXIT.done;
  } finally {
    server.close();
    await app.idle();
    server.closeAllConnections();
  }
}
