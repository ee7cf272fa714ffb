// Keys, sealed orders and the webhook. They are in the user properties of the account that switched the pages on,
// which the web app runs as. Script properties would show in Project Settings.

import type { Batch, Vault, Visit } from '../../actions/core/vault.js';
import { parseJson } from '../../tables/kinds.js';
import { IS_ADD_ON, thisSpreadsheet } from '../run/environment.js';
import { timesLocked } from '../run/lock.js';

/** Tied to one file and one script, since a copy may take properties along. */
export interface SetUp {
  file: string;
  script: string;
  on: boolean;
  address: string;
}

const [SET_UP, KEY, SEALED, VISIT] = ['pages', 'key:', 'sealed:', 'visit:'];

/** These stand in place of a page id, none of which has a space. */
export const [ORGANISERS_ID, SPECTATORS_ID] = ['the organiser', 'the spectators'];

/** The properties as last read, and when. Nothing but a page's own visit changes them outside the lock. */
let last: { stored: Record<string, string>; locked: number } | undefined;

function stored(): Record<string, string> {
  // An add-on has no pages, and its user properties belong to no one spreadsheet.
  if (IS_ADD_ON) return {};
  if (last?.locked !== timesLocked())
    last = { stored: PropertiesService.getUserProperties().getProperties(), locked: timesLocked() };
  return last.stored;
}

function put(entries: readonly [name: string, value: string][]): void {
  const [known, values] = [stored(), Object.fromEntries(entries)];
  // If the write fails, there is no telling what is there.
  last = undefined;
  PropertiesService.getUserProperties().setProperties(values);
  last = { stored: { ...known, ...values }, locked: timesLocked() };
}

function under(prefix: string): [id: string, value: string][] {
  return Object.entries(stored()).flatMap(([name, value]): [string, string][] =>
    name.startsWith(prefix) && value ? [[name.slice(prefix.length), value]] : [],
  );
}

/** What was set up for this script. The caller must still see that it was for this file. */
export function setUpOfScript(): SetUp | undefined {
  const setUp = parseJson(stored()[SET_UP] ?? '') as SetUp | undefined;
  return setUp && setUp.script === ScriptApp.getScriptId() ? setUp : undefined;
}

export function setUpHere(): SetUp | undefined {
  const setUp = setUpOfScript();
  return setUp && setUp.file === thisSpreadsheet().getId() ? setUp : undefined;
}

/** Throws away every key and sealed order, such as came along from another file. */
export function forgetSecrets(): void {
  put([KEY, SEALED, VISIT].flatMap((prefix) => under(prefix).map(([id]): [string, string] => [prefix + id, ''])));
}

export function saveSetUp(changes: Partial<Pick<SetUp, 'on' | 'address'>>): void {
  const earlier = setUpHere();
  const fresh = { file: thisSpreadsheet().getId(), script: ScriptApp.getScriptId(), on: false, address: '' };
  put([[SET_UP, JSON.stringify({ ...fresh, ...earlier, ...changes })]]);
}

function randomHex(): string {
  return Utilities.getUuid().replace(/-/g, '');
}

export function newPageId(): string {
  // With a letter first, so that it is never taken for a number.
  return `p${randomHex().slice(0, 11)}`;
}

/** By page id. */
export function keys(): Map<string, string> {
  return new Map(under(KEY));
}

export function giveNewKeys(ids: readonly string[]): void {
  if (ids.length) put(ids.map((id) => [KEY + id, randomHex()]));
}

/** It needs no pages. An add-on's user properties are shared by all of a user's files, so there each file has its own name. */
function webhook(address?: string): string {
  const properties = PropertiesService.getUserProperties();
  const file = `${thisSpreadsheet().getId()} `;
  const name = IS_ADD_ON ? `${file}webhook` : 'webhook';
  const held = address === undefined ? properties.getProperty(name) : address && file + address;
  if (held === null) return '';
  // One that came along in a copy of the file is thrown away.
  if (!held.startsWith(file)) properties.deleteProperty(name);
  else if (address) properties.setProperty(name, held);
  return held.startsWith(file) ? held.slice(file.length) : '';
}

export const VAULT: Vault = {
  read() {
    const setUp = setUpHere();
    const sealed = (): [string, Batch[]][] => under(SEALED).map(([id, json]) => [id, JSON.parse(json)]);
    return setUp && { on: setUp.on, linked: new Set(keys().keys()), sealed: new Map(sealed()) };
  },
  write(sealed) {
    if (sealed.size)
      put([...sealed].map(([id, batches]) => [SEALED + id, batches.length ? JSON.stringify(batches) : '']));
  },
  newToken: () => randomHex().slice(0, 12),
  visits: {
    read: (id) => parseJson(stored()[VISIT + id] ?? '') as Visit | undefined,
    write: (id, visit) => put([[VISIT + id, JSON.stringify(visit)]]),
  },
  webhook,
};
