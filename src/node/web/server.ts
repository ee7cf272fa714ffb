/** The web app over HTTP, for this computer only. */

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as v from 'valibot';
import { escaped } from '../../map/markup.js';
import type { Page } from '../../stand-in/host-types.js';
import { parseJson } from '../../tables/kinds.js';
import { publicFunctions } from '../script.js';
import type { WebApp } from './web-app.js';

const LOOPBACK = '127.0.0.1';
/** Room for the longest request that the script takes, however it is escaped. */
const MOST_BYTES = 256 * 1024;

const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'content-security-policy':
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; connect-src 'self' https://discord.com/api/webhooks/; frame-ancestors 'none'",
};

const CALL = v.object({ name: v.string(), args: v.array(v.unknown()) });

interface Answer {
  status: number;
  type: string;
  body: string;
}

const text = (status: number, body: string): Answer => ({ status, type: 'text/plain', body });

/** Nothing, if it is too long. The rest is read and dropped, so that the client gets the refusal. */
async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MOST_BYTES) chunks.push(chunk);
  }
  return bytes > MOST_BYTES ? undefined : Buffer.concat(chunks).toString();
}

async function call(app: WebApp, request: IncomingMessage): Promise<Answer> {
  // Another site's page needs a CORS preflight to send JSON, and this server allows none.
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? '')) return text(415, 'Send JSON.');
  const body = await bodyOf(request);
  if (body === undefined) return text(413, 'That is too much to send.');
  const read = v.safeParse(CALL, parseJson(body));
  if (!read.success) return text(400, 'That request could not be read.');
  const reply = await app.call(read.output.name, read.output.args);
  return { status: 200, type: 'application/json', body: JSON.stringify(reply) };
}

/** Only local host names pass, since a site could point its own name at this address and read the replies. */
function isAddressedToUs({ headers, socket }: IncomingMessage): boolean {
  const [, port = '80'] = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/i.exec(headers.host ?? '') ?? ['', ''];
  return port === String(socket.localPort);
}

async function route(app: WebApp, request: IncomingMessage): Promise<Answer> {
  if (!isAddressedToUs(request)) return text(403, `Open this at ${LOOPBACK}.`);
  const [path, query] = (request.url ?? '').split('?');
  if (request.method === 'POST' && path === '/run') return call(app, request);
  if (request.method !== 'GET' || path !== '/') return text(404, 'There is nothing here.');
  const served = await app.get(Object.fromEntries(new URLSearchParams(query)));
  return served.kind === 'text' ? text(200, served.text) : { status: 200, type: 'text/html', body: documentOf(served) };
}

/** Errors with the files go to `report`, and never to the client. */
export async function listen(app: WebApp, port: number, report: (error: unknown) => void): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await route(app, request).catch((error: unknown) => {
      if (error !== request.errored) report(error);
      return text(503, 'The campaign could not be opened or saved. The organiser’s terminal says why.');
    });
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

export function addressOf(server: Server): string {
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** The bundle of sandbox/client.ts, put in by the build. */
declare const HTTP_CLIENT: string;

/** Adds what Google's frame would give the page: its title, its viewport and `google.script.run`. */
function documentOf({ html, title, viewport }: Pick<Page, 'html' | 'title' | 'viewport'>): string {
  const head = [
    `<title>${escaped(title)}</title>`,
    viewport ? `<meta name="viewport" content="${escaped(viewport)}">` : '',
    '<link rel="icon" href="data:,">',
    `<script data-functions="${publicFunctions().join(' ')}">${HTTP_CLIENT}</script>`,
  ];
  return html.replace(/<title>.*?<\/title>/, () => head.join(''));
}
