/** The script's own pages: one sidebar and one dialog. */

import type { Page } from '../stand-in/host-types.js';
import { type Bridge, bridgedFrame } from './bridge/frame.js';
import { byId, closeButton, element } from './elements/dom.js';

const DIALOG_SIZE = { width: 500, height: 300 };

export class Frames {
  private readonly open = new Map<Page['kind'], HTMLElement>();
  private readonly bridge: Bridge;

  constructor(bridge: Bridge) {
    this.bridge = bridge;
  }

  show({ kind, title, html, width, height }: Page): void {
    this.close(kind);
    const close = (): void => this.close(kind);
    const frame = bridgedFrame(title, html, { ...this.bridge, close });
    const header = element('header', {}, element('h2', {}, title), closeButton(close));
    if (kind === 'sidebar') {
      const box = element('aside', { id: 'sidebar', ariaLabel: title }, header, frame);
      byId('desk').append(box);
      this.open.set(kind, box);
      return;
    }
    frame.width = String(width ?? DIALOG_SIZE.width);
    frame.height = String(height ?? DIALOG_SIZE.height);
    const box = element('dialog', { id: 'modal', ariaLabel: title, oncancel: close }, header, frame);
    document.body.append(box);
    box.showModal();
    this.open.set(kind, box);
  }

  close(kind: Page['kind']): void {
    const box = this.open.get(kind);
    // Closing gives the focus back to where it was, which removing alone does not.
    if (box instanceof HTMLDialogElement) box.close();
    box?.remove();
    this.open.delete(kind);
  }
}
