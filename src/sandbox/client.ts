/** Runs first in each of the script's pages, and gives it `google.script`: in the sandbox, or from `marchwarden serve`. */

import { createHistory, createRunner, type Message, type Reply, type Send } from '../stand-in/script-run.js';

// A page opened from a file has no origin to name.
const post = (message: Message, ports: MessagePort[] = []): void => parent.postMessage(message, '*', ports);

const toSandbox: Send = (name, args) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      port1.close();
      resolve(data);
    };
    post({ kind: 'call', name, args }, [port2]);
  });

const toServer: Send = async (name, args) => {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch('/run', { method: 'POST', headers, body: JSON.stringify({ name, args }) });
  return response.ok ? response.json() : { failure: await response.text() };
};

const { functions = '', framed } = document.currentScript?.dataset ?? {};
const run = createRunner(functions.split(' '), framed ? toSandbox : toServer);
const host = { close: (): void => post({ kind: 'close' }) };
const history = createHistory(window);
Object.assign(window, { google: { script: framed ? { run, host, history } : { run, history } } });
