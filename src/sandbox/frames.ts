/** The script's own pages: one sidebar and one dialog, each in a frame that can reach nothing but the bridge. */

import type { Page } from '../stand-in/host-types.js';
import { isPublic, type Message, type Send } from './bridge/runner.js';
import { byId, closeButton, element } from './elements/dom.js';

/** The bundle of bridge/client.ts, put in by the build. */
declare const BRIDGE_CLIENT: string;

const DIALOG_SIZE = { width: 500, height: 300 };

export class Frames {
  private readonly open = new Map<Page['kind'], { box: HTMLElement; frame: HTMLIFrameElement }>();

  constructor(send: Send) {
    addEventListener('message', async ({ source, data, ports }: MessageEvent<Message>) => {
      const [kind] = [...this.open].find(([, { frame }]) => frame.contentWindow === source) ?? [];
      if (!kind) return;
      if (data.kind === 'close') this.close(kind);
      if (data.kind === 'call') ports[0]?.postMessage(await send(data.name, data.args));
    });
  }

  show({ kind, title, html, width, height }: Page, functions: string[]): void {
    this.close(kind);
    const names = functions.filter(isPublic).join(' ');
    const frame = element('iframe', { title });
    frame.setAttribute('sandbox', 'allow-scripts allow-forms allow-downloads');
    frame.srcdoc = `<script data-functions="${names}">${BRIDGE_CLIENT}</script>${html}`;
    const close = (): void => this.close(kind);
    const header = element('header', {}, element('h2', {}, title), closeButton(close));
    if (kind === 'sidebar') {
      const box = element('aside', { id: 'sidebar', ariaLabel: title }, header, frame);
      byId('desk').append(box);
      this.open.set(kind, { box, frame });
      return;
    }
    frame.width = String(width ?? DIALOG_SIZE.width);
    frame.height = String(height ?? DIALOG_SIZE.height);
    const box = element('dialog', { id: 'modal', ariaLabel: title, oncancel: close }, header, frame);
    document.body.append(box);
    box.showModal();
    this.open.set(kind, { box, frame });
  }

  close(kind: Page['kind']): void {
    const box = this.open.get(kind)?.box;
    // Closing gives the focus back to where it was, which removing alone does not.
    if (box instanceof HTMLDialogElement) box.close();
    box?.remove();
    this.open.delete(kind);
  }
}
