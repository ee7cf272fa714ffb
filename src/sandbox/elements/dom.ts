/** Strings become text nodes, so a name can never be taken for markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as E;
}

export function closeButton(onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'close', ariaLabel: 'Close', onclick }, '×');
}

export function titleBar(title: string, close: () => void): HTMLElement {
  return element('header', { role: 'none' }, element('h2', {}, title), closeButton(close));
}

export function removeBox(box: HTMLElement | null): void {
  // Closing gives the focus back to where it was, which removing alone does not.
  if (box instanceof HTMLDialogElement) box.close();
  box?.remove();
}

/** Moves the focus `step` places along `items`, round the ends. */
export function focusAlong(items: HTMLElement[], step: number): void {
  const at = items.indexOf(document.activeElement as HTMLElement);
  items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
}
