/** Runs axe-core, with all its default rules, on every screen that a test acts on, reads, photographs or ends on. */

import axe from 'axe-core';
import type { Frame, Locator, Page } from 'playwright-core';

const USES = ['click', 'tap', 'fill', 'check', 'selectOption', 'innerText', 'screenshot'];

const checked = new Set<string>();
const faultsOf = new WeakMap<Page, string[]>();

/** Runs in the page. Two screens are the same if they show the same kinds of element, whatever their words. */
function kindsOnShow() {
  const shown = [...document.querySelectorAll('body *:not(svg *, [role="grid"] *)')].filter((one) =>
    one.checkVisibility(),
  );
  const kinds = shown.map((one) => [one.tagName, ...['class', 'type', 'role'].map((key) => one.getAttribute(key))]);
  return [...new Set(kinds.map(String))].sort().join(' ');
}

/** Runs in the page. Each frame is checked as a document of its own. */
async function violations() {
  const found = await window.axe.run(document, { iframes: false, resultTypes: ['violations'], preload: false });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `axe ${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}

async function checkFrame(frame: Frame): Promise<string[]> {
  const screen = await frame.evaluate(kindsOnShow);
  if (!screen || checked.has(screen)) return [];
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  const found = await frame.evaluate(violations);
  // A reply may have changed the screen under axe, which then judged a mixture of two.
  if (screen !== (await frame.evaluate(kindsOnShow))) return checkFrame(frame);
  checked.add(screen);
  return found;
}

const GONE = /detached|destroyed|closed/;
let checking: Promise<unknown> = Promise.resolve();

/** One at a time, since axe refuses to run twice at once. */
export function checkScreens(page: Page): Promise<unknown> {
  const check = async () => {
    for (const frame of faultsOf.has(page) ? page.frames() : []) {
      const found = await checkFrame(frame).catch(({ message }) => (GONE.test(message) ? [] : [`axe: ${message}`]));
      faultsOf.get(page)?.push(...found);
    }
  };
  checking = checking.then(check);
  return checking;
}

let areLocatorsWatched = false;

/** What axe finds on this page from now on is added to `faults`. Call `checkScreens` before closing it. */
export function watchScreens(page: Page, faults: string[]) {
  faultsOf.set(page, faults);
  const photograph = page.screenshot.bind(page);
  page.screenshot = (options) => checkScreens(page).then(() => photograph(options));
  if (areLocatorsWatched) return;
  areLocatorsWatched = true;
  const locators = Object.getPrototypeOf(page.locator('html'));
  for (const name of USES) {
    const use = locators[name];
    locators[name] = async function (this: Locator, ...args: unknown[]) {
      await this.waitFor({ state: 'attached' });
      await checkScreens(this.page());
      return use.apply(this, args);
    };
  }
}
