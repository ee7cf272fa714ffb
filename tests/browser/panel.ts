import { expect } from 'vitest';

/** The open panel, as a person uses it. */
export function panelOf(sandbox) {
  const frame = sandbox.sidebar();
  const idle = () => frame.locator('main[aria-busy="false"] h1').waitFor();
  const panel = {
    frame,
    idle,
    button: (name) => frame.getByRole('button', { name, exact: typeof name === 'string' }),
    async press(...names) {
      for (const name of names) {
        await panel.button(name).click();
        await idle();
      }
    },
    /** From the lists under an order's map, where a name may have a note after it. */
    async pick(...names) {
      for (const name of names) await frame.locator('.picks button').filter({ hasText: name }).click();
    },
    async tap(...places) {
      for (const place of places) await frame.locator(`[data-place=${JSON.stringify(place)}]`).click();
    },
    field: (label) =>
      frame
        .locator('label')
        .filter({ has: frame.getByText(label, { exact: true }).and(frame.locator('span')) })
        .locator('input, select, textarea'),
    choose: (name) => frame.getByRole('radio', { name: new RegExp(`^${name}`) }).check(),
    options: () => frame.locator('.options button, .land .picks button').allTextContents(),
    says: (text) => expect.poll(() => frame.locator('main').innerText()).toMatch(text),
  };
  return panel;
}

export async function openPanel(sandbox) {
  await sandbox.menu('Open Panel');
  const panel = panelOf(sandbox);
  await panel.idle();
  return panel;
}
