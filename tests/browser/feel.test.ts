import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/rulesets.js';
import { newCampaignSheets } from '../../src/set-up/new-campaign.js';
import { princes } from '../rules/turn-fixtures.js';
import { RULESET_NAMES } from '../support/campaign.js';
import { sampleClub } from '../support/club.js';
import { pagesClub } from '../support/pages.js';
import { openOwnPage } from './own-page.js';

const FORCES = { 'Red 1': 'Cross', 'Red 2': 'SW', 'Blue 1': 'East' };
const BOTH = ['Red 1 · Move · North', 'Red 2 · Move · South'];

const submitted = async (own) => (await own.calls()).flatMap(({ command }) => command ?? []);

/** No request reaches the script until the gate is resolved. */
function holdUp({ line }) {
  const gate = {};
  const opened = new Promise((resolve, reject) => Object.assign(gate, { resolve, reject }));
  line.carry = (call) => opened.then(call);
  return gate;
}

describe('taps', () => {
  /** Red seals two orders and presses Ready before any reply. */
  async function tappedAhead(meanwhile = (_host) => {}) {
    const host = pagesClub(princes(FORCES));
    const own = await openOwnPage(host, 'Red');
    const gate = holdUp(own);
    // By keyboard, so that no two presses are taken for a double tap.
    const press = (name) => own.button(name).press('Enter');
    await own.tap('Cross', 'North');
    await press('Seal Order');
    await own.says(/Sealed, and seen only by you\s+Red 1 · Move · North/);
    for (const name of [/^Red 2/, 'South', 'Seal Order', 'Ready']) await press(name);
    await own.says(/Red 2 · Move · South.*Take Back Ready/s);
    expect([await own.marked('ordered'), (await submitted(own)).length]).toEqual([['North', 'South'], 1]);
    meanwhile(host);
    const stored = () => {
      const { sealed, ready } = host.view('Red').orders.own;
      return [sealed.map(({ text }) => text), ready];
    };
    return { ...own, host, gate, press, stored };
  }

  test('show at once, and are sent in order', async () => {
    const own = await tappedAhead();
    await own.press(`Withdraw ${BOTH[0]}`);
    await own.says('Not ready');
    expect([await own.marked('ordered'), own.stored()]).toEqual([['South'], [[], false]]);
    own.gate.resolve();
    await own.idle();
    expect((await submitted(own)).map(({ action }) => action)).toEqual(['seal', 'seal', 'ready', 'seal']);
    expect(own.stored()).toEqual([[BOTH[1]], false]);
  });

  test('are put back if the script refuses the first, so that Ready is not sent without it', async () => {
    const own = await tappedAhead((host) => host.put('Territories', 'North', { Terrain: 'Impassable' }));
    own.gate.resolve();
    await own.says(/North is Impassable.*put back too/s);
    expect([own.stored(), (await submitted(own)).length, await own.marked('ordered')]).toEqual([[[], false], 1, []]);
  });

  test('do not overwrite what was sealed on another page', async () => {
    const own = await tappedAhead((host) => host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['West'] }));
    own.gate.resolve();
    await own.says(/changed on another page.*Red 1 · Move · West/s);
    expect(own.stored()).toEqual([['Red 1 · Move · West'], false]);
  });

  test('are put back if no reply comes, and Try Again sends them all', async () => {
    const own = await tappedAhead();
    own.gate.reject(new Error('Offline'));
    await own.says(/No reply came.*put back too.*Not ready/s);
    own.line.carry = (call) => call();
    await own.press('Try Again');
    await own.idle();
    expect(own.stored()).toEqual([BOTH, true]);
  });

  test('do not take Ready back by a double tap', async () => {
    const own = await openOwnPage(pagesClub(princes(FORCES)), 'Red');
    const gate = holdUp(own);
    await own.button('Ready, with No Orders').evaluate(async (button) => {
      for (const detail of [1, 2]) await button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
    });
    gate.resolve();
    await own.idle();
    expect((await submitted(own)).map(({ ready }) => ready)).toEqual([true]);
  });
});

test('Back closes a screen, then goes to the tab before, and none of that calls the script', async () => {
  const own = await openOwnPage(pagesClub(princes(FORCES)));
  const shown = async () => [
    await own.page.locator('[aria-current="page"]').textContent(),
    await own.page.locator('.screen:visible').count(),
  ];
  const go = async (by, ...then) => {
    await own.page.evaluate((steps) => history.go(steps), by);
    await expect.poll(shown).toEqual(then);
  };
  await own.press('Map', 'Standings', 'To Do', 'Add a Battle', 'Back', 'Add a Battle', 'Players');
  await go(-1, 'To Do', 1);
  await go(-1, 'To Do', 0);
  await go(-1, 'Standings', 0);
  await go(-1, 'Map', 0);
  await go(1, 'Standings', 0);
  await go(-1, 'Map', 0);
  await go(-1, 'To Do', 0);
  expect(await own.calls()).toEqual([]);
});

test('a page reads and fetches past turns only when asked', async () => {
  const host = pagesClub(princes(FORCES));
  host.seal('Red', { banner: 'Red 1', order: 'Move', target: ['North'] });
  for (const action of ['run-orders', 'end-turn']) host.organise(action);
  const readsThePast = () => host.trace.some((call) => /getValues '?Turn Records/.test(call));
  const own = await openOwnPage(host);
  expect(readsThePast()).toBe(false);
  await own.press('Map', 'Standings', 'Players', 'Refresh');
  expect([await own.calls(), readsThePast()]).toEqual([[{ ask: 'view' }], false]);
  await own.press('News');
  expect([(await own.calls())[1].ask, readsThePast()]).toEqual(['news', true]);
});

describe('names on the whole map, at 390 pixels', () => {
  const founded = (count) => {
    const players = Array.from({ length: count }, (_, i) => `Player ${i + 1}`);
    const ruleset = RULESETS.find(({ name }) => name === 'Club Rules');
    return newCampaignSheets(ruleset, { name: 'Test', players, map: 'hex', seed: 1 });
  };

  async function mapOf(workbook) {
    const own = await openOwnPage(pagesClub(workbook));
    await own.press('Map');
    await own.page.locator('.large img').evaluate((image: HTMLImageElement) => image.decode());
    const sizes = () =>
      own.page
        .locator('.large .lettering text')
        .evaluateAll((all: SVGTextElement[]) => all.map((one) => one.getAttribute('font-size') * one.getScreenCTM().a));
    return { ...own, sizes, places: await own.page.locator('.large [data-place]').count() };
  }

  test.each(RULESET_NAMES)('are all there in the %s sample, and large enough', async (ruleset) => {
    const { sizes, places } = await mapOf(sampleClub(ruleset).values());
    expect(await sizes()).toHaveLength(places);
    expect(Math.min(...(await sizes()))).toBeGreaterThan(10.9);
  });

  test('are as many as fit for ten players, and zooming shows the rest', async () => {
    const { sizes, places, press } = await mapOf(founded(10));
    expect((await sizes()).length).toBeGreaterThan(places / 3);
    expect(Math.min(...(await sizes()))).toBeGreaterThan(10.9);
    await press('Zoom in', 'Zoom in');
    expect(await sizes()).toHaveLength(places);
  });
});
