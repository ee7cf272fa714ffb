/** Drives the built sandbox in Chromium. A test fails if its page throws, logs an error, fails axe or asks the network for anything. */

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { columnLetters } from '../../src/stand-in/a1.js';
import { checkScreens, watchScreens } from './axe.js';

const PAGE = fileURLToPath(new URL('../../dist/sandbox/index.html', import.meta.url));
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const BUTTONS = ['OK', 'Cancel', 'Yes', 'No', 'Close'];

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = (name: string) => PATH.split(delimiter).map((folder) => join(folder, name));
  const found = (CHROMIUM ? [CHROMIUM, ...onPath(CHROMIUM)] : NAMES.flatMap(onPath)).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM is set to "${CHROMIUM}", but there is no such program.`
      : 'The browser tests need Chromium. Install it (on Debian, "apt install chromium"), or set CHROMIUM to the path of Chromium or Chrome.',
  );
}

let browser: Promise<Browser> | undefined;
const unclosed = new Set<() => Promise<void>>();

afterEach(() => Promise.all([...unclosed].map((close) => close())));
afterAll(async () => (await browser)?.close());

/** One for each file of tests. */
export function sharedBrowser() {
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  return browser;
}

/** A copy of the page, with more code at the end of Code.js. */
function pageWith(extraCode: string, folder: string) {
  const more = JSON.stringify(`\n${extraCode}`).slice(1).replaceAll('<', '\\u003c');
  const html = readFileSync(PAGE, 'utf8').replace(/(id="code">[^<]*)"(?=<)/, (_, code) => code + more);
  writeFileSync(join(folder, 'index.html'), html);
  return join(folder, 'index.html');
}

export interface SandboxOptions {
  empty?: boolean;
  viewport?: { width: number; height: number };
  /** Top-level functions to add to Code.js. */
  extraCode?: string;
}

export type Sandbox = Awaited<ReturnType<typeof openSandbox>>;

/** The page is closed at the end of the test, if it has not been already. */
export async function openSandbox({ empty, viewport = { width: 1280, height: 800 }, extraCode }: SandboxOptions = {}) {
  if (!existsSync(PAGE)) throw new Error('The sandbox is not built. Run "npm run sandbox" first.');
  const context = await (await sharedBrowser()).newContext({ viewport, offline: true });
  const page = await context.newPage();
  const folder = extraCode && mkdtempSync(join(tmpdir(), 'marchwarden-'));
  const address = pathToFileURL(folder ? pageWith(extraCode, folder) : PAGE).href + (empty ? '?empty' : '');

  const faults: string[] = [];
  watchScreens(page, faults);
  page.on('pageerror', (error) => faults.push(`Page error: ${error.stack || error.message}`));
  // The page's own policy stops most requests before they are made, and says so here.
  page.on('console', (message) => message.type() === 'error' && faults.push(`Console error: ${message.text()}`));
  context.on('request', (request) => {
    if (request.url() !== address && !/^(data|blob):/.test(request.url())) faults.push(`Request: ${request.url()}`);
  });

  async function close() {
    if (!unclosed.delete(close)) return;
    await checkScreens(page);
    await context.close();
    if (folder) rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  }
  unclosed.add(close);

  /** Waits until the script has finished, or is waiting for a reply. */
  async function settled() {
    await page.waitForFunction(() => !window.sandbox.busy() || document.querySelector('dialog.question'));
  }

  async function showSheet(name: string) {
    await page.getByRole('tab', { name, exact: true }).click();
  }

  async function select(sheet: string, a1: string) {
    await showSheet(sheet);
    await page.locator('#address').fill(a1);
    await page.locator('#address').press('Enter');
  }

  await page.goto(address);
  expect(faults).toEqual([]);
  await settled();

  return {
    page,
    /** What will fail the test. A test that expects a fault takes it out. */
    faults,
    close,
    settled,
    showSheet,
    select,
    /** Such as `C4`, for the column with this header. */
    async address(sheet: string, header: string, row: number) {
      const headers: unknown[] = await page.evaluate((name) => window.sandbox.values()[name][0], sheet);
      expect(headers).toContain(header);
      return columnLetters(headers.indexOf(header) + 1) + row;
    },
    async menu(label: string) {
      await page.locator('#menus').getByRole('button', { name: 'Marchwarden' }).click();
      const item = page.getByRole('menuitem', { name: label, exact: true, includeHidden: true });
      for (const submenu of await page.locator('.submenu', { has: item }).all())
        await submenu.getByRole('menuitem').first().click();
      await item.click();
      await settled();
    },
    /** Gives the open alert's or prompt's title and text. A button's label presses it; other text is typed and entered. */
    async dialog(reply?: string | { text: string; button?: string }) {
      const box = page.locator('dialog.question');
      const said = `${await box.locator('h2').textContent()}\n${await box.locator('p').textContent()}`;
      if (reply === undefined) return said;
      const named = (word: string) => (BUTTONS.includes(word) ? { button: word } : { text: word });
      const { text, button = 'OK' }: { text?: string; button?: string } =
        typeof reply === 'string' ? named(reply) : reply;
      if (text !== undefined) await box.getByRole('textbox').fill(text);
      await box.getByRole('button', { name: button, exact: true }).click();
      await settled();
      return said;
    },
    sidebar: () => page.frameLocator('#sidebar iframe'),
    modal: () => page.frameLocator('#modal iframe'),
    phone: () => page.frameLocator('#phone iframe'),
    /** A cell of the sheet on show, if it is scrolled into view. */
    cell: (a1: string) => page.locator(`[data-cell="${a1}"]`),
    /** Leaves the cell selected. TRUE ticks a checkbox. */
    async type(sheet: string, a1: string, text: string) {
      await select(sheet, a1);
      await page.locator('#contents').fill(text);
      await page.locator('#contents').press('Enter');
      await settled();
    },
    values: (): Promise<Record<string, (string | number | boolean | Date)[][]>> =>
      page.evaluate(() => window.sandbox.values()),
    /** Such as `Battles!B3`. */
    selection: async () =>
      `${await page.locator('#tabs [aria-selected="true"]').textContent()}!${await page.locator('#address').inputValue()}`,
    /** Works even while a dialog covers the checkbox. */
    setUnreachable: (on: boolean) =>
      page.locator('#unreachable').evaluate((box: HTMLInputElement, checked) => {
        box.checked = checked;
      }, on),
  };
}
