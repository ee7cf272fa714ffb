import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { openSandbox } from './harness.js';

const ADDRESS = 'https://script.google.com/macros/s/AKfycb-test-deployment/exec';

async function opened(options = {}) {
  const sandbox = await openSandbox(options);
  await sandbox.menu('Player Pages');
  const box = sandbox.modal();
  const press = async (...names: string[]) => {
    for (const name of names) await box.getByRole('button', { name, exact: true }).click();
  };
  const shows = (text: string | RegExp) => expect.poll(() => box.locator('main').innerText()).toMatch(text);
  const paste = async (address: string) => {
    await box.getByLabel('Web app URL').fill(address);
    await press('Save Address');
  };
  return { sandbox, box, press, shows, paste };
}

test('it leads from off to a message for each link, replaces a link, and switches off', async () => {
  const { sandbox, box, press, shows, paste } = await opened();
  expect(await sandbox.page.locator('#modal .hint').innerText()).toContain('needs no deploying');
  await shows('Anyone who can edit this file can get at');
  await press('Switch Pages On');
  await shows(/same Google account.*New deployment.*Web app.*Me.*Anyone/s);
  await paste(ADDRESS.replace('exec', 'dev'));
  await shows('That is the test address');
  await paste(ADDRESS.replace('macros/', 'macros/u/1/'));
  const link = () => box.getByLabel('Link for the organiser', { exact: true }).inputValue();
  const first = await link();
  expect(first).toContain(`${ADDRESS}?k=`);

  const main = box.locator('main');
  await main.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
  });
  await press('Copy Message for the organiser');
  await shows('Copied');
  expect(await main.evaluate(() => window.copied)).toContain(first);
  await main.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
  });
  await press('Copy Message for the organiser');
  await expect.poll(() => main.evaluate(() => String(getSelection()))).toContain(first);

  await press('Replace Link for the organiser', 'Cancel');
  expect(await link()).toBe(first);
  await press('Replace Link for the organiser', 'Replace It');
  await expect.poll(link).not.toBe(first);
  await press('Switch Pages Off', 'Switch Them Off');
  await shows('The pages are off');
});

test('each link has a QR code that scans, shown one at a time or as cards to print', async () => {
  const { sandbox, box, press, shows, paste } = await opened();
  await press('Switch Pages On');
  await paste(ADDRESS);
  await shows('You can post it to the group');
  const links = () => box.getByLabel(/^Link for/).evaluateAll((fields) => fields.map(({ value }) => value));
  const old = (await links()).at(-1);
  await press('Replace Link for spectators', 'Replace It');
  await expect.poll(links).not.toContain(old);
  const [organisers, ...others] = await links();
  const scanned = async () => {
    const pictures = await box.locator('.qr svg').evaluateAll((codes) =>
      Promise.all(
        codes.map(async (code) => {
          const image = new Image();
          image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(code))}`;
          await image.decode();
          const pen = new OffscreenCanvas(200, 200).getContext('2d');
          pen.drawImage(image, 0, 0, 200, 200);
          return pen.getImageData(0, 0, 200, 200).data.join();
        }),
      ),
    );
    return pictures.map((pixels) => jsQR(Uint8ClampedArray.from(pixels.split(',')), 200, 200)?.data);
  };

  await press('QR Code for the organiser');
  expect(await scanned()).toEqual([organisers]);
  await press('Back to the Links');
  await box
    .getByRole('button', { name: /^QR Code for/ })
    .nth(1)
    .click();
  expect(await scanned()).toEqual([others[0]]);
  await box.getByRole('button', { name: /^Next/ }).click();
  expect(await scanned()).toEqual([]);
  await press('Show the Code');
  expect(await scanned()).toEqual([others[1]]);

  await press('Back to the Links', 'QR Cards to Print');
  expect(await scanned()).toEqual(others);
  await box.locator('main').evaluate(() => {
    window.print = () => Object.assign(window, { printed: true });
  });
  await press('Print');
  expect(await box.locator('main').evaluate(() => window.printed)).toBe(true);
  await sandbox.page.emulateMedia({ media: 'print' });
  expect(await box.getByRole('button').count()).toBe(0);
  await sandbox.page.emulateMedia({ media: 'screen' });
});

test.each([
  [['Switch Pages Off', 'Switch Them Off'], 'Give every player a page'],
  [['Set Up Pages Here', 'Set Them Up'], 'put the pages on the web'],
])('pages that were set up elsewhere are left by %j', async (buttons, next) => {
  const extraCode = `function playerPages() {
    serve('playerPages', '{"on":true}');
    PropertiesService.getUserProperties().deleteProperty('pages');
    Marchwarden.MENU.playerPages();
  }`;
  const { press, shows } = await opened({ extraCode });
  await shows('set up somewhere else');
  await press(...buttons);
  await shows(next);
});

test('it says what to do if it cannot reach the script', async () => {
  const { sandbox, press, shows } = await opened();
  await shows('Switch Pages On');
  await sandbox.setUnreachable(true);
  await press('Switch Pages On');
  await shows('several Google accounts');
});
