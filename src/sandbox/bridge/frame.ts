import { isPublic, type Message, type Send } from '../../stand-in/script-run.js';
import { element } from '../elements/dom.js';

/** The bundle of client.ts, put in by the build. */
declare const BRIDGE_CLIENT: string;

/** What a frame's page may ask for. */
export interface Bridge {
  functions: string[];
  send: Send;
  close?: () => void;
}

const bridges = new WeakMap<HTMLIFrameElement, Bridge>();

addEventListener('message', async ({ source, data, ports }: MessageEvent<Message>) => {
  const frame = [...document.querySelectorAll('iframe')].find(({ contentWindow }) => contentWindow === source);
  const bridge = frame && bridges.get(frame);
  if (!bridge) return;
  if (data.kind === 'close') bridge.close?.();
  if (data.kind === 'call') ports[0]?.postMessage(await bridge.send(data.name, data.args));
});

/** One of the script's pages, in a frame that can reach nothing but the bridge. */
export function bridgedFrame(title: string, html: string, bridge: Bridge): HTMLIFrameElement {
  const frame = element('iframe', { title, allow: 'clipboard-write *' });
  frame.setAttribute('sandbox', 'allow-scripts allow-forms allow-downloads');
  frame.srcdoc = `<script data-functions="${bridge.functions.filter(isPublic).join(' ')}">${BRIDGE_CLIENT}</script>${html}`;
  bridges.set(frame, bridge);
  return frame;
}
