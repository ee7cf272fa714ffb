/** The committed release, as someone with only a browser meets it. */

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { bareContext } from '../../src/stand-in/bare-context.js';
import { open } from '../support/spreadsheet.js';
import { checkScreens, watchScreens } from './axe.js';
import { sharedBrowser } from './harness.js';

const FILE = pathToFileURL('release/index.html').href;
const SCRIPT = readFileSync('release/Marchwarden.txt', 'utf8');

/** The browser is offline, and the page alone is served at `address`. Any other request fails the test. */
async function visit(address = FILE, { width = 1280, before = () => {} } = {}) {
  const context = await (await sharedBrowser()).newContext({ viewport: { width, height: 800 }, offline: true });
  const page = await context.newPage();
  const faults: string[] = [];
  watchScreens(page, faults);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (sent) => sent.url() === address || /^(data|blob):/.test(sent.url()) || faults.push(sent.url()));
  onTestFinished(async () => {
    await checkScreens(page);
    await context.close();
    expect(faults).toEqual([]);
  });
  if (address.startsWith('http')) await page.route(address, (route) => route.fulfill({ path: 'release/index.html' }));
  await page.addInitScript(before);
  await page.goto(address);
  return page;
}

/** What the keyboard pastes into another window. It then copies a word, so that no later test finds the script. */
async function pasted(page: Page) {
  const editor = await page.context().newPage();
  await editor.setContent('<textarea wrap="off"></textarea><input value="nothing">');
  await editor.locator('textarea').press('ControlOrMeta+V');
  const text = await editor.locator('textarea').inputValue();
  for (const keys of ['ControlOrMeta+A', 'ControlOrMeta+C']) await editor.locator('input').press(keys);
  return text;
}

/** Gives what the page says of it. */
async function pressCopy(page: Page) {
  await page.getByRole('button', { name: 'Copy the Script' }).click();
  return page.locator('#copy-status p').innerText();
}

test('the page’s steps lead from Copy the Script to a resolved battle in a new spreadsheet', async () => {
  const page = await visit();
  await page.getByRole('link', { name: 'Install It' }).click();
  expect(await pressCopy(page)).toMatch(/^Copied/);
  const script = await pasted(page);
  expect(script === SCRIPT).toBe(true);

  const sheet = open({ Sheet1: [] }, {}, bareContext(script));
  const lastStep = page.locator('#install li').last();
  const [sample, ruleset] = await lastStep.locator('kbd').allTextContents();
  const [name] = /\bB\d+/.exec(await lastStep.innerText());
  sheet.use('Get Started', sample, ruleset);
  const rowIn = (tab: string, first: string) => {
    const [headers, ...rows] = sheet.values()[tab];
    const at = rows.findIndex((row) => row[0] === first);
    return { number: at + 2, ...Object.fromEntries(headers.map((header, c) => [header, rows[at][c]])) };
  };
  expect(rowIn('Territories', 'Kingsbridge').Owner).toBe('Aldmark');
  sheet.select('Battles', rowIn('Battles', name).number);
  expect(sheet.use('Resolve Battle', '1', '1', 'OK').at(-1).text).toContain('Redtusk takes control of Kingsbridge');
  expect(rowIn('Battles', name).Status).toBe('Resolved');
  expect(rowIn('Territories', 'Kingsbridge').Owner).toBe('Redtusk');

  const named = [
    ...(await page.locator('#guide').innerText()).matchAll(
      /Marchwarden\s>\s(?:Set Up\s>\s)?([A-Z]\S*(?:\s[A-Z][\w-]*)*)/g,
    ),
  ];
  expect(named.length).toBeGreaterThan(2);
  for (const [, label] of named) expect(JSON.stringify(sheet.menus)).toContain(`"${label.replace(/\s/g, ' ')}"`);
});

test.each([
  ['https://club.example/war/', true],
  ['http://club.example/war/', false],
])('the script is copied from %s', async (address, hasClipboard) => {
  const page = await visit(address);
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(hasClipboard);
  expect(await pressCopy(page)).toMatch(/^Copied/);
  expect(await page.getByLabel('The script').isVisible()).toBe(false);
  expect((await pasted(page)) === SCRIPT).toBe(true);
});

test('if the browser refuses to copy, the page says what to press, and that works', async () => {
  const page = await visit(FILE, {
    before: () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
      document.execCommand = () => false;
    },
  });
  expect(await pressCopy(page)).toMatch(/would not copy.*Ctrl\+C/);
  await page.keyboard.press('ControlOrMeta+C');
  expect((await pasted(page)) === SCRIPT).toBe(true);
});

test('the script can be saved as a file', async () => {
  const page = await visit();
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Marchwarden.txt' }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('Marchwarden.txt');
  expect(readFileSync(await download.path(), 'utf8') === SCRIPT).toBe(true);
});

test.each([1280, 360])('at %i pixels the guide fits and has its pictures, and leads to the sandbox', async (width) => {
  const page = await visit(FILE, { width });
  const menu = page.getByRole('button', { name: 'Marchwarden' });
  const copy = page.getByRole('button', { name: 'Copy the Script' });
  const drawn = await page.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
  expect(new Set(drawn)).toEqual(new Set([true]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

  await page.getByRole('link', { name: 'Try It Here First' }).click();
  await page.getByRole('tab', { name: 'Battles' }).click();
  await page.locator('[data-cell="A4"]').getByText('B3').waitFor();
  expect([await menu.isVisible(), await copy.isVisible()]).toEqual([true, false]);
  expect(await page.locator('#sandbox').innerText()).not.toContain('Fail as if');
  await page.goBack();
  await copy.waitFor();
  expect(await menu.isVisible()).toBe(false);
  await page.goForward();
  await page.getByRole('link', { name: 'How to Install' }).click();
  await copy.waitFor();
  expect((await copy.boundingBox()).y).toBeLessThan(800);
});

test('the testing switch is shown only to those who ask for it', async () => {
  const page = await visit(`${FILE}?testing`);
  await page.getByRole('link', { name: 'Open the Sandbox' }).click();
  await expect.poll(() => page.locator('#sandbox').innerText()).toContain('Fail as if');
});
