// Discord is played by a mock in this process. The browser is offline, and every other request is aborted.

import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../support/memory-store.js';
import { SPECTATOR } from '../support/page-requests.js';
import { pagesClub } from '../support/pages.js';
import { HOOK, TOKEN } from '../support/webhook.js';
import { played, TEN } from '../views/played.js';
import { withSettings } from '../views/season.js';
import { checkScreens, watchScreens } from './axe.js';
import { openSandbox, sharedBrowser } from './harness.js';
import { openOwnPage } from './own-page.js';
import { openPanel } from './panel.js';

const STORY = '@everyone </script><img src=x onerror=alert(1)> & <!-- "run"';
const PLAYED = played('Club Rules', 'Take the tile', 2, [...TEN.slice(0, 3), '<b>Orks']);
const WAR = { ...PLAYED, Battles: PLAYED.Battles.map((cells, r) => [...cells, ['Story', STORY][r] ?? '']) };

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const isPng = (bytes: Buffer) => bytes.subarray(1, 4).toString() === 'PNG' && bytes.readUInt32BE(16) === 1560;

test('a long report is posted in order, and after each kind of failure only the rest is sent', async () => {
  const host = pagesClub(WAR);
  host.organise('write-paragraph', { turn: 2, text: `@everyone ${'The war goes on. '.repeat(115)}`, was: '' });
  const own = await openOwnPage(host);
  const taken = [];
  const replies = [200, 429, 'blocked', 404, 500];
  let takesPictures = false;
  await own.page.context().route('**/*', async (route) => {
    const request = route.request();
    if (request.url() !== `${HOOK}?wait=true`) return route.abort();
    const form = await new Response(request.postDataBuffer(), { headers: request.headers() }).formData();
    const file = form.get('files[0]');
    const status = replies.shift() ?? (file && !takesPictures ? 413 : 200);
    if (status === 'blocked') return route.abort('blockedbyclient');
    if (status === 200) taken.push({ ...JSON.parse(form.get('payload_json')), file: file?.type });
    return route.fulfill({ status, headers: { 'access-control-allow-origin': '*' }, json: { retry_after: 2.2 } });
  });

  await own.press('News');
  await own.press('Post to Discord');
  await own.field('The webhook’s address').fill('https://club.example/hook');
  await own.press('Save Webhook');
  await own.says(/not the address of a Discord webhook/);
  await own.field('The webhook’s address').fill(HOOK);
  await own.press('Save Webhook', 'Post to Discord');
  await own.says(/1 of \d messages went, and will not be sent again. Discord asks for a pause. Wait 3 seconds/);
  for (const advice of [/ad blocker/, /Make a new one/, /\(500\). Try again/, /picture is too large/]) {
    await own.press('Post the Rest');
    await own.says(advice);
  }
  await own.press('Post without the Picture');
  await own.says(/Posted to Discord/);
  const first = taken.splice(0);
  expect(first.length).toBeGreaterThan(1);

  takesPictures = true;
  await own.button('Post Again').dblclick();
  await expect.poll(() => taken.length).toBe(first.length);
  expect(taken.map(({ content }) => content)).toEqual(first.map(({ content }) => content));
  expect(taken[0].content).toContain('The Marches: turn 2');
  expect(taken.map(({ file }) => file)).toEqual([...first.slice(1).map(() => undefined), 'image/png']);
  for (const message of taken) expect(message.allowed_mentions).toEqual({ parse: [] });
  await own.says(/Posted to Discord/);
  expect(await own.page.content()).not.toContain(TOKEN);

  await own.press('Discord Webhook', 'Remove Webhook');
  expect(host.ask(undefined, { ask: 'webhook' }).webhook).toBe('');
  expect(taken).toHaveLength(first.length);
  expect(isPng((await downloaded(own.page, () => own.press('Download Picture'))).bytes)).toBe(true);
  const unexpected = own.faults.splice(0).filter((fault) => !fault.includes(HOOK) && !/Failed to load/.test(fault));
  expect(unexpected).toEqual([]);
});

test.each([TEN[0], SPECTATOR])('%s replays the war by keyboard, in one request', async (who) => {
  const own = await openOwnPage(pagesClub(WAR), who);
  const wars = async () => (await own.calls()).filter(({ ask }) => ask === 'war');
  await own.press('News');
  expect(await own.button('Post to Discord').count()).toBe(0);
  await own.press('Map');
  expect(await wars()).toEqual([]);
  await own.press('Replay the War');
  const slider = own.page.getByRole('slider');
  const map = own.page.getByRole('img', { name: /^The map:/ });
  const motion = () => map.evaluate((img) => getComputedStyle(img).animationDuration);
  await slider.press('ArrowRight');
  await expect.poll(() => map.getAttribute('alt')).toBe('The map: Turn 1');
  expect(await motion()).toBe('0.4s');
  await own.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await motion()).toBe('0s');
  await own.button('Play').press('Enter');
  await expect.poll(() => slider.getAttribute('aria-valuetext')).toBe('Turn 2');
  await own.button('Play').waitFor();
  expect(await wars()).toHaveLength(1);
  expect(await own.button('Download the Chronicle').count()).toBe(0);
});

test('the chronicle is offered at the end, asks for nothing, has no secret, and keeps text as text', async () => {
  const host = pagesClub(run(withSettings(WAR, { 'Last turn': 3 }), { action: 'end-turn' }).workbook);
  host.ask(undefined, { ask: 'webhook', address: HOOK });
  const own = await openOwnPage(host);
  const { name, bytes } = await downloaded(own.page, () => own.press('Download the Chronicle'));
  expect(name).toBe('The-Marches-chronicle.html');
  for (const secret of [TOKEN, ...host.keys.values()]) expect(String(bytes)).not.toContain(secret);

  const context = await (await sharedBrowser()).newContext({ viewport: { width: 390, height: 844 }, offline: true });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const faults: string[] = [];
  watchScreens(page, faults);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || faults.push(request.url()));
  await page.setContent(String(bytes));
  expect(await page.locator('blockquote').allInnerTexts()).toEqual([STORY]);
  expect(await page.locator('main').innerText()).toMatch(/The final table[\s\S]*<b>Orks[\s\S]*Honours/);
  await page.getByRole('slider').press('Home');
  expect(await page.locator('#caption').innerText()).toMatch(/^The start/);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => page.locator('#caption').innerText()).toMatch(/^Turn 3/);
  await page.locator('#map').evaluate((img: HTMLImageElement) => img.decode());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await checkScreens(page);
  expect(faults).toEqual([]);
});

test('the menu’s dialog and the panel give the picture, and the panel the replay and the chronicle', async () => {
  const sandbox = await openSandbox();
  const panel = await openPanel(sandbox);
  await panel.press('Turn Report');
  expect(isPng((await downloaded(sandbox.page, () => panel.press('Download Picture'))).bytes)).toBe(true);
  await panel.press('Back', 'Replay the War');
  const chronicle = await downloaded(sandbox.page, () => panel.press('Download the Chronicle'));
  expect(String(chronicle.bytes)).toContain('The chronicle, so far, of');
  await sandbox.menu('Turn Report');
  const press = (name) => sandbox.modal().getByRole('button', { name }).click();
  expect(isPng((await downloaded(sandbox.page, () => press('Download Picture'))).bytes)).toBe(true);
  await press('Post to Discord');
  await sandbox.modal().getByLabel('The webhook’s address').fill(HOOK);
  await press('Save Webhook');
  await sandbox.modal().getByText('The webhook is saved.').waitFor();
});
