// The web app's two doors: opening a page, and a request from one. Neither passes an error on, since the caller may be
// anyone, and it could quote a key.

import type { Store } from '../../actions/core/store.js';
import { NoSuchLink } from '../../actions/play.js';
import { parseJson } from '../../tables/kinds.js';
import { attempt, problemsFrom, refuseOutright } from '../../tables/problem.js';
import { count, thousands } from '../../tables/words.js';
import { answerRequest, type Request, readRequest } from '../../views/requests.js';
import type { Visitor } from '../../views/spectator.js';
import { startClock } from '../run/clock.js';
import { orNothing, reachSpreadsheet } from '../run/environment.js';
import { missedLock } from '../run/lock.js';
import { type PageReply, page } from '../views/pages.js';
import { admit, type Kind } from './admit.js';
import { proveGate } from './gate.js';
import { isOlderThanPasted } from './set-up.js';
import { type SetUp, setUpOfScript } from './vault.js';

const REDEPLOY =
  'In the spreadsheet, open Extensions > Apps Script, and choose Deploy > Manage deployments. Press the pencil, pick New version under Version, and press Deploy. The links stay the same.';

const WORDS = {
  noSuchLink:
    'This link opens nothing. It may have been replaced, or the pages may be switched off. Ask your organiser for a new one.\n\nOrganisers: the pages must be switched on and deployed from the same Google account.',
  unsafe:
    'No page is served, because Marchwarden cannot tell a page from the spreadsheet here, and so could not keep the campaign safe. Organisers: in Marchwarden > Player Pages, switch the pages off and on again. If this message comes back, remove the deployment, and use the spreadsheet as before.',
  outOfReach:
    'The pages cannot be reached just now, and nothing was changed. Try again in a minute. If it goes on, Google’s allowance for the day may be used up, and the organiser can use the spreadsheet meanwhile.',
  withheld: {
    player: 'This page cannot open the campaign yet. Ask your organiser to open their own link, which says what to do.',
    organiser: `Google is not letting the pages open this spreadsheet. One edit allows it, by giving the script access to all your spreadsheets. In Extensions > Apps Script, delete the line near the top of the code that ends in "OnlyCurrentDoc". (If it came by npm run deploy, change "spreadsheets.currentonly" to "spreadsheets" in appsscript.json instead.) Save, use any Marchwarden menu item, and accept the new permission. Then deploy again. ${REDEPLOY}`,
  },
  old: `The pages are running older code than the spreadsheet is. ${REDEPLOY} If you have just deployed, reload the spreadsheet instead, and this warning goes.`,
};

const saying = (message: string): PageReply => ({ problems: [{ message }] });

function tooOften(waitS: number): PageReply {
  const wait = waitS > 90 ? count(Math.ceil(waitS / 60), 'minute') : 'a minute';
  return { waitS, ...saying(`This link has been used a great deal. Nothing was changed. Try again in ${wait}.`) };
}

type Answered = PageReply & { actor?: Visitor };

/** Nothing, for a key that opens nothing. `request` is refused only once the key is known to be good. */
function answer(store: Store, key: unknown, kind: Kind, request: () => Request): Answered | undefined {
  startClock('page');
  const admitted = admit(key, kind);
  if (!admitted || 'waitS' in admitted) return admitted && tooOften(admitted.waitS);
  if (!proveGate()) return { gone: true, ...saying(WORDS.unsafe) };
  const { actor } = admitted;
  const reach = reachSpreadsheet((setUpOfScript() as SetUp).file);
  if (reach === 'another file') return undefined;
  if (reach === 'withheld') return saying(WORDS.withheld[actor === 'organiser' ? 'organiser' : 'player']);
  try {
    const reply = answerRequest(store, actor, 'Page', request(), kind === 'opening');
    // A wait gives the page its Try Again button.
    return { ...reply, actor, waitS: reply.step && missedLock() ? 1 : undefined };
  } catch (error) {
    if (error instanceof NoSuchLink) return undefined;
    return { problems: problemsFrom(error) };
  }
}

type Served = GoogleAppsScript.HTML.HtmlOutput | GoogleAppsScript.Content.TextOutput;

function pageFor(store: Store, key: unknown): Served {
  const answered = answer(store, key, 'opening', () => ({ ask: 'view' }));
  if (!answered) return ContentService.createTextOutput(WORDS.noSuchLink);
  if (answered.waitS || answered.gone) return ContentService.createTextOutput(answered.problems?.[0]?.message ?? '');
  const { actor, ...reply } = answered;
  const warning = actor === 'organiser' && isOlderThanPasted() ? WORDS.old : undefined;
  return page({ view: 'player', key: key as string, reply: { ...reply, warning } })
    .setTitle(reply.view?.title ?? 'Marchwarden')
    .addMetaTag('viewport', 'width=device-width, initial-scale=1');
}

/** Anything but a page is plain text, since even an empty HTML page could call the script. */
export function openPage(store: Store, key: unknown): Served {
  return orNothing(() => pageFor(store, key)) ?? ContentService.createTextOutput(WORDS.outOfReach);
}

export const LONGEST_REQUEST = 20_000;

function requestIn(json: unknown): Request {
  if (typeof json === 'string' && json.length > LONGEST_REQUEST)
    refuseOutright(`That is too much to send: the most is ${thousands(LONGEST_REQUEST)} characters.`);
  return readRequest(typeof json === 'string' ? parseJson(json) : undefined);
}

const KINDS: Partial<Record<Request['ask'], Kind>> = {
  view: 'polling',
  since: 'catchingUp',
  submit: 'writing',
  webhook: 'writing',
};

function replyTo(store: Store, key: unknown, json: unknown): PageReply {
  const request = attempt(() => requestIn(json));
  const kind = KINDS[request?.ask ?? 'view'] ?? 'reading';
  const answered = answer(store, key, kind, () => request ?? requestIn(json));
  if (!answered) return { gone: true, ...saying(WORDS.noSuchLink) };
  const { actor: _actor, ...reply } = answered;
  return reply;
}

/** Takes and gives JSON. */
export function answerPage(store: Store, key: unknown, json: unknown): string {
  return JSON.stringify(orNothing(() => replyTo(store, key, json)) ?? saying(WORDS.outOfReach));
}
